/* Moving actors by their velocities. */
#include "slots.h"

typedef enum { NO_EDGES, WRAP, REMOVE } Edges;

typedef struct {
    double width, height;
} Field;

typedef struct {
    double x, y, vx, vy;
} Step;

/* Notes the place and speed on one axis, and sets the new place. An int stays an int. */
static inline bool step_along(PyObject **place, PyObject **was, PyObject *speed,
                              PyObject **was_speed, double to)
{
    if (*was_speed != speed && PyFloat_CheckExact(speed) && is_reusable(*was_speed)) {
        /* Copying leaves the speed's own float unshared, so that `aim` can reuse it in turn. */
        ((PyFloatObject *)*was_speed)->ob_fval = PyFloat_AS_DOUBLE(speed);
    } else {
        share(was_speed, speed);
    }
    /* The two trade places, so that the float from two moves ago can be reused. */
    PyObject *from = *place;
    *place = *was;
    *was = from;
    if (PyFloat_CheckExact(from) || PyFloat_CheckExact(speed)) {
        return write_float(place, to);
    }
    PyObject *whole = PyLong_FromLongLong((long long)to);
    if (whole != NULL) {
        replace(place, whole);
    }
    return whole != NULL;
}

/* Works out an actor's step and whether it crosses an edge. False if the actor is not ordinary. */
static inline bool plan(PyObject *a, Edges edges, const Field *field, Step *to, bool *is_outside)
{
    if (!(traits_of(a) & ORDINARY_BOX) || !read_slot(a, X, &to->x) || !read_slot(a, Y, &to->y)
        || !read_slot(a, VX, &to->vx) || !read_slot(a, VY, &to->vy)
        || *slot(a, WAS_PUSHED) == NULL) {
        return false;
    }
    double x = to->x += to->vx, y = to->y += to->vy, w, h;
    if (edges == NO_EDGES || (x > 0.0 && x < field->width && y > 0.0 && y < field->height)) {
        *is_outside = false;
    } else if (edges == WRAP) {
        *is_outside = x < 0.0 || x >= field->width || y < 0.0 || y >= field->height;
    } else if (read_slot(a, W, &w) && read_slot(a, H, &h)) {
        *is_outside = (to->vx < 0 && x + w / 2 <= 0) || (to->vx > 0 && x - w / 2 >= field->width)
            || (to->vy < 0 && y + h / 2 <= 0) || (to->vy > 0 && y - h / 2 >= field->height);
    } else {
        return false;
    }
    return true;
}

/* Appends to `*list`, which it makes if need be. */
static bool collect(PyObject **list, PyObject *actor)
{
    return (*list != NULL || (*list = PyList_New(0))) && PyList_Append(*list, actor) == 0;
}

/* Python's %, for a size above 0. */
static double wrapped(double place, double size)
{
    double rest = fmod(place, size);
    return rest < 0.0 ? rest + size : fabs(rest);
}

static bool wrap(PyObject *actor, Point to, Field field)
{
    double x = wrapped(to.x, field.width), y = wrapped(to.y, field.height);
    PyObject *place = Py_BuildValue("dd", x, y);
    if (place == NULL) {
        return false;
    }
    share(slot(actor, LAST_X), PyTuple_GET_ITEM(place, 0));
    share(slot(actor, LAST_Y), PyTuple_GET_ITEM(place, 1));
    replace(slot(actor, WAS_WRAPPED_TO), place);
    share(slot(actor, WAS_PUSHED), Py_None);
    return write_float(slot(actor, X), x) && write_float(slot(actor, Y), y);
}

/* Does what Group._after_move would, which spares calls into Python. It leaves in the list only
 * the actors from the first that is not ordinary. */
static bool wrap_all(PyObject *outside, Field field)
{
    Py_ssize_t done = 0;
    for (Point to; done < PyList_GET_SIZE(outside); done++) {
        PyObject *actor = PyList_GET_ITEM(outside, done);
        if (!(traits_of(actor) & ORDINARY_PLACE) || !read_target(actor, &to)) {
            break;
        }
        if (!wrap(actor, to, field)) {
            return false;
        }
    }
    return PyList_SetSlice(outside, 0, done, NULL) == 0;
}

#define MOVED \
    (SLOT_BIT(X) | SLOT_BIT(Y) | SLOT_BIT(VX) | SLOT_BIT(VY) | SLOT_BIT(WAS_X) | SLOT_BIT(WAS_Y))

/* Moves the actors, and collects in `outside` those that crossed an edge. From the first that is
 * not ordinary, it collects them in `rest` instead. */
