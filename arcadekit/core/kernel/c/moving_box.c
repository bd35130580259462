/* A box that moves along one axis at a time, and stops at solids however thin they are. */
#include "terrain.h"

/* Whether the solid's near end is low enough for the box to step onto. */
static bool starts_low(const MovingBox *box, const Solid *solid, double sign)
{
    double top = heights_at(solid, solid->box[sign > 0 ? LEFT : RIGHT]).high;
    return top <= box->centre[1] - box->half[1] + box->kerb;
}

static bool is_ramp(const MovingBox *box, const Solid *solid, double sign)
{
    double rise = grade_of(solid) * sign;
    return 0 < rise && rise <= MAX_GRADE && starts_low(box, solid, sign);
}

/* Brings `goal` in to where a sweep would stop, and returns the solids that would stop it. */
Range probe(MovingBox *box, int axis, double *goal)
{
    Terrain *terrain = box->terrain;
    const double *centre = box->centre, *half = box->half;
    int other = 1 - axis;
    double here = centre[axis], sign = *goal > here ? 1.0 : -1.0, low[2], high[2];
    Span band = {centre[other] - half[other], centre[other] + half[other]};
    low[axis] = least(here, *goal) - half[axis] - SKIN;
    high[axis] = most(here, *goal) + half[axis] + SKIN;
    /* A box thinner than SKIN is widened instead, or it would slip between two tiles. */
    double skin = half[other] > SKIN ? SKIN : -SKIN;
    low[other] = band.low + skin;
    high[other] = band.high - skin;

    Range stops = {find_near(terrain, low[0], low[1], high[0], high[1]).first, 0};
    for (size_t i = 0; i < terrain->block_count; i++) {
        const Block *block = &terrain->blocks[i];
        if (block->solid.box[other] < high[other] && block->solid.box[other + 2] > low[other]
            && block->state == STILL) {
            add_solid(terrain, &block->solid);
        }
    }
    /* Those that stop it are gathered at the start of the range, and the rest are dropped. */
    for (size_t i = stops.first; i < terrain->count; i++) {
        const Solid *solid = &terrain->found[i];
        Span span;
        if (solid->box[other] >= high[other] || solid->box[other + 2] <= low[other]
            || (solid->is_ledge && (box->drops || !(axis ? sign < 0 : is_ramp(box, solid, sign))))
            || !span_of(solid, axis, band.low, band.high, &span)) {
            continue;
        }
        double stop = sign > 0 ? span.low - half[axis] : span.high + half[axis];
        /* The box is free to leave a solid that it starts inside. */
        if ((stop - here) * sign >= -SKIN && (*goal - stop) * sign >= 0) {
            stops.count = stop == *goal ? stops.count + 1 : 1;
            terrain->found[stops.first + stops.count - 1] = *solid;
            *goal = stop;
        }
    }
    terrain->count = stops.first + stops.count;
    return stops;
}

Range sweep(MovingBox *box, int axis, double goal)
{
    Range stops = probe(box, axis, &goal);
    box->centre[axis] = goal;
    return stops;
}

Range floor_under(MovingBox *box)
{
    double goal = box->centre[1] - 2 * SKIN;
    return probe(box, 1, &goal);
}

bool any_has_grade(const Terrain *terrain, Range solids)
{
    for (size_t i = solids.first; i < solids.first + solids.count; i++) {
        if (grade_of(&terrain->found[i]) != 0.0) {
            return true;
        }
    }
    return false;
}

static bool can_climb(MovingBox *box, Range stops, double sign)
{
    bool all_are_ramps = true, all_are_kerbs = true;
    for (size_t i = stops.first; i < stops.first + stops.count; i++) {
        const Solid *solid = &box->terrain->found[i];
        all_are_ramps &= is_ramp(box, solid, sign);
        all_are_kerbs &= fabs(grade_of(solid)) <= MAX_GRADE && starts_low(box, solid, sign);
    }
    if (all_are_ramps || !all_are_kerbs) {
        return all_are_ramps;
    }
    return any_has_grade(box->terrain, stops) || any_has_grade(box->terrain, floor_under(box));
}

/* Sweeps across, going up any slopes on the way. */
Range climb(MovingBox *box, double goal)
{
    double sign = goal > box->centre[0] ? 1.0 : -1.0;
    Range stops = sweep(box, 0, goal);
    for (int step = 0; step < MAX_STEPS && stops.count && can_climb(box, stops, sign); step++) {
        double x = box->centre[0], y = box->centre[1], height = -HUGE_VAL;
        if (x == goal) {
            return (Range){0, 0};
        }
        for (size_t i = stops.first; i < stops.first + stops.count; i++) {
            const Solid *solid = &box->terrain->found[i];
            height = most(height, heights_at(solid, x + sign * box->half[0]).high);
            height = most(height, heights_at(solid, goal + sign * box->half[0]).high);
        }
        box->terrain->count = stops.first;
        sweep(box, 1, height + box->half[1] + 4 * SKIN);
        box->terrain->count = stops.first;
        stops = sweep(box, 0, goal);
        sweep(box, 1, y);
        if (fabs(box->centre[0] - x) < SKIN) {
            break;
        }
    }
    return stops;
}
