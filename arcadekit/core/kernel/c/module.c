/* The module `_compiled`: each function tries its job, and asks the plain kernel if it declines. */
#include "slots.h"

Names names;
PyObject *plain;
PyTypeObject *sides_class;

PyObject *call_plain(const char *function, PyObject *const *args, size_t count)
{
    PyObject *callable = PyObject_GetAttrString(plain, function);
    PyObject *result = callable == NULL ? NULL : PyObject_Vectorcall(callable, args, count, NULL);
    Py_XDECREF(callable);
    return result;
}

/* A job that BORROWS runs no Python code. One that CALLS_BACK looks after its own references. */
typedef enum { BORROWS, CALLS_BACK } Manner;

static inline PyObject *attempt(Job *job, Manner manner, PyObject *const *args)
{
    if (manner == CALLS_BACK) {
        return job(args);
    }
    bool was_collecting = begin_borrowing();
    PyObject *result = job(args);
    end_borrowing(was_collecting);
    return result;
}

/* Each job, how many arguments it takes, and its manner. */
#define JOBS(EACH) \
    EACH(move, 3, CALLS_BACK) \
    EACH(hits, 2, BORROWS) \
    EACH(pairs, 2, CALLS_BACK) \
    EACH(swept_hits, 2, BORROWS) \
    EACH(swept_pairs, 2, BORROWS) \
    EACH(nearest, 4, BORROWS) \
    EACH(within, 5, BORROWS) \
    EACH(chase, 5, BORROWS) \
    EACH(separate, 1, BORROWS) \
    EACH(collide, 7, BORROWS) \
    EACH(is_solid, 3, BORROWS) \
    EACH(can_see, 4, BORROWS) \
    EACH(spread, 6, BORROWS) \
    EACH(pack_boxes, 1, BORROWS) \
    EACH(remember_places, 1, BORROWS) \
    EACH(images_of, 1, BORROWS) \
    EACH(pack_places, 2, BORROWS) \
    EACH(pack_styles, 2, CALLS_BACK)

#define FUNCTION(job, arguments, manner) \
    static PyObject *call_##job(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t n) \
    { \
        PyObject *result = n == arguments ? attempt(job, manner, args) : DECLINED; \
        return result == DECLINED ? call_plain(#job, args, (size_t)n) : result; \
    }
JOBS(FUNCTION)

#define ROW(job, arguments, manner) \
    {#job, (PyCFunction)(void (*)(void))call_##job, METH_FASTCALL, NULL},
static PyMethodDef functions[] = {JOBS(ROW){NULL, NULL, 0, NULL}};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "arcadekit.core.kernel._compiled",
    .m_doc = "The kernel in C. See arcadekit.core.kernel.plain for what each function does.",
    .m_size = -1,
    .m_methods = functions,
};

static bool find_sides(void)
{
    static const char *const FIELDS[] = {"left", "right", "bottom", "top", "crushed", "blocks"};
    bool found = (sides_class = (PyTypeObject *)import_class("arcadekit.core.kernel.sides", "Sides"));
    for (int i = 0; found && i < SIDES_FIELDS; i++) {
        found = (names.sides_fields[i] = PyUnicode_InternFromString(FIELDS[i]));
    }
    return found;
}

PyMODINIT_FUNC PyInit__compiled(void)
{
    bool is_ready = find_slots() && find_sides()
        && (plain = PyImport_ImportModule("arcadekit.core.kernel.plain"))
        && PyType_Ready(&PairsType) == 0
        && (names.after_move = PyUnicode_InternFromString("_after_move"))
        && (names.alive = PyUnicode_InternFromString("alive"))
        && (names.token = PyUnicode_InternFromString("token"))
        && (names.wrap = PyUnicode_InternFromString("wrap"));
    return is_ready ? PyModule_Create(&definition) : NULL;
}
