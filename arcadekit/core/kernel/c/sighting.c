/* What is solid at a point, and along a line. */
#include "terrain.h"

/* Added round each stretch of a line, so that the cells which it only grazes are searched too. */
#define MARGIN 0x1p-10

bool covers(Terrain *terrain, double x, double y)
{
    Range near = find_near(terrain, x, y, x, y);
    terrain->count = near.first;
    for (size_t i = near.first; i < near.first + near.count; i++) {
        const Solid *solid = &terrain->found[i];
        Span heights = heights_at(solid, x);
        if (solid->box[LEFT] <= x && x < solid->box[RIGHT]
            && heights.low <= y && y < heights.high) {
            return true;
        }
    }
    return false;
}

PyObject *is_solid(PyObject *const *args)
{
    Terrain terrain;
    double x, y;
    bool done = open_terrain(args[0], &terrain) && read_number(args[1], &x)
        && read_number(args[2], &y);
    bool is_covered = done && covers(&terrain, x, y);
    close_terrain(&terrain);
    return done && !terrain.must_decline ? PyBool_FromLong(is_covered) : DECLINED;
}

/* How far a point is inside the solid's left, right, bottom and top. Outside is negative. */
static void measure_depths(const Solid *solid, Point point, double depths[4])
{
    const double *box = solid->box, *corners = solid->corners;
    double bottom = box[BOTTOM], top = box[TOP];
    if (solid->has_corners) {
        double portion = (point.x - box[LEFT]) / (box[RIGHT] - box[LEFT]);
        bottom = corners[BOTTOM_LEFT] + (corners[BOTTOM_RIGHT] - corners[BOTTOM_LEFT]) * portion;
        top = corners[TOP_LEFT] + (corners[TOP_RIGHT] - corners[TOP_LEFT]) * portion;
    }
    depths[0] = point.x - box[LEFT];
    depths[1] = box[RIGHT] - point.x;
    depths[2] = point.y - bottom;
    depths[3] = top - point.y;
}

/* Whether the line touches the solid anywhere but at the line's own ends. */
static bool hides(const Solid *solid, Point start, Point end)
{
    if (solid->is_ledge) {
        return false;
    }
    double at_start[4], at_end[4];
    measure_depths(solid, start, at_start);
    measure_depths(solid, end, at_end);
    Span inside = {0.0, 1.0};
    for (int side = 0; side < 4; side++) {
        if (!clip(&inside, at_start[side], at_end[side])) {
            return false;
        }
    }
    return inside.low <= inside.high && inside.low < 1.0 && inside.high > 0.0;
}

static bool is_clear(Terrain *terrain, Point start, Point end)
{
    double x = start.x, y = start.y, dx = end.x - x, dy = end.y - y;
    double length = most(fabs(dx) / terrain->cell_w, fabs(dy) / terrain->cell_h);
    double stretches = most(1.0, ceil(least(length, terrain->columns + terrain->rows)));
    for (double stretch = 0.0; stretch < stretches && !terrain->must_decline; stretch++) {
        double first = stretch / stretches, last = (stretch + 1) / stretches;
        terrain->count = 0;
        find_near(terrain, x + dx * first - MARGIN, y + least(dy * first, dy * last) - MARGIN,
                  x + dx * last + MARGIN, y + most(dy * first, dy * last) + MARGIN);
        for (size_t i = 0; i < terrain->count; i++) {
            if (hides(&terrain->found[i], start, end)) {
                return false;
            }
        }
    }
    return true;
}

PyObject *can_see(PyObject *const *args)
{
    Terrain terrain;
    Point one, other;
    PyObject *result = DECLINED;
    if (open_terrain(args[0], &terrain) && read_target(args[1], &one)
        && read_target(args[2], &other) && read_blocks(&terrain, args[3])) {
        bool is_reversed = other.x < one.x || (other.x == one.x && other.y < one.y);
        Point start = is_reversed ? other : one, end = is_reversed ? one : other;
        bool sees = true;
        for (size_t i = 0; sees && i < terrain.block_count; i++) {
            const Solid *block = &terrain.blocks[i].solid;
            sees = block->actor == args[1] || block->actor == args[2] || !hides(block, start, end);
        }
        sees = sees && is_clear(&terrain, start, end);
        result = terrain.must_decline ? DECLINED : PyBool_FromLong(sees);
    }
    close_terrain(&terrain);
    return result;
}
