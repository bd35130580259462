/* Reading and writing slots by their offsets, so that Actor and Group stay plain classes. */
#ifndef SLOTS_H
#define SLOTS_H

#include "kernel.h"

#ifdef __GNUC__
#define PREFETCH __builtin_prefetch
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#else
#define PREFETCH(address) ((void)0)
#define RARELY(condition) (condition)
#endif

/* The slot for the y axis follows that for x, so X + axis is either. */
typedef enum {
    X, Y, W, H, VX, VY,
    WAS_X, WAS_Y, WAS_VX, WAS_VY, WAS_WRAPPED_TO, WAS_SET_BACK, WAS_PUSHED,
    ALIVE, LAST_X, LAST_Y, PUSH_X, PUSH_Y, MAP_ORIGIN, IS_IN_LEDGE, WAS_LATE,
    IMAGE, COLOR, ALPHA, SCALE, ANGLE, DRAWN_AS,
    ACTORS, EDGES, BOX_TESTS, WANTS_AFTER_MOVE, /* These are a group's. */
    SLOT_COUNT,
} Slot;

/* The slots up to WAS_PUSHED are those of Actor's two base classes, so their places are known
 * when this is compiled: Python lays out each class's slots in alphabetical order. find_slots
 * checks that they are right. */
enum { FIXED_SLOTS = WAS_PUSHED + 1 };

static inline Py_ssize_t fixed_offset(int which)
{
    static const unsigned char PLACES[FIXED_SLOTS] = {
        [H] = 0, [W] = 1, [X] = 2, [Y] = 3,
        [WAS_PUSHED] = 4, [WAS_SET_BACK] = 5, [WAS_VX] = 6, [WAS_VY] = 7, [WAS_WRAPPED_TO] = 8,
        [WAS_X] = 9, [WAS_Y] = 10, [VX] = 11, [VY] = 12,
    };
    return (Py_ssize_t)(sizeof(PyObject) + PLACES[which] * sizeof(PyObject *));
}

/* What a class allows. A slot is ordinary if no property, class attribute, __getattr__ or
 * __setattr__ stands in its way. */
typedef enum {
    ORDINARY_BOX = 1,   /* X to WAS_LATE */
    ORDINARY_LOOK = 2,  /* IMAGE to DRAWN_AS */
    ORDINARY_GROUP = 4, /* ACTORS to WANTS_AFTER_MOVE */
    CIRCLE = 8,
    ORDINARY_PLACE = 16, /* Its `place` method is Actor's. */
    TURNED = 32,
} Trait;

/* An ordinary number is exactly a float or an int, and no larger than this. Sums of such ints
 * are exact as doubles, and no NaN or infinity can come of them. */
#define LARGEST 0x1p50

typedef struct {
    unsigned int version;
    int traits;
} KnownClass;
#define KNOWN_CLASSES 256

extern PyObject *actor_class;
extern Py_ssize_t slot_offsets[SLOT_COUNT];
extern KnownClass known_classes[KNOWN_CLASSES];

PyObject *import_class(const char *module_name, const char *name);
bool find_slots(void);
int study_class(PyTypeObject *type);
double large_int_value(PyObject *value);
void release_later(PyObject *value);

/* Between these two, nothing can run a finaliser, and so nothing can change a group: the garbage
 * collector waits, and so does the release of what `replace` took out of slots. */
bool begin_borrowing(void);
void end_borrowing(bool was_collecting);

/* Python gives a class a new version whenever it or a base changes. 0 means none. */
static inline int traits_of(PyObject *object)
{
    unsigned int version = Py_TYPE(object)->tp_version_tag;
    const KnownClass *known = &known_classes[version % KNOWN_CLASSES];
    return RARELY(!version || known->version != version) ? study_class(Py_TYPE(object))
                                                         : known->traits;
}

/* The slot holds NULL if it was never set or was deleted. */
static inline PyObject **slot(PyObject *actor, Slot which)
{
    Py_ssize_t offset = (int)which < FIXED_SLOTS ? fixed_offset(which) : slot_offsets[which];
    return (PyObject **)((char *)actor + offset);
}

/* 1, 0, or -1 for an exception. It may run Python code. */
static inline int is_alive(PyObject *actor)
{
    if ((traits_of(actor) & ORDINARY_BOX) && *slot(actor, ALIVE) == Py_True) {
        return 1;
    }
    PyObject *alive = PyObject_GetAttr(actor, names.alive);
    int truth = alive == NULL ? -1 : PyObject_IsTrue(alive);
    Py_XDECREF(alive);
    return truth;
}

/* A group's dict of actors, borrowed, or NULL if the group is not ordinary. */
static inline PyObject *actors_of(PyObject *group)
{
    PyObject *actors = traits_of(group) & ORDINARY_GROUP ? *slot(group, ACTORS) : NULL;
    return actors != NULL && PyDict_CheckExact(actors) ? actors : NULL;
}

/* Reads an int of one digit, which is any below a billion, with no call. */
static inline bool read_small_int(PyLongObject *value, double *number)
{
#if PY_VERSION_HEX >= 0x030C0000
    if (!PyUnstable_Long_IsCompact(value)) {
        return false;
    }
    *number = (double)PyUnstable_Long_CompactValue(value);
#else
    if (Py_ABS(Py_SIZE(value)) > 1) {
        return false;
    }
    *number = (double)(Py_SIZE(value) * (Py_ssize_t)value->ob_digit[0]);
#endif
    return true;
}

