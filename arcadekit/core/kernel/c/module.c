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

/* A job that BORROWS runs no Python code, and must not set off any. One that CALLS_BACK looks after
 * its own references. One that only READS makes and frees nothing that could run Python code. */
typedef enum { BORROWS, CALLS_BACK, READS } Manner;

static inline PyObject *attempt(Job *job, Manner manner, PyObject *const *args)
{
    if (manner != BORROWS) {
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
    EACH(living, 1, CALLS_BACK) \
    EACH(pairs, 2, CALLS_BACK) \
    EACH(swept_hits, 2, BORROWS) \
    EACH(swept_pairs, 2, BORROWS) \
    EACH(nearest, 4, BORROWS) \
    EACH(within, 5, BORROWS) \
    EACH(chase, 5, BORROWS) \
    EACH(separate, 1, BORROWS) \
    EACH(collide, 7, BORROWS) \
    EACH(is_solid, 3, READS) \
    EACH(can_see, 4, READS) \
    EACH(spread, 6, BORROWS) \
    EACH(sine, 1, READS) \
    EACH(cosine, 1, READS) \
    EACH(direction, 2, READS) \
    EACH(pack_boxes, 1, BORROWS) \
    EACH(remember_places, 1, BORROWS) \
    EACH(images_of, 1, BORROWS) \
    EACH(pack_places, 2, BORROWS) \
    EACH(paint_quads, 7, BORROWS) \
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

/* These jobs are methods of Actor. Each gets the actor and then the method's own arguments. */
#define METHOD(job, arguments) \
    static PyObject *call_##job(PyObject *self, PyObject *const *args, Py_ssize_t n, \
                                PyObject *keywords) \
    { \
        PyObject *result = DECLINED; \
        if (n == arguments && keywords == NULL) { \
            result = job((PyObject *[]){self, args[0], args[arguments - 1]}); \
        } \
        return result == DECLINED ? call_plain_method(#job, self, args, n, keywords) : result; \
    }

static PyObject *call_plain_method(const char *name, PyObject *self, PyObject *const *args,
                                   Py_ssize_t count, PyObject *keywords)
{
    PyObject *function = PyObject_GetAttrString(plain, name);
    PyObject *method = function == NULL ? NULL : PyMethod_New(function, self);
    PyObject *result = method ? PyObject_Vectorcall(method, args, (size_t)count, keywords) : NULL;
    Py_XDECREF(function);
    Py_XDECREF(method);
    return result;
}

METHOD(aim, 2)
METHOD(touches, 1)

static PyMethodDef methods[] = {
    {"aim", (PyCFunction)(void (*)(void))call_aim, METH_FASTCALL | METH_KEYWORDS,
     "aim($self, target, speed)\n--\n\n"
     "Set `vx` and `vy` to head for the target. An actor that is already there stops."},
    {"touches", (PyCFunction)(void (*)(void))call_touches, METH_FASTCALL | METH_KEYWORDS,
     "touches($self, other)\n--\n\nWhether the two shapes overlap. Sharing an edge is not enough."},
};

static bool add_methods(PyObject *module)
{
    bool done = true;
    for (size_t i = 0; done && i < sizeof methods / sizeof methods[0]; i++) {
        PyObject *method = PyDescr_NewMethod((PyTypeObject *)actor_class, &methods[i]);
        done = PyModule_AddObjectRef(module, methods[i].ml_name, method) == 0;
        Py_XDECREF(method);
    }
    return done;
}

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
    sides_class = (PyTypeObject *)import_class("arcadekit.core.kernel.sides", "Sides");
    bool found = sides_class != NULL;
    for (int i = 0; found && i < SIDES_FIELDS; i++) {
        found = (names.sides_fields[i] = PyUnicode_InternFromString(FIELDS[i]));
    }
    return found;
}

PyMODINIT_FUNC PyInit__compiled(void)
{
    bool is_ready = find_slots() && find_sides()
        && (plain = PyImport_ImportModule("arcadekit.core.kernel.plain"))
        && PyType_Ready(&PairsType) == 0 && prepare_living()
        && (names.after_move = PyUnicode_InternFromString("_after_move"))
        && (names.alive = PyUnicode_InternFromString("alive"))
        && (names.token = PyUnicode_InternFromString("token"))
        && (names.wrap = PyUnicode_InternFromString("wrap"));
    PyObject *module = is_ready ? PyModule_Create(&definition) : NULL;
    if (module != NULL && !add_methods(module)) {
        Py_CLEAR(module);
    }
    return module;
}
