/* Hit tests over the last move, in which all actors went in straight lines at the same time. */
#include "slots.h"

/* Added to a sweep's box, so that rounding cannot cull a pair that touched. */
#define MARGIN 0x1p-10

typedef struct {
    double x, y;
} Point;

/* An actor's last move. One that wrapped has two starts, and one that came after it has none. */
typedef struct {
    Box now;
    Point starts[2], step;
    int start_count;
} Sweep;

/* A crowd whose boxes go round both each actor's move and where it is now. */
typedef struct {
    Crowd crowd;
    Sweep *sweeps;
} Sweeps;

static bool read_sweep(PyObject *actor, Sweep *sweep)
{
    if (*slot(actor, WAS_X) == Py_None) {
        PyObject *late = *slot(actor, WAS_LATE);
        sweep->starts[0] = (Point){sweep->now.x, sweep->now.y};
        sweep->step = (Point){0.0, 0.0};
        sweep->start_count = late == Py_False;
        return late == Py_False || late == Py_True;
    }
    if (!read_slot(actor, WAS_X, &sweep->starts[0].x) || !read_slot(actor, WAS_VX, &sweep->step.x)
        || !read_slot(actor, WAS_Y, &sweep->starts[0].y)
        || !read_slot(actor, WAS_VY, &sweep->step.y)) {
        return false;
    }
    PyObject *wrapped_to = *slot(actor, WAS_WRAPPED_TO);
    sweep->start_count = 1;
    if (wrapped_to == Py_None) {
        return true;
    }
    Point end;
    if (wrapped_to == NULL || !PyTuple_CheckExact(wrapped_to) || PyTuple_GET_SIZE(wrapped_to) != 2
        || !read_number(PyTuple_GET_ITEM(wrapped_to, 0), &end.x)
        || !read_number(PyTuple_GET_ITEM(wrapped_to, 1), &end.y)) {
        return false;
    }
    sweep->starts[sweep->start_count++] = (Point){end.x - sweep->step.x, end.y - sweep->step.y};
    return true;
}

/* Fills in `sweep`, and stretches the actor's box round it. */
static bool stretch(PyObject *actor, Box *box, Sweep *sweep)
{
    sweep->now = *box;
    if (!read_sweep(actor, sweep)) {
        return false;
    }
    double left = box->x, right = box->x, bottom = box->y, top = box->y;
    for (int i = 0; i < sweep->start_count; i++) {
        Point from = sweep->starts[i], to = {from.x + sweep->step.x, from.y + sweep->step.y};
        left = least(least(left, from.x), to.x);
        right = most(most(right, from.x), to.x);
        bottom = least(least(bottom, from.y), to.y);
        top = most(most(top, from.y), to.y);
    }
    box->x = (left + right) * 0.5;
    box->y = (bottom + top) * 0.5;
    box->w = right - left + box->w + MARGIN;
    box->h = top - bottom + box->h + MARGIN;
    return true;
}

static void begin_sweeps(Sweeps *all)
{
    begin_crowd(&all->crowd);
    all->sweeps = NULL;
}

static bool gather_sweeps(PyObject *dict, Sweeps *all)
{
    Crowd *crowd = &all->crowd;
    bool done = gather_boxes(dict, crowd) && (all->sweeps = PyMem_New(Sweep, crowd->count));
    for (size_t i = 0; done && i < crowd->count; i++) {
        done = stretch(crowd->actors[i], &crowd->boxes[i], &all->sweeps[i]);
    }
    return done;
}

static void free_sweeps(Sweeps *all)
{
    free_crowd(&all->crowd);
    PyMem_Free(all->sweeps);
}

/* They are apart only if one of three axes parts them: y, x, or that across the step. */
static bool crosses_box(double x, double y, Point v, double right, double up)
{
    return right > 0.0 && up > 0.0
        && (y < up || y + v.y < up) && (y > -up || y + v.y > -up)
        && (x < right || x + v.x < right) && (x > -right || x + v.x > -right)
        && (v.x == 0.0 || v.y == 0.0
            || fabs(x * v.y - y * v.x) < right * fabs(v.y) + up * fabs(v.x));
}

static bool crosses_disc(double x, double y, Point v, double radius)
{
    double toward = -(x * v.x + y * v.y), length_squared = v.x * v.x + v.y * v.y;
    if (toward >= length_squared) {
        x += v.x;
        y += v.y;
    } else if (toward > 0.0) {
        double aside = x * v.y - y * v.x;
        return aside * aside < radius * radius * length_squared;
    }
    return x * x + y * y < radius * radius;
}

