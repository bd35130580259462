/* Hit tests that give exactly what Actor.touches gives. */
#include "slots.h"

/* For two boxes that overlap, whether they still do with their corners rounded.
 * A pair with a turned box is let through, for really_touch to decide. */
bool corners_meet(const Box *a, const Box *b)
{
    if ((!a->is_circle && !b->is_circle) || a->is_turned || b->is_turned) {
        return true;
    }
    double across = rounding(a) + rounding(b);
    double gap_x = fabs(a->x - b->x) * 2.0 - (a->w + b->w - across);
    double gap_y = fabs(a->y - b->y) * 2.0 - (a->h + b->h - across);
    return (gap_x <= 0.0) | (gap_y <= 0.0) | (gap_x * gap_x + gap_y * gap_y < across * across);
}

PyObject *touches(PyObject *const *args)
{
    Box a, b;
    if (!read_box(args[0], &a) || !read_box(args[1], &b)) {
        return DECLINED;
    }
    bool meet = are_level(&a, &b) && are_abreast(&a, &b) && corners_meet(&a, &b);
    return meet && (a.is_turned || b.is_turned) ? DECLINED : PyBool_FromLong(meet);
}

/* For a pair that corners_meet let through: 1, 0, or -1 for an exception. It may run Python code. */
int really_touch(PyObject *a, PyObject *b)
{
    if (!((traits_of(a) | traits_of(b)) & TURNED)) {
        return 1;
    }
    PyObject *answer = call_plain("touches", (PyObject *[]){a, b}, 2);
    int truth = answer == NULL ? -1 : PyObject_IsTrue(answer);
    Py_XDECREF(answer);
    return truth;
}

bool can_count_box_tests(PyObject *group)
{
    double count;
    return actors_of(group) != NULL && read_slot(group, BOX_TESTS, &count)
        && PyLong_CheckExact(*slot(group, BOX_TESTS));
}

bool count_box_tests(PyObject *group, size_t more)
{
    double count = 0.0;
    if (more == 0 || !read_slot(group, BOX_TESTS, &count)) {
        return true;
    }
    PyObject *sum = PyLong_FromLongLong((long long)count + (long long)more);
    if (sum != NULL) {
        replace(slot(group, BOX_TESTS), sum);
    }
    return sum != NULL;
}

static bool keep_real_hits(PyObject *found, PyObject *probe)
{
    for (Py_ssize_t i = PyList_GET_SIZE(found); i-- > 0;) {
        int touch = really_touch(PyList_GET_ITEM(found, i), probe);
        if (touch < 0 || (!touch && PySequence_DelItem(found, i) < 0)) {
            return false;
        }
    }
    return true;
}

static PyObject *list_hits(PyObject *group, const Crowd *crowd, PyObject *probe, Box wanted)
{
    PyObject *found = PyList_New(0), **actors = crowd->actors;
    size_t box_tests = 0;
    bool has_turned = wanted.is_turned;
    for (size_t i = 0, count = crowd->count; found != NULL && i < count; i++) {
        fetch_ahead(actors, count, i, FORWARD, SLOT_BIT(Y) | SLOT_BIT(H));
        PyObject *a = actors[i];
        Box box;
        bool is_upright = is_upright_and_ordinary(a) && read_slot(a, Y, &box.y)
            && read_slot(a, H, &box.h);
        if (is_upright && !are_level(&box, &wanted)) {
            continue;
        }
        if (!read_box(a, &box)) {
            Py_DECREF(found);
            return DECLINED;
        }
        if (RARELY(box.is_turned)) {
            if (!are_level(&box, &wanted)) {
                continue;
            }
            has_turned = true;
        }
        box_tests++;
        if (are_abreast(&box, &wanted) && a != probe && corners_meet(&box, &wanted)
            && PyList_Append(found, a) < 0) {
            Py_CLEAR(found);
        }
    }
    if (found != NULL && !count_box_tests(group, box_tests)) {
        Py_CLEAR(found);
    }
    if (found != NULL && has_turned && !keep_real_hits(found, probe)) {
        Py_CLEAR(found);
    }
    return found;
}

PyObject *hits(PyObject *const *args)
{
    PyObject *group = args[0], *probe = args[1];
    Box wanted;
    if (!can_count_box_tests(group) || !read_box(probe, &wanted)) {
        return DECLINED;
    }
    Crowd crowd;
    PyObject *found = gather_actors(actors_of(group), &crowd)
        ? list_hits(group, &crowd, probe, wanted)
        : DECLINED;
    free_crowd(&crowd);
    return found;
}

/* In order of arrival. Given the same crowd twice, each pair comes once. */
bool touching_pairs(const Crowd *mine, const Crowd *theirs, Found *found)
{
    if (!overlapping_pairs(mine->boxes, mine->count, theirs->boxes, theirs->count, found)) {
        return false;
    }
    if (mine == theirs) {
        keep_each_once(found);
    }
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        Pair pair = found->pairs[kept] = found->pairs[i];
        kept += corners_meet(&mine->boxes[pair.mine], &theirs->boxes[pair.theirs]);
    }
    found->count = kept;
    return sort_pairs(found, mine->count, theirs->count);
}
