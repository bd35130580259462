/* Actors as bytes: for a digest, and for drawing. */
#include "slots.h"

#define PLACES (SLOT_BIT(X) | SLOT_BIT(Y) | SLOT_BIT(LAST_X) | SLOT_BIT(LAST_Y))

static bool is_list_or_tuple(PyObject *object)
{
    return PyList_CheckExact(object) || PyTuple_CheckExact(object);
}

/* Six little-endian doubles. */
static bool pack_box(PyObject *actor, char *out)
{
    double number;
    if (!(traits_of(actor) & ORDINARY_BOX)) {
        return false;
    }
    for (int which = X; which <= VY; which++, out += 8) {
        if (!read_slot(actor, which, &number)) {
            return false;
        }
        PyFloat_Pack8(number, out, true);
    }
    return true;
}

/* Adds the angle of each turned box to the packed boxes, whose reference it takes over. */
static PyObject *add_angles(PyObject *packed, PyObject *actors)
{
    PyObject *actor;
    for (Py_ssize_t position = 0; PyDict_Next(actors, &position, NULL, &actor);) {
        int traits = traits_of(actor);
        if (!(traits & TURNED)) {
            continue;
        }
        double angle;
        if (!(traits & ORDINARY_LOOK) || !read_slot(actor, ANGLE, &angle)) {
            Py_DECREF(packed);
            return DECLINED;
        }
        Py_ssize_t size = PyBytes_GET_SIZE(packed);
        if (_PyBytes_Resize(&packed, size + 8) < 0) {
            return NULL;
        }
        PyFloat_Pack8(angle, PyBytes_AS_STRING(packed) + size, true);
    }
    return packed;
}

PyObject *pack_boxes(PyObject *const *args)
{
    if (!PyDict_CheckExact(args[0])) {
        return DECLINED;
    }
    PyObject *packed = PyBytes_FromStringAndSize(NULL, 48 * PyDict_GET_SIZE(args[0])), *actor;
    Py_ssize_t position = 0;
    int all_traits = 0;
    for (size_t i = 0; packed != NULL && PyDict_Next(args[0], &position, NULL, &actor); i++) {
        if (!pack_box(actor, PyBytes_AS_STRING(packed) + 48 * i)) {
            Py_DECREF(packed);
            return DECLINED;
        }
        all_traits |= traits_of(actor);
    }
    return all_traits & TURNED ? add_angles(packed, args[0]) : packed;
}

/* It may decline part of the way through, because doing it twice does no harm. */
PyObject *remember_places(PyObject *const *args)
{
    Crowd crowd;
    bool done = gather_actors(args[0], &crowd);
    for (size_t i = 0; done && i < crowd.count; i++) {
        fetch_ahead(crowd.actors, crowd.count, i, FORWARD, PLACES);
        PyObject *a = crowd.actors[i];
        done = (traits_of(a) & ORDINARY_BOX) && *slot(a, X) != NULL && *slot(a, Y) != NULL;
        if (done) {
            share(slot(a, LAST_X), *slot(a, X));
            share(slot(a, LAST_Y), *slot(a, Y));
        }
    }
    free_crowd(&crowd);
    return done ? Py_NewRef(Py_None) : DECLINED;
}

/* Only names and None, since hashing anything else could run Python code. */
PyObject *images_of(PyObject *const *args)
{
    if (!is_list_or_tuple(args[0])) {
        return DECLINED;
    }
    size_t count = (size_t)PySequence_Fast_GET_SIZE(args[0]);
    PyObject **actors = PySequence_Fast_ITEMS(args[0]), *images = PySet_New(NULL), *last = NULL;
    for (size_t i = 0; images != NULL && i < count; i++) {
        PyObject *image = traits_of(actors[i]) & ORDINARY_LOOK ? *slot(actors[i], IMAGE) : NULL;
        if (image != NULL && image == last) {
            continue;
        }
        if (image == NULL || (image != Py_None && !PyUnicode_CheckExact(image))) {
            Py_DECREF(images);
            return DECLINED;
        }
        if (PySet_Add(images, last = image) < 0) {
            Py_CLEAR(images);
        }
    }
    return images;
}

/* Four floats: x, y, a depth of 0, and the angle. */
static inline bool pack_place(PyObject *a, double between, char *out)
{
    double x, y, angle, last_x, last_y;
    if ((~traits_of(a) & (ORDINARY_BOX | ORDINARY_LOOK)) || !read_slot(a, X, &x)
        || !read_slot(a, Y, &y) || !read_slot(a, ANGLE, &angle)) {
        return false;
    }
    if (between != 1.0) {
        if (!read_slot(a, LAST_X, &last_x) || !read_slot(a, LAST_Y, &last_y)) {
            return false;
        }
        x = last_x + (x - last_x) * between;
        y = last_y + (y - last_y) * between;
    }
    float place[] = {(float)x, (float)y, 0.0f, (float)angle};
    memcpy(out, place, sizeof place);
    return true;
}

