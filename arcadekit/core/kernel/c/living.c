/* Looping over a group. */
#include "slots.h"

static PyObject *alive_function;

static PyObject *call_is_alive(PyObject *Py_UNUSED(self), PyObject *actor)
{
    int truth = is_alive(actor);
    return truth < 0 ? NULL : Py_NewRef(truth ? Py_True : Py_False);
}

bool prepare_living(void)
{
    static PyMethodDef definition = {"is_alive", call_is_alive, METH_O, NULL};
    return (alive_function = PyCFunction_New(&definition, NULL));
}

PyObject *living(PyObject *const *args)
{
    if (!PyDict_CheckExact(args[0])) {
        return DECLINED;
    }
    PyObject *list = PyDict_Values(args[0]);
    PyObject *filter = list == NULL
        ? NULL
        : PyObject_CallFunctionObjArgs((PyObject *)&PyFilter_Type, alive_function, list, NULL);
    Py_XDECREF(list);
    return filter;
}
