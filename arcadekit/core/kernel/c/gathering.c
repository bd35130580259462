/* Copies a group into arrays, afresh for each call, since rules may change actors at any time. */
#include "slots.h"

/* Makes it an empty one. */
void begin_crowd(Crowd *crowd)
{
    crowd->count = 0;
    crowd->actors = crowd->few_actors;
    crowd->boxes = crowd->few_boxes;
}

/* Begins the crowd, which free_crowd must end. False means that the job must decline. */
bool gather_actors(PyObject *dict, Crowd *crowd)
{
    begin_crowd(crowd);
    if (dict == NULL || !PyDict_CheckExact(dict) || PyDict_GET_SIZE(dict) > INT32_MAX / 32) {
        return false;
    }
    size_t count = (size_t)PyDict_GET_SIZE(dict);
    if (count > SMALL_CROWD && !(crowd->actors = PyMem_New(PyObject *, count))) {
        return false;
    }
    Py_ssize_t position = 0;
    for (PyObject **actor = crowd->actors, **end = actor + count; actor < end; actor++) {
        PyDict_Next(dict, &position, NULL, actor);
    }
    crowd->count = count;
    return true;
}

/* The same, with the boxes too. */
bool gather_boxes(PyObject *dict, Crowd *crowd)
{
    if (!gather_actors(dict, crowd)
        || (crowd->count > SMALL_CROWD && !(crowd->boxes = PyMem_New(Box, crowd->count)))) {
        return false;
    }
    PyObject **actors = crowd->actors;
    Box *boxes = crowd->boxes;
    for (size_t i = 0, count = crowd->count; i < count; i++) {
        fetch_ahead(actors, count, i, SLOT_BIT(X) | SLOT_BIT(Y) | SLOT_BIT(H));
        boxes[i].index = (uint32_t)i;
        if (!read_box(actors[i], &boxes[i])) {
            return false;
        }
    }
    return true;
}

void free_crowd(Crowd *crowd)
{
    if (crowd->actors != crowd->few_actors) {
        PyMem_Free(crowd->actors);
    }
    if (crowd->boxes != crowd->few_boxes) {
        PyMem_Free(crowd->boxes);
    }
}
