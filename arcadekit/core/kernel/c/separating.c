/* Pushing overlapping actors apart. The pushes go to the boxes first, and to the actors last. */
#include "slots.h"

/* Added to each push, so that rounding does not leave the pair touching. */
#define HAIR 0x1p-32

/* Directions in which to part actors on the same spot. One direction would make a line of them. */
static const double WAYS[][2] = {
    {1.0, 0.0}, {0.0, 1.0}, {-0.8, 0.6}, {-0.6, -0.8}, {0.8, 0.6}, {0.6, -0.8}, {-1.0, 0.0},
};

static inline void push(Box *a, Box *b, double x, double y, bool *pushed)
{
    a->x -= x;
    a->y -= y;
    b->x += x;
    b->y += y;
    pushed[a->index] = pushed[b->index] = true;
}

/* Pushes two boxes the shortest way out of each other. Lengths here are doubled. */
static inline void part(Box *a, Box *b, bool *pushed)
{
    double dx = b->x - a->x, dy = b->y - a->y, w = a->w + b->w, h = a->h + b->h;
    double apart_x = fabs(dx) * 2.0, apart_y = fabs(dy) * 2.0;
    if (!(apart_y < h && apart_x < w)) {
        return;
    }
    double across = rounding(a) + rounding(b);
    double gap_x = apart_x - (w - across), gap_y = apart_y - (h - across);
    double gap = sqrt(gap_x * gap_x + gap_y * gap_y), x = 0.0, y = 0.0;
    if (gap_x > 0.0 && gap_y > 0.0 && gap > 0.0) {
        if (!(gap < across)) {
            return;
        }
        double portion = ((across - gap) * 0.25 + HAIR) / gap;
        x = gap_x * portion;
        y = gap_y * portion;
    } else if (w - apart_x <= h - apart_y) {
        x = (w - apart_x) * 0.25 + HAIR;
    } else {
        y = (h - apart_y) * 0.25 + HAIR;
    }
    push(a, b, dx < 0 ? -x : x, dy < 0 ? -y : y, pushed);
}

static void part_all(Box *boxes, const Found *found, bool *pushed)
{
    size_t heaped = 0;
    for (size_t i = 0; i < found->count; i++) {
        Box *a = &boxes[found->pairs[i].mine], *b = &boxes[found->pairs[i].theirs];
        if (a->x == b->x && a->y == b->y) {
            const double *way = WAYS[heaped++ % (sizeof WAYS / sizeof WAYS[0])];
            push(a, b, way[0] * (a->w + b->w) * 0.125, way[1] * (a->h + b->h) * 0.125, pushed);
        }
    }
    for (size_t i = 0; i < found->count; i++) {
        part(&boxes[found->pairs[i].mine], &boxes[found->pairs[i].theirs], pushed);
    }
}

/* The sum of an actor's earlier pushes that `collide` has not yet checked. */
static bool read_pushes(PyObject *actor, Point *sum)
{
    PyObject *pushed = *slot(actor, WAS_PUSHED);
    return pushed == Py_None
        || (pushed != NULL && read_slot(actor, PUSH_X, &sum->x)
            && read_slot(actor, PUSH_Y, &sum->y));
}

static bool can_record_pushes(const Crowd *crowd)
{
    Point sum;
    for (size_t i = 0; i < crowd->count; i++) {
        if (!read_pushes(crowd->actors[i], &sum)) {
            return false;
        }
    }
    return true;
}

/* Adds the way from the actor's place to its box's to the sum of its pushes. */
static bool record_push(PyObject *actor, const Box *box)
{
    Point from = {0}, sum = {0};
    read_target(actor, &from);
    Point push = {box->x - from.x, box->y - from.y};
    if (push.x == 0.0 && push.y == 0.0) {
        return true;
    }
    if (*slot(actor, WAS_PUSHED) == Py_None) {
        share(slot(actor, WAS_PUSHED), SINCE_LAST_MOVE);
    } else {
        read_pushes(actor, &sum);
        push = (Point){sum.x + push.x, sum.y + push.y};
    }
    return write_float(slot(actor, PUSH_X), push.x) && write_float(slot(actor, PUSH_Y), push.y);
}

static bool write_places(const Crowd *crowd, const bool *pushed)
{
    for (size_t i = 0; i < crowd->count; i++) {
        if (pushed[i]
            && !(record_push(crowd->actors[i], &crowd->boxes[i])
                 && write_float(slot(crowd->actors[i], X), crowd->boxes[i].x)
                 && write_float(slot(crowd->actors[i], Y), crowd->boxes[i].y))) {
            return false;
        }
    }
    return true;
}

/* Moves the pairs with a turned box out of `found`, into a new list. NULL for an exception. */
static PyObject *take_turned(const Crowd *crowd, Found *found)
{
    PyObject *turned = PyList_New(0);
    size_t kept = 0;
    for (size_t i = 0; turned != NULL && i < found->count; i++) {
        Pair at = found->pairs[i];
        if (!crowd->boxes[at.mine].is_turned && !crowd->boxes[at.theirs].is_turned) {
            found->pairs[kept++] = at;
            continue;
        }
        PyObject *pair = PyTuple_Pack(2, crowd->actors[at.mine], crowd->actors[at.theirs]);
        if (pair == NULL || PyList_Append(turned, pair) < 0) {
            Py_CLEAR(turned);
        }
        Py_XDECREF(pair);
    }
    found->count = kept;
    return turned;
}

static bool part_turned(PyObject *turned)
{
    PyObject *result = call_plain("part_turned", &turned, 1);
    Py_XDECREF(result);
    return result != NULL;
}

PyObject *separate(PyObject *const *args)
{
    Crowd crowd;
    Found found = {0};
    bool *pushed = NULL;
    PyObject *result = DECLINED;
    if (gather_boxes(args[0], &crowd) && can_record_pushes(&crowd)
        && touching_pairs(&crowd, &crowd, &found)
        && (pushed = PyMem_Calloc(crowd.count, sizeof(bool)))) {
        PyObject *turned = crowd.has_turned ? take_turned(&crowd, &found) : NULL;
        bool done = turned != NULL || !crowd.has_turned;
        if (done) {
            part_all(crowd.boxes, &found, pushed);
            done = write_places(&crowd, pushed) && (turned == NULL || part_turned(turned));
        }
        Py_XDECREF(turned);
        result = done ? PyLong_FromSize_t(found.box_tests) : NULL;
    }
    PyMem_Free(pushed);
    PyMem_Free(found.pairs);
    free_crowd(&crowd);
    return result;
}
