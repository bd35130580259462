/* The iterator that `pairs` returns, which does what the plain kernel's generator does. */
#include "slots.h"

typedef struct {
    PyObject_HEAD
    /* The two groups, until the first pair is asked for. */
    PyObject *group, *other;
    /* After that, either the plain kernel's generator, or the actors found: mine, theirs, mine...
     * It owns those from `next` to `end`, and hands each reference on to a tuple. */
    PyObject *generator;
    PyObject **actors;
    size_t next, end;
} Pairs;

static bool hold(Pairs *self, const Found *found, const Crowd *mine, const Crowd *theirs)
{
    if (found->count > 0 && !(self->actors = PyMem_New(PyObject *, 2 * found->count))) {
        return false;
    }
    for (size_t i = 0; i < found->count; i++) {
        self->actors[2 * i] = Py_NewRef(mine->actors[found->pairs[i].mine]);
        self->actors[2 * i + 1] = Py_NewRef(theirs->actors[found->pairs[i].theirs]);
    }
    self->end = 2 * found->count;
    return true;
}

/* Drops each pair that only came near a turned box. After an exception it drops all the rest. */
static bool keep_real_pairs(Pairs *self)
{
    /* The garbage collector must not read the array while it has gaps. */
    size_t kept = 0, count = self->end;
    self->end = 0;
    int touch = 0;
    for (size_t i = 0; i < count; i += 2) {
        PyObject *a = self->actors[i], *b = self->actors[i + 1];
        if (touch >= 0 && (touch = really_touch(a, b)) > 0) {
            self->actors[kept++] = a;
            self->actors[kept++] = b;
        } else {
            Py_DECREF(a);
            Py_DECREF(b);
        }
    }
    self->end = kept;
    return touch >= 0;
}

/* 1 if it found the pairs, 0 if it declines, and -1 for an exception. */
static int find(Pairs *self, PyObject *group, PyObject *other)
{
    if (!can_count_box_tests(group)) {
        return 0;
    }
    Crowd mine, others;
    begin_crowd(&others);
    const Crowd *theirs = actors_of(group) == actors_of(other) ? &mine : &others;
    Found found = {0};
    bool done = gather_boxes(actors_of(group), &mine)
        && (theirs == &mine || gather_boxes(actors_of(other), &others))
        && touching_pairs(&mine, theirs, &found) && hold(self, &found, &mine, theirs);
    bool has_turned = mine.has_turned || theirs->has_turned;
    PyMem_Free(found.pairs);
    free_crowd(&mine);
    free_crowd(&others);
    if (!done) {
        return 0;
    }
    return count_box_tests(group, found.box_tests) && (!has_turned || keep_real_pairs(self)) ? 1 : -1;
}

static bool start(Pairs *self)
{
    PyObject *groups[] = {self->group, self->other};
    self->group = self->other = NULL;
    bool was_collecting = begin_borrowing();
    int outcome = find(self, groups[0], groups[1]);
    end_borrowing(was_collecting);
    if (outcome == 0) {
        self->generator = call_plain("pairs", groups, 2);
    }
    Py_DECREF(groups[0]);
    Py_DECREF(groups[1]);
    return outcome == 1 || self->generator != NULL;
}

static PyObject *next_pair(PyObject *object)
{
    Pairs *self = (Pairs *)object;
    if (self->group != NULL && !start(self)) {
        return NULL;
    }
    if (self->generator != NULL) {
        return PyIter_Next(self->generator);
    }
    while (self->next < self->end) {
        PyObject *a = self->actors[self->next], *b = self->actors[self->next + 1], *pair = NULL;
        fetch_ahead(self->actors, self->end, self->next, FORWARD, SLOT_BIT(ALIVE));
        fetch_ahead(self->actors, self->end, self->next + 1, FORWARD, SLOT_BIT(ALIVE));
        self->next += 2;
        int alive = is_alive(a);
        if (alive > 0 && (alive = is_alive(b)) > 0 && (pair = PyTuple_New(2))) {
            PyTuple_SET_ITEM(pair, 0, a);
            PyTuple_SET_ITEM(pair, 1, b);
            return pair;
        }
        Py_DECREF(a);
        Py_DECREF(b);
        if (alive != 0) {
            return NULL;
        }
    }
    return NULL;
}

static int traverse(PyObject *object, visitproc visit, void *arg)
{
    Pairs *self = (Pairs *)object;
    Py_VISIT(self->group);
    Py_VISIT(self->other);
    Py_VISIT(self->generator);
    for (size_t i = self->next; i < self->end; i++) {
        Py_VISIT(self->actors[i]);
    }
    return 0;
}

/* It needs no tp_clear: any cycle through it also goes through a group, an actor or a frame. */
static void free_pairs(PyObject *object)
{
    Pairs *self = (Pairs *)object;
    PyObject_GC_UnTrack(self);
    Py_XDECREF(self->group);
    Py_XDECREF(self->other);
    Py_XDECREF(self->generator);
    for (size_t i = self->next; i < self->end; i++) {
        Py_DECREF(self->actors[i]);
    }
    PyMem_Free(self->actors);
    PyObject_GC_Del(self);
}

PyTypeObject PairsType = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "arcadekit.pairs",
    .tp_basicsize = sizeof(Pairs),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC,
    .tp_dealloc = free_pairs,
    .tp_traverse = traverse,
    .tp_iter = PyObject_SelfIter,
    .tp_iternext = next_pair,
};

PyObject *pairs(PyObject *const *args)
{
    Pairs *self = (Pairs *)PyType_GenericAlloc(&PairsType, 0);
    if (self != NULL) {
        self->group = Py_NewRef(args[0]);
        self->other = Py_NewRef(args[1]);
    }
    return (PyObject *)self;
}
