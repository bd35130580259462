/* Hit tests over the last move, which all actors made at the same time.
 *
 * Times run from 0, as the move began, to 1, as it ended.
 */
#include "slots.h"

/* Added to a sweep's box, so that rounding cannot cull a pair that touched. */
#define MARGIN 0x1p-10
#define NEVER HUGE_VAL

/* A straight part of a move. From `begins` to `ends`, the centre is at x + vx * time. */
typedef struct {
    double x, y, vx, vy, begins, ends;
} Leg;

/* An actor's last move. A wrap doubles its legs, and so does being stopped by `collide`. */
typedef struct {
    Box now;
    Leg legs[4];
    int leg_count;
} Sweep;

/* A crowd whose boxes go round both each actor's move and where it is now. */
typedef struct {
    Crowd crowd;
    Sweep *sweeps;
} Sweeps;

/* When the actor stopped on one axis: 1 if it did not, and 0 if it was carried or pushed. */
static double time_stopped(double speed, double set_back)
{
    if (set_back == 0.0) {
        return 1.0;
    }
    double time = speed != 0.0 ? 1.0 + set_back / speed : 0.0;
    return 0.0 < time && time < 1.0 ? time : 0.0;
}

/* It went straight until `collide` stopped it, and then straight to where `collide` left it. */
static bool bend(Sweep *sweep, Point back)
{
    Leg *legs = sweep->legs;
    double stopped = least(time_stopped(legs->vx, back.x), time_stopped(legs->vy, back.y));
    Point extra = {back.x / (1.0 - stopped), back.y / (1.0 - stopped)};
    for (int i = 0; i < sweep->leg_count; i++) {
        Leg leg = legs[i];
        legs[i].ends = stopped;
        legs[i + sweep->leg_count] = (Leg){leg.x - extra.x * stopped, leg.y - extra.y * stopped,
                                           leg.vx + extra.x, leg.vy + extra.y, stopped, 1.0};
    }
    sweep->leg_count *= 2;
    return stopped < 1.0;
}

static bool read_sweep(PyObject *actor, Sweep *sweep)
{
    Leg *leg = sweep->legs;
    *leg = (Leg){sweep->now.x, sweep->now.y, 0.0, 0.0, 0.0, 1.0};
    if (*slot(actor, WAS_X) == Py_None) {
        /* An actor that was added after the move had no part in it. Any other stood still. */
        PyObject *late = *slot(actor, WAS_LATE);
        sweep->leg_count = late == Py_False;
        return late == Py_False || late == Py_True;
    }
    if (!read_slot(actor, WAS_X, &leg->x) || !read_slot(actor, WAS_VX, &leg->vx)
        || !read_slot(actor, WAS_Y, &leg->y) || !read_slot(actor, WAS_VY, &leg->vy)) {
        return false;
    }
    sweep->leg_count = 1;
    Point end, back;
    PyObject *wrapped_to = *slot(actor, WAS_WRAPPED_TO), *set_back = *slot(actor, WAS_SET_BACK);
    if (wrapped_to != Py_None) {
        if (!read_point(wrapped_to, &end)) {
            return false;
        }
        leg[1] = (Leg){end.x - leg->vx, end.y - leg->vy, leg->vx, leg->vy, 0.0, 1.0};
        sweep->leg_count = 2;
    }
    return set_back == Py_None || (read_point(set_back, &back) && bend(sweep, back));
}