static bool advance(const Crowd *crowd, Edges edges, Field field, PyObject **outside,
                    PyObject **rest)
{
    PyObject **actors = crowd->actors;
    size_t i = 0, count = crowd->count;
    Step to;
    bool is_outside;
    for (; i < count && plan(actors[i], edges, &field, &to, &is_outside); i++) {
        fetch_ahead(actors, count, i, FORWARD, MOVED);
        PyObject *a = actors[i];
        share(slot(a, WAS_WRAPPED_TO), Py_None);
        share(slot(a, WAS_SET_BACK), Py_None);
        PyObject **pushed = slot(a, WAS_PUSHED);
        if (*pushed != Py_None) {
            share(pushed, *pushed == SINCE_LAST_MOVE ? BEFORE_LAST_MOVE : Py_None);
        }
        if (!step_along(slot(a, X), slot(a, WAS_X), *slot(a, VX), slot(a, WAS_VX), to.x)
            || !step_along(slot(a, Y), slot(a, WAS_Y), *slot(a, VY), slot(a, WAS_VY), to.y)
            || (is_outside && !collect(outside, a))) {
            return false;
        }
    }
    for (; i < count; i++) {
        if (!collect(rest, actors[i])) {
            return false;
        }
    }
    return true;
}

static bool read_edges(PyObject *value, Edges *edges)
{
    if (value == Py_None || value == names.wrap) {
        *edges = value == Py_None ? NO_EDGES : WRAP;
        return true;
    }
    bool is_text = value != NULL && PyUnicode_CheckExact(value);
    *edges = is_text && PyUnicode_Compare(value, names.wrap) == 0 ? WRAP : REMOVE;
    return is_text;
}

static bool succeeded(PyObject *result)
{
    Py_XDECREF(result);
    return result != NULL;
}

static bool move_plainly(PyObject *group, Field field)
{
    return succeeded(PyObject_CallMethod(plain, "move", "[O]dd", group, field.width, field.height));
}

static bool advance_plainly(PyObject *group, PyObject *rest, Field field, PyObject **outside)
{
    PyObject *edges = PyObject_GetAttrString(group, "edges");
    PyObject *more = edges == NULL
        ? NULL
        : PyObject_CallMethod(plain, "advance", "OOdd", rest, edges, field.width, field.height);
    Py_XDECREF(edges);
    bool done = more != NULL && PyList_Check(more);
    for (Py_ssize_t i = 0; done && i < PyList_GET_SIZE(more); i++) {
        done = collect(outside, PyList_GET_ITEM(more, i));
    }
    Py_XDECREF(more);
    return done;
}

static bool after_move(PyObject *group, PyObject *outside, Field field)
{
    bool is_empty = outside == NULL || PyList_GET_SIZE(outside) == 0;
    if (is_empty && actors_of(group) && *slot(group, WANTS_AFTER_MOVE) == Py_False) {
        return true;
    }
    PyObject *args[] = {group, outside == NULL ? PyList_New(0) : Py_NewRef(outside), NULL, NULL};
    bool done = args[1] != NULL && (args[2] = PyFloat_FromDouble(field.width))
        && (args[3] = PyFloat_FromDouble(field.height))
        && succeeded(PyObject_VectorcallMethod(names.after_move, args, 4, NULL));
    for (int i = 1; i < 4; i++) {
        Py_XDECREF(args[i]);
    }
    return done;
}

static bool move_group(PyObject *group, Field field)
{
    PyObject *outside = NULL, *rest = NULL;
    Crowd crowd;
    Edges edges = NO_EDGES;
    bool was_collecting = begin_borrowing();
    bool is_ordinary = gather_actors(actors_of(group), &crowd)
        && read_edges(*slot(group, EDGES), &edges);
    bool done = is_ordinary && advance(&crowd, edges, field, &outside, &rest);
    if (done && edges == WRAP && outside && !rest && field.width > 0.0 && field.height > 0.0) {
        done = wrap_all(outside, field);
    }
    free_crowd(&crowd);
    end_borrowing(was_collecting);
    if (!is_ordinary) {
        return move_plainly(group, field);
    }
    done = done && (rest == NULL || advance_plainly(group, rest, field, &outside))
        && after_move(group, outside, field);
    Py_XDECREF(outside);
    Py_XDECREF(rest);
    return done;
}

/* Python code runs between groups and may change the list, so this holds its own references. */
PyObject *move(PyObject *const *args)
{
    PyObject *groups = args[0];
    Field field;
    if (!PyList_CheckExact(groups) || !read_number(args[1], &field.width)
        || !read_number(args[2], &field.height)) {
        return DECLINED;
    }
    bool done = true;
    for (Py_ssize_t i = 0; done && i < PyList_GET_SIZE(groups); i++) {
        PyObject *group = Py_NewRef(PyList_GET_ITEM(groups, i));
        done = move_group(group, field);
        Py_DECREF(group);
    }
    return done ? Py_NewRef(Py_None) : NULL;
}