PyObject *pack_places(PyObject *const *args)
{
    double between;
    if (!is_list_or_tuple(args[0]) || !read_number(args[1], &between) || fabs(between) > 1.0) {
        return DECLINED;
    }
    Py_ssize_t count = PySequence_Fast_GET_SIZE(args[0]);
    PyObject **actors = PySequence_Fast_ITEMS(args[0]);
    PyObject *packed = PyBytes_FromStringAndSize(NULL, 16 * count);
    for (Py_ssize_t i = 0; packed != NULL && i < count; i++) {
        fetch_ahead(actors, (size_t)count, (size_t)i, FORWARD, PLACES | SLOT_BIT(ANGLE));
        if (!pack_place(actors[i], between, PyBytes_AS_STRING(packed) + 16 * i)) {
            Py_DECREF(packed);
            return DECLINED;
        }
    }
    return packed;
}

/* The style that the actor was last drawn in, borrowed, if its look is still the very same. */
static inline PyObject *unchanged_style(PyObject *a, PyObject *token)
{
    if (~traits_of(a) & (ORDINARY_BOX | ORDINARY_LOOK)) {
        return NULL;
    }
    PyObject *drawn_as = *slot(a, DRAWN_AS);
    if (drawn_as == NULL || !PyTuple_CheckExact(drawn_as) || PyTuple_GET_SIZE(drawn_as) != 8) {
        return NULL;
    }
    PyObject **was = &PyTuple_GET_ITEM(drawn_as, 0);
    bool is_same = was[0] == token && was[2] == *slot(a, IMAGE) && was[3] == *slot(a, COLOR)
        && was[4] == *slot(a, ALPHA) && was[5] == *slot(a, SCALE) && was[6] == *slot(a, W)
        && was[7] == *slot(a, H);
    return is_same && PyBytes_CheckExact(was[1]) ? was[1] : NULL;
}

/* The plain kernel looks a new style up, and notes it on the actor. */
static PyObject *new_style(PyObject *actor, PyObject *styles)
{
    PyObject *args[] = {PyTuple_Pack(1, actor), styles};
    PyObject *style = args[0] == NULL ? NULL : call_plain("pack_styles", args, 2);
    Py_XDECREF(args[0]);
    if (style != NULL && !PyBytes_CheckExact(style)) {
        Py_CLEAR(style);
        PyErr_SetString(PyExc_TypeError, "a style must be bytes");
    }
    return style;
}

/* Copies `style` to `*packed` after its first `*used` bytes, making room for `to_come` such. */
static inline bool append(PyObject **packed, Py_ssize_t *used, PyObject *style, Py_ssize_t to_come)
{
    Py_ssize_t size = PyBytes_GET_SIZE(style);
    if (*used + size > PyBytes_GET_SIZE(*packed)
        && _PyBytes_Resize(packed, *used + size * Py_MAX(to_come, 1)) < 0) {
        return false;
    }
    memcpy(PyBytes_AS_STRING(*packed) + *used, PyBytes_AS_STRING(style), (size_t)size);
    *used += size;
    return true;
}

/* A new look runs Python code, which may change the list, so this borrows nothing across one. */
PyObject *pack_styles(PyObject *const *args)
{
    PyObject *actors = args[0], *styles = args[1];
    if (!is_list_or_tuple(actors)) {
        return DECLINED;
    }
    PyObject *token = PyObject_GetAttr(styles, names.token);
    PyObject *packed = token == NULL ? NULL : PyBytes_FromStringAndSize(NULL, 0);
    Py_ssize_t used = 0;
    for (Py_ssize_t i = 0; packed != NULL && i < PySequence_Fast_GET_SIZE(actors); i++) {
        fetch_ahead(PySequence_Fast_ITEMS(actors), (size_t)PySequence_Fast_GET_SIZE(actors),
                    (size_t)i, FORWARD, SLOT_BIT(DRAWN_AS) | SLOT_BIT(COLOR) | SLOT_BIT(W));
        PyObject *actor = PySequence_Fast_GET_ITEM(actors, i), *fresh = NULL;
        PyObject *style = unchanged_style(actor, token);
        if (style == NULL) {
            Py_INCREF(actor);
            style = fresh = new_style(actor, styles);
            Py_DECREF(actor);
        }
        if (style == NULL || !append(&packed, &used, style, PySequence_Fast_GET_SIZE(actors) - i)) {
            Py_CLEAR(packed);
        }
        Py_XDECREF(fresh);
    }
    if (packed != NULL) {
        _PyBytes_Resize(&packed, used);
    }
    Py_XDECREF(token);
    return packed;
}