/* Fills in `sweep`, and stretches the actor's box round it. */
static bool stretch(PyObject *actor, Box *box, Sweep *sweep)
{
    sweep->now = *box;
    if (!read_sweep(actor, sweep)) {
        return false;
    }
    double left = box->x, right = box->x, bottom = box->y, top = box->y;
    for (int i = 0; i < sweep->leg_count; i++) {
        const Leg *leg = &sweep->legs[i];
        Point from = {leg->x + leg->vx * leg->begins, leg->y + leg->vy * leg->begins};
        Point to = {leg->x + leg->vx * leg->ends, leg->y + leg->vy * leg->ends};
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

/* The next three take a step `v` from (x, y), and a shape that is centred on the origin. Each gives
 * the share of the step, from 0 to 1, at which the step is first inside the shape, or NEVER. */

static double enters_box(double x, double y, Point v, double right, double up)
{
    /* The step misses only if one of three axes parts them: y, x, or that across the step. */
    bool enters = right > 0.0 && up > 0.0
        && (y < up || y + v.y < up) && (y > -up || y + v.y > -up)
        && (x < right || x + v.x < right) && (x > -right || x + v.x > -right)
        && (v.x == 0.0 || v.y == 0.0
            || fabs(x * v.y - y * v.x) < right * fabs(v.y) + up * fabs(v.x));
    if (!enters) {
        return NEVER;
    }
    double across = fabs(x) > right ? (fabs(x) - right) / fabs(v.x) : 0.0;
    double upright = fabs(y) > up ? (fabs(y) - up) / fabs(v.y) : 0.0;
    return least(1.0, most(across, upright));
}

static double enters_disc(double x, double y, Point v, double radius)
{
    if (x * x + y * y < radius * radius) {
        return 0.0;
    }
    double toward = -(x * v.x + y * v.y), length_squared = v.x * v.x + v.y * v.y;
    if (!(toward > 0.0 && length_squared > 0.0)) {
        return NEVER;
    }
    double aside = x * v.y - y * v.x, overlap = radius * radius * length_squared - aside * aside;
    Point end = {x + v.x, y + v.y};
    /* A step that ends before it is nearest to the centre enters only if it ends inside. */
    bool enters = toward >= length_squared ? end.x * end.x + end.y * end.y < radius * radius
                                           : overlap > 0.0;
    if (!enters) {
        return NEVER;
    }
    return least(1.0, most(0.0, (toward - sqrt(most(0.0, overlap))) / length_squared));
}

/* A box with rounded corners is two crossed boxes and four discs. */
static double enters_shape(double x, double y, Point v, double right, double up, double radius)
{
    double first = enters_box(x, y, v, right, up);
    if (first == NEVER || radius <= 0.0) {
        return first;
    }
    double core_x = right - radius, core_y = up - radius;
    first = least(enters_box(x, y, v, right, core_y), enters_box(x, y, v, core_x, up));
    first = least(first, enters_disc(x - core_x, y - core_y, v, radius));
    first = least(first, enters_disc(x - core_x, y + core_y, v, radius));
    first = least(first, enters_disc(x + core_x, y - core_y, v, radius));
    return least(first, enters_disc(x + core_x, y + core_y, v, radius));
}

/* As the second sees it, the first's centre enters one shape as large as both together. */
static double time_met(const Sweep *first, const Sweep *second)
{
    const Box *a = &first->now, *b = &second->now;
    double right = (a->w + b->w) * 0.5, up = (a->h + b->h) * 0.5;
    double radius = (rounding(a) + rounding(b)) * 0.5;
    double met = are_level(a, b) && are_abreast(a, b) && corners_meet(a, b) ? 1.0 : NEVER;
    for (int i = 0; i < first->leg_count; i++) {
        for (int j = 0; j < second->leg_count; j++) {
            const Leg *mine = &first->legs[i], *theirs = &second->legs[j];
            double begins = most(mine->begins, theirs->begins);
            double lasts = least(mine->ends, theirs->ends) - begins;
            if (lasts > 0.0) {
                double vx = mine->vx - theirs->vx, vy = mine->vy - theirs->vy;
                double x = mine->x - theirs->x + vx * begins, y = mine->y - theirs->y + vy * begins;
                Point step = {vx * lasts, vy * lasts};
                met = least(met, begins + enters_shape(x, y, step, right, up, radius) * lasts);
            }
        }
    }
    return met;
}

typedef struct {
    double time;
    Pair pair;
} Meeting;

/* By time, and then by arrival. */
static int compare_meetings(const void *one, const void *other)
{
    const Meeting *a = one, *b = other;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    if (a->pair.mine != b->pair.mine) {
        return a->pair.mine < b->pair.mine ? -1 : 1;
    }
    return (a->pair.theirs > b->pair.theirs) - (a->pair.theirs < b->pair.theirs);
}

/* Keeps only the pairs that met, in the order in which they did. */
static bool keep_meetings(Found *found, const Sweep *mine, const Sweep *theirs)
{
    if (found->count == 0) {
        return true;
    }
    Meeting *meetings = PyMem_New(Meeting, found->count);
    if (meetings == NULL) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        Pair pair = found->pairs[i];
        meetings[kept] = (Meeting){time_met(&mine[pair.mine], &theirs[pair.theirs]), pair};
        kept += meetings[kept].time != NEVER;
    }
    qsort(meetings, kept, sizeof(Meeting), compare_meetings);
    for (size_t i = 0; i < kept; i++) {
        found->pairs[i] = meetings[i].pair;
    }
    found->count = kept;
    PyMem_Free(meetings);
    return true;
}

/* A list of the pairs. With no `theirs`, it lists only `mine`. */
static PyObject *list_found(const Found *found, const Crowd *mine, const Crowd *theirs)
{
    PyObject *list = PyList_New((Py_ssize_t)found->count);
    for (size_t i = 0; list != NULL && i < found->count; i++) {
        Pair at = found->pairs[i];
        PyObject *a = mine->actors[at.mine];
        PyObject *item = theirs ? PyTuple_Pack(2, a, theirs->actors[at.theirs]) : Py_NewRef(a);
        if (item == NULL) {
            Py_CLEAR(list);
        } else {
            PyList_SET_ITEM(list, (Py_ssize_t)i, item);
        }
    }
    return list;
}

static bool includes_turned(const Found *found, const Sweep *mine, const Sweep *theirs)
{
    for (size_t i = 0; i < found->count; i++) {
        Pair at = found->pairs[i];
        if (mine[at.mine].now.is_turned || theirs[at.theirs].now.is_turned) {
            return true;
        }
    }
    return false;
}

/* Of the pairs that came near, a list of those that met, and the count of box tests. They are
 * pairs with the `probe` if there is no crowd of `theirs`. */
static PyObject *list_meetings(Found *found, const Sweeps *mine, const Crowd *theirs,
                               const Sweep *their_sweeps, PyObject *probe)
{
    bool is_turned = includes_turned(found, mine->sweeps, their_sweeps);
    bool done = is_turned ? sort_pairs(found, mine->crowd.count, theirs ? theirs->count : 1)
                          : keep_meetings(found, mine->sweeps, their_sweeps);
    if (!done) {
        return DECLINED;
    }
    PyObject *list = list_found(found, &mine->crowd, theirs);
    if (list != NULL && is_turned) {
        Py_SETREF(list, call_plain("in_order_met", (PyObject *[]){list, probe}, 2));
    }
    return list == NULL ? NULL : Py_BuildValue("Nn", list, (Py_ssize_t)found->box_tests);
}

static bool near_probe(const Crowd *crowd, PyObject *probe, const Box *reach, Found *found)
{
    for (size_t i = 0; i < crowd->count; i++) {
        if (are_level(&crowd->boxes[i], reach)) {
            found->box_tests++;
            if (are_abreast(&crowd->boxes[i], reach) && crowd->actors[i] != probe) {
                if (!make_room(found, 1)) {
                    return false;
                }
                found->pairs[found->count++] = (Pair){(uint32_t)i, 0};
            }
        }
    }
    return true;
}

PyObject *swept_hits(PyObject *const *args)
{
    PyObject *probe = args[1], *result = DECLINED;
    Sweeps all;
    begin_sweeps(&all);
    Box reach;
    Sweep path;
    Found found = {0};
    if (read_box(probe, &reach) && stretch(probe, &reach, &path) && gather_sweeps(args[0], &all)
        && near_probe(&all.crowd, probe, &reach, &found)) {
        result = list_meetings(&found, &all, NULL, &path, probe);
    }
    PyMem_Free(found.pairs);
    free_sweeps(&all);
    return result;
}

static bool near_pairs(const Sweeps *mine, const Sweeps *theirs, Found *found)
{
    size_t m = mine->crowd.count, n = theirs->crowd.count;
    if (!overlapping_pairs(mine->crowd.boxes, m, theirs->crowd.boxes, n, found)) {
        return false;
    }
    if (mine == theirs) {
        keep_each_once(found);
    }
    return true;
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
        && near_pairs(&mine, theirs, &found)) {
        result = list_meetings(&found, &mine, &theirs->crowd, theirs->sweeps, Py_None);
    }
    PyMem_Free(found.pairs);
    free_sweeps(&mine);
    free_sweeps(&others);
    return result;
}
