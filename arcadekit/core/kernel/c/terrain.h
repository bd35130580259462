/* A map's solids, and a box that moves among them. */
#ifndef TERRAIN_H
#define TERRAIN_H

#include "slots.h"

/* Boxes that overlap by less than this only share an edge, so rounding cannot snag on a seam. */
#define SKIN 0.001
#define MAX_GRADE 2.001
enum { MAX_STEPS = 1000 };

/* The low side on an axis is box[axis], and the high side is box[axis + 2]. */
enum { LEFT, BOTTOM, RIGHT, TOP };
enum { BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT };

typedef struct {
    double box[4], corners[4];
    PyObject *actor; /* Borrowed, or NULL for one of the map's own. */
    bool is_ledge, has_corners;
} Solid;

typedef struct {
    double low, high;
} Span;

typedef enum { STILL, MOVING, IGNORED } BlockState;

typedef struct {
    Solid solid;
    double centre[2], size[2], speed[2];
    int64_t key; /* Of the map's solid that it stands in for, or NO_KEY. */
    BlockState state;
    bool has_pushed;
} Block;
#define NO_KEY INT64_MIN

/* Some of a terrain's `found` solids. */
typedef struct {
    size_t first, count;
} Range;

enum { FEW_SOLIDS = 32, FEW_BLOCKS = 48 };

/* A terrain as one job reads it. Whatever goes wrong sets `must_decline`, and the job checks that
 * before it changes anything. */
typedef struct {
    PyObject *layers, *object_grids, *changes, *map_identity;
    double columns, rows, cell_w, cell_h;
    bool has_slopes, fills_cells, must_decline, has_stand_ins;
    /* A stack of solids. Each search adds to its end. */
    Solid *found;
    size_t count, capacity;
    Block *blocks;
    size_t block_count;
    int64_t own_key; /* Of the solid that the moving actor itself was made from. */
    Solid few_solids[FEW_SOLIDS];
    Block few_blocks[FEW_BLOCKS];
} Terrain;

/* terrain.c */

bool open_terrain(PyObject *tuple, Terrain *terrain);
bool read_block(Terrain *terrain, PyObject *actor, Block *block);
bool read_blocks(Terrain *terrain, PyObject *list);
void close_terrain(Terrain *terrain);
Range find_near(Terrain *terrain, double left, double bottom, double right, double top);
void add_solid(Terrain *terrain, const Solid *solid);

/* solids.c */

double grade_of(const Solid *solid);
Span heights_at(const Solid *solid, double x);
bool span_of(const Solid *solid, int axis, double low, double high, Span *span);
bool lies_across(const Solid *solid, int axis, double low, double high, double at);

/* Cuts off the part of a line, from 0 to 1, where a depth that changes evenly along it is negative.
 * False if that is all of it. */
static inline bool clip(Span *inside, double at_start, double at_end)
{
    if (at_start < 0 && at_end < 0) {
        return false;
    }
    if (at_start < 0) {
        inside->low = most(inside->low, at_start / (at_start - at_end));
    } else if (at_end < 0) {
        inside->high = least(inside->high, at_start / (at_start - at_end));
    }
    return true;
}

/* sighting.c */

bool covers(Terrain *terrain, double x, double y);

/* moving_box.c */

typedef struct {
    Terrain *terrain;
    double centre[2], half[2], kerb;
    bool drops;
} MovingBox;

Range probe(MovingBox *box, int axis, double *goal);
Range sweep(MovingBox *box, int axis, double goal);
Range floor_under(MovingBox *box);
Range climb(MovingBox *box, double goal);
bool any_has_grade(const Terrain *terrain, Range solids);

/* blocks.c */

typedef struct {
    double time;  /* When in the tick the block met the box, from 0 to 1. */
    double sign;  /* The way that it pushes along the axis: 1 or -1. */
    double flush; /* Where the centre of the pushed box touches the block. */
    int axis;
} Push;

bool overlaps(const double centre[2], const double half[2], const Block *block, double ticks_ago);
bool is_under(const double centre[2], const double half[2], const Block *block);
bool push_of(const Block *block, const double start[2], const MovingBox *box, Push *push);

#endif