/* Whether the step from (x, y) enters a rounded box at the origin: a cross and four discs. */
static bool crosses_shape(double x, double y, Point v, double right, double up, double radius)
{
    if (!crosses_box(x, y, v, right, up)) {
        return false;
    }
    double core_x = right - radius, core_y = up - radius;
    return radius <= 0.0
        || crosses_box(x, y, v, right, core_y) || crosses_box(x, y, v, core_x, up)
        || crosses_disc(x - core_x, y - core_y, v, radius)
        || crosses_disc(x - core_x, y + core_y, v, radius)
        || crosses_disc(x + core_x, y - core_y, v, radius)
        || crosses_disc(x + core_x, y + core_y, v, radius);
}

static bool met(const Sweep *first, const Sweep *second)
{
    const Box *a = &first->now, *b = &second->now;
    if (are_level(a, b) && are_abreast(a, b) && corners_meet(a, b)) {
        return true;
    }
    /* As b sees it, a's centre crosses one shape that is as large as both together. */
    double right = (a->w + b->w) * 0.5, up = (a->h + b->h) * 0.5;
    double radius = (rounding(a) + rounding(b)) * 0.5;
    Point v = {first->step.x - second->step.x, first->step.y - second->step.y};
    for (int i = 0; i < first->start_count; i++) {
        for (int j = 0; j < second->start_count; j++) {
            Point from = first->starts[i], to = second->starts[j];
            if (crosses_shape(from.x - to.x, from.y - to.y, v, right, up, radius)) {
                return true;
            }
        }
    }
    return false;
}

/* Takes over the reference to `list`, and passes NULL or DECLINED on. */
static PyObject *with_box_tests(PyObject *list, size_t box_tests)
{
    bool is_list = list != NULL && list != DECLINED;
    return is_list ? Py_BuildValue("Nn", list, (Py_ssize_t)box_tests) : list;
}

PyObject *swept_hits(PyObject *const *args)
{
    PyObject *probe = args[1], *found = DECLINED;
    Sweeps all;
    begin_sweeps(&all);
    Box reach;
    Sweep path;
    size_t box_tests = 0;
    if (read_box(probe, &reach) && stretch(probe, &reach, &path) && gather_sweeps(args[0], &all)) {
        found = PyList_New(0);
        for (size_t i = 0; found != NULL && i < all.crowd.count; i++) {
            PyObject *a = all.crowd.actors[i];
            if (are_level(&all.crowd.boxes[i], &reach)) {
                box_tests++;
                if (are_abreast(&all.crowd.boxes[i], &reach) && a != probe
                    && met(&all.sweeps[i], &path) && PyList_Append(found, a) < 0) {
                    Py_CLEAR(found);
                }
            }
        }
    }
    free_sweeps(&all);
    return with_box_tests(found, box_tests);
}

static bool pairs_that_met(const Sweeps *mine, const Sweeps *theirs, Found *found)
{
    size_t m = mine->crowd.count, n = theirs->crowd.count, kept = 0;
    if (!overlapping_pairs(mine->crowd.boxes, m, theirs->crowd.boxes, n, found)) {
        return false;
    }
    if (mine == theirs) {
        keep_each_once(found);
    }
    for (size_t i = 0; i < found->count; i++) {
        Pair pair = found->pairs[kept] = found->pairs[i];
        kept += met(&mine->sweeps[pair.mine], &theirs->sweeps[pair.theirs]);
    }
    found->count = kept;
    return sort_pairs(found, m, n);
}

static PyObject *list_pairs(const Found *found, const Crowd *mine, const Crowd *theirs)
{
    PyObject *list = PyList_New((Py_ssize_t)found->count);
    for (size_t i = 0; list != NULL && i < found->count; i++) {
        Pair at = found->pairs[i];
        PyObject *pair = PyTuple_Pack(2, mine->actors[at.mine], theirs->actors[at.theirs]);
        if (pair == NULL) {
            Py_CLEAR(list);
        } else {
            PyList_SET_ITEM(list, (Py_ssize_t)i, pair);
        }
    }
    return with_box_tests(list, found->box_tests);
}

PyObject *swept_pairs(PyObject *const *args)
{
    Sweeps mine, others;
    begin_sweeps(&mine);
    begin_sweeps(&others);
    const Sweeps *theirs = args[0] == args[1] ? &mine : &others;
    Found found = {0};
    PyObject *result = DECLINED;
    if (gather_sweeps(args[0], &mine) && (theirs == &mine || gather_sweeps(args[1], &others))
        && pairs_that_met(&mine, theirs, &found)) {
        result = list_pairs(&found, &mine.crowd, &theirs->crowd);
    }
    PyMem_Free(found.pairs);
    free_sweeps(&mine);
    free_sweeps(&others);
    return result;
}
