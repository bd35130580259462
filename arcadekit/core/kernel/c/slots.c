#include "slots.h"

#include <structmember.h>

static const char *const SLOT_NAMES[SLOT_COUNT] = {
    "x", "y", "w", "h", "vx", "vy",
    "_was_x", "_was_y", "_was_vx", "_was_vy", "_was_wrapped_to", "_was_set_back", "_was_pushed",
    "alive", "_last_x", "_last_y", "_push_x", "_push_y", "_map_origin", "_is_in_ledge", "_was_late",
    "image", "color", "alpha", "scale", "angle", "_drawn_as",
    "_actors", "edges", "box_tests", "_wants_after_move",
};

Py_ssize_t slot_offsets[SLOT_COUNT];
KnownClass known_classes[KNOWN_CLASSES];

PyObject *actor_class;

static PyObject *circle_class, *turned_class, *roster_class;
static PyObject *slot_names[SLOT_COUNT], *descriptors[SLOT_COUNT];
static PyObject *place_name, *place_method, *to_release;

PyObject *import_class(const char *module_name, const char *name)
{
    PyObject *module = PyImport_ImportModule(module_name);
    PyObject *found = module == NULL ? NULL : PyObject_GetAttrString(module, name);
    Py_XDECREF(module);
    return found;
}

bool find_slots(void)
{
    bool found = (actor_class = import_class("arcadekit.core.actors", "Actor"))
        && (circle_class = import_class("arcadekit.core.actors", "Circle"))
        && (turned_class = import_class("arcadekit.core.turned_box", "TurnedBox"))
        && (roster_class = import_class("arcadekit.core.kernel.roster", "Roster"))
        && (place_name = PyUnicode_InternFromString("place"))
        && (place_method = PyObject_GetAttr(actor_class, place_name))
        && (to_release = PyList_New(0));
    for (int i = 0; found && i < SLOT_COUNT; i++) {
        PyObject *owner = i < ACTORS ? actor_class : roster_class;
        found = (slot_names[i] = PyUnicode_InternFromString(SLOT_NAMES[i]))
            && (descriptors[i] = PyObject_GetAttr(owner, slot_names[i]))
            && Py_IS_TYPE(descriptors[i], &PyMemberDescr_Type);
        if (found) {
            slot_offsets[i] = ((PyMemberDescrObject *)descriptors[i])->d_member->offset;
            found = i >= FIXED_SLOTS || slot_offsets[i] == fixed_offset(i);
        }
    }
    if (!found) {
        PyErr_SetString(PyExc_ImportError, "the compiled kernel was built for another arcadekit");
    }
    return found;
}

static bool are_ordinary(PyTypeObject *type, PyObject *owner, Slot first, Slot last)
{
    bool ordinary = PyType_IsSubtype(type, (PyTypeObject *)owner)
        && type->tp_getattro == PyObject_GenericGetAttr
        && type->tp_setattro == PyObject_GenericSetAttr;
    for (Slot which = first; ordinary && which <= last; which++) {
        /* Unlike getattr, this runs no Python code. It also gives the class a version. */
        ordinary = _PyType_Lookup(type, slot_names[which]) == descriptors[which];
    }
    return ordinary;
}

int study_class(PyTypeObject *type)
{
    int traits = (are_ordinary(type, actor_class, X, WAS_LATE) ? ORDINARY_BOX : 0)
        | (are_ordinary(type, actor_class, IMAGE, DRAWN_AS) ? ORDINARY_LOOK : 0)
        | (are_ordinary(type, roster_class, ACTORS, WANTS_AFTER_MOVE) ? ORDINARY_GROUP : 0)
        | (PyType_IsSubtype(type, (PyTypeObject *)circle_class) ? CIRCLE : 0)
        | (PyType_IsSubtype(type, (PyTypeObject *)turned_class) ? TURNED : 0)
        | (_PyType_Lookup(type, place_name) == place_method ? ORDINARY_PLACE : 0);
    unsigned int version = type->tp_version_tag;
    known_classes[version % KNOWN_CLASSES] = (KnownClass){version, traits};
    return traits;
}

/* Infinity if it is too large. */
double large_int_value(PyObject *value)
{
    int overflow;
    double number = (double)PyLong_AsLongLongAndOverflow(value, &overflow);
    return overflow ? HUGE_VAL : number;
}

/* Takes over the reference. With no memory left to note it, the object is kept for good. */
void release_later(PyObject *value)
{
    if (PyList_Append(to_release, value) == 0) {
        Py_DECREF(value);
    } else {
        PyErr_Clear();
    }
}

bool begin_borrowing(void)
{
    return PyGC_Disable();
}

void end_borrowing(bool was_collecting)
{
    if (was_collecting) {
        PyGC_Enable();
    }
    if (PyList_GET_SIZE(to_release) > 0) {
        PyList_Type.tp_clear(to_release);
    }
}