static inline Py_ALWAYS_INLINE bool read_number(PyObject *value, double *number)
{
    if (RARELY(value == NULL)) {
        return false;
    }
    if (!PyFloat_CheckExact(value)) {
        if (!PyLong_CheckExact(value)) {
            return false;
        }
        if (read_small_int((PyLongObject *)value, number)) {
            return true;
        }
        *number = large_int_value(value);
    } else {
        *number = PyFloat_AS_DOUBLE(value);
    }
    return !RARELY(!(fabs(*number) <= LARGEST));
}

static inline Py_ALWAYS_INLINE bool read_slot(PyObject *actor, Slot which, double *number)
{
    return read_number(*slot(actor, which), number);
}

static inline Py_ALWAYS_INLINE bool read_box(PyObject *actor, Box *box)
{
    int traits = traits_of(actor);
    box->is_circle = traits & CIRCLE;
    box->is_turned = traits & TURNED;
    bool done = (traits & ORDINARY_BOX) && read_slot(actor, X, &box->x)
        && read_slot(actor, Y, &box->y) && read_slot(actor, W, &box->w)
        && read_slot(actor, H, &box->h);
    if (RARELY(traits & TURNED) && done) {
        /* As culling_size, in turned_box.py. */
        box->w = box->h = sqrt(box->w * box->w + box->h * box->h) + 0x1p-10;
    }
    return done;
}

static inline bool is_upright_and_ordinary(PyObject *actor)
{
    return (traits_of(actor) & (ORDINARY_BOX | TURNED)) == ORDINARY_BOX;
}

/* Reads an (x, y) tuple. */
static inline bool read_point(PyObject *value, Point *point)
{
    return value != NULL && PyTuple_CheckExact(value) && PyTuple_GET_SIZE(value) == 2
        && read_number(PyTuple_GET_ITEM(value, 0), &point->x)
        && read_number(PyTuple_GET_ITEM(value, 1), &point->y);
}

/* Reads an actor's centre, or an (x, y) tuple. */
static inline bool read_target(PyObject *target, Point *point)
{
    return traits_of(target) & ORDINARY_BOX
        ? read_slot(target, X, &point->x) && read_slot(target, Y, &point->y)
        : read_point(target, point);
}

/* Reads a bool, or a number that is used as one. */
static inline bool read_truth(PyObject *value, bool *truth)
{
    double number = value == Py_True;
    bool is_known = value == Py_True || value == Py_False || read_number(value, &number);
    *truth = number != 0.0;
    return is_known;
}

/* The values of WAS_PUSHED, besides None, as actors.py names them. */
#define SINCE_LAST_MOVE Py_True
#define BEFORE_LAST_MOVE Py_False

/* Thousands of actors do not fit in the processor's cache, and waiting for them is most of a
 * loop's time. So at each step a loop asks for one actor far ahead, and for the values in
 * `wanted`, a set of slots, of one that has since arrived. */
#define SLOT_BIT(which) (1u << (which))
typedef enum { FORWARD = 1, BACKWARD = -1 } Heading;
enum { FEW_ENOUGH_TO_CACHE = 2500, ACTORS_AHEAD = 32, VALUES_AHEAD = 12 };

static inline Py_ALWAYS_INLINE void fetch_ahead(PyObject *const *actors, size_t count, size_t i,
                                                Heading heading, unsigned int wanted)
{
    if (count <= FEW_ENOUGH_TO_CACHE || i + (size_t)(heading * ACTORS_AHEAD) >= count) {
        return;
    }
    PyObject *later = (actors + i)[heading * ACTORS_AHEAD];
    PyObject *soon = (actors + i)[heading * VALUES_AHEAD];
    bool has_slots = traits_of(soon) & ORDINARY_BOX;
    PREFETCH(later);
#ifdef __GNUC__
#pragma GCC unroll 32
#endif
    for (int which = 0; which < ACTORS; which++) {
        if (wanted & SLOT_BIT(which)) {
            PREFETCH(slot(later, which));
            if (has_slots) {
                /* Every other float lies across two of the cache's lines. */
                PREFETCH(*slot(soon, which));
                PREFETCH((char *)*slot(soon, which) + offsetof(PyFloatObject, ob_fval));
            }
        }
    }
}

/* Takes over the reference to `value`. */
static inline void replace(PyObject **place, PyObject *value)
{
    PyObject *old = *place;
    *place = value;
    if (RARELY(old != NULL && Py_REFCNT(old) == 1 && !PyFloat_CheckExact(old))) {
        release_later(old);
    } else {
        Py_XDECREF(old);
    }
}

static inline void share(PyObject **place, PyObject *value)
{
    if (*place != value) {
        replace(place, Py_NewRef(value));
    }
}

/* A float that nobody else holds can be given a new value, which saves making another. */
static inline bool is_reusable(PyObject *value)
{
    return value != NULL && PyFloat_CheckExact(value) && Py_REFCNT(value) == 1;
}

/* False means that memory ran out. */
static inline bool write_float(PyObject **place, double number)
{
    if (is_reusable(*place)) {
        ((PyFloatObject *)*place)->ob_fval = number;
        return true;
    }
    PyObject *value = PyFloat_FromDouble(number);
    if (value != NULL) {
        replace(place, value);
    }
    return value != NULL;
}

#endif
