/* The compiled kernel. Each file does what the Python file of the same name does, in ../plain or
 * in the folder above.
 *
 * Two rules keep it safe, and keep its results those of the plain kernel:
 *
 * - It works only on ordinary actors and ordinary numbers (see slots.h). On meeting anything
 *   else, or running short of scratch memory, a job declines before it has changed anything,
 *   and the plain kernel does the call instead. So every error comes from Python.
 * - No Python code runs while it holds borrowed actors: see begin_borrowing.
 *
 * A turned box is culled here as an upright square that holds it at any angle. The few pairs that
 * get through go to the plain kernel, once this one owns its references to them.
 */
#ifndef KERNEL_H
#define KERNEL_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Each step must round to a double as Python's does: no shortcuts, and no fused multiply-add. */
#if defined(__FAST_MATH__) || FLT_EVAL_METHOD == 2
#error "this compiler's arithmetic would not match Python's"
#endif
#ifdef _MSC_VER
#pragma fp_contract(off)
#endif

/* A job takes the plain function's arguments, already counted. It returns a new reference,
 * NULL with an exception set, or DECLINED, which is not a reference. */
typedef PyObject *Job(PyObject *const *args);
#define DECLINED Py_NotImplemented

Job move, hits, pairs, swept_hits, swept_pairs, nearest, within, chase, separate;
Job collide, is_solid, can_see, spread;
Job living, aim, touches, sine, cosine, direction;
Job pack_boxes, remember_places, images_of, pack_places, pack_styles, paint_quads;

/* module.c */

enum { SIDES_FIELDS = 6 };

typedef struct {
    PyObject *after_move, *alive, *token, *wrap;
    PyObject *sides_fields[SIDES_FIELDS]; /* left, right, bottom, top, crushed and blocks */
} Names;
extern Names names;
extern PyObject *plain;
extern PyTypeObject *sides_class;

PyObject *call_plain(const char *function, PyObject *const *args, size_t count);

/* gathering.c */

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, w, h;
    uint32_t index; /* Its actor's place in the group. */
    bool is_circle, is_turned;
} Box;

enum { SMALL_CROWD = 32 };

/* A group's actors, borrowed, and their boxes if those were asked for. */
typedef struct {
    size_t count;
    PyObject **actors;
    Box *boxes;
    bool has_turned;
    /* For a few actors, asking for memory would take as long as the job. */
    PyObject *few_actors[SMALL_CROWD];
    Box few_boxes[SMALL_CROWD];
} Crowd;

void begin_crowd(Crowd *crowd);
bool gather_actors(PyObject *dict, Crowd *crowd);
bool gather_boxes(PyObject *dict, Crowd *crowd);
void free_crowd(Crowd *crowd);

/* culling.c */

typedef struct {
    uint32_t mine, theirs;
} Pair;

typedef struct {
    Pair *pairs;
    size_t count, capacity, box_tests;
} Found;

bool overlapping_pairs(const Box *mine, size_t m, const Box *theirs, size_t n, Found *found);

/* ordering.c */

bool grow(Found *found, size_t more);
void keep_each_once(Found *found);
bool sort_pairs(Found *found, size_t m, size_t n);

static inline bool make_room(Found *found, size_t more)
{
    return found->capacity - found->count >= more || grow(found, more);
}

/* touching.c */

bool corners_meet(const Box *a, const Box *b);
bool touching_pairs(const Crowd *mine, const Crowd *theirs, Found *found);
int really_touch(PyObject *a, PyObject *b);
bool can_count_box_tests(PyObject *group);
bool count_box_tests(PyObject *group, size_t more);

/* living.c */

bool prepare_living(void);

/* pairing.c */

extern PyTypeObject PairsType;

static inline bool are_level(const Box *a, const Box *b)
{
    return fabs(a->y - b->y) * 2.0 < a->h + b->h;
}

static inline bool are_abreast(const Box *a, const Box *b)
{
    return fabs(a->x - b->x) * 2.0 < a->w + b->w;
}

/* These pick as Python's min and max do. */
static inline double least(double a, double b) { return b < a ? b : a; }
static inline double most(double a, double b) { return b > a ? b : a; }

/* Every shape is a box with rounded corners. This is their diameter. */
static inline double rounding(const Box *box)
{
    return box->is_circle ? least(box->w, box->h) : 0.0;
}

#endif
