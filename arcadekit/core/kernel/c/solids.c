/* The methods of Solid, in ../solids.py. */
#include "terrain.h"

/* How far its top rises for each pixel to the right. */
double grade_of(const Solid *solid)
{
    if (!solid->has_corners) {
        return 0.0;
    }
    return (solid->corners[TOP_RIGHT] - solid->corners[TOP_LEFT])
        / (solid->box[RIGHT] - solid->box[LEFT]);
}

/* Its bottom and top at x, or at its nearer side. */
Span heights_at(const Solid *solid, double x)
{
    if (!solid->has_corners) {
        return (Span){solid->box[BOTTOM], solid->box[TOP]};
    }
    const double *corners = solid->corners;
    double portion = (x - solid->box[LEFT]) / (solid->box[RIGHT] - solid->box[LEFT]);
    portion = portion < 0.0 ? 0.0 : portion > 1.0 ? 1.0 : portion;
    return (Span){
        corners[BOTTOM_LEFT] + (corners[BOTTOM_RIGHT] - corners[BOTTOM_LEFT]) * portion,
        corners[TOP_LEFT] + (corners[TOP_RIGHT] - corners[TOP_LEFT]) * portion,
    };
}

/* Where it starts and ends on `axis`, in the band from low to high on the other axis.
 * False if it is not in that band. */
bool span_of(const Solid *solid, int axis, double low, double high, Span *span)
{
    if (!solid->has_corners) {
        *span = (Span){solid->box[axis], solid->box[axis + 2]};
        return true;
    }
    if (axis == 1) {
        Span one = heights_at(solid, low), other = heights_at(solid, high);
        *span = (Span){least(one.low, other.low), most(one.high, other.high)};
        return true;
    }
    const double *corners = solid->corners;
    const double depths[2][2] = {
        {corners[TOP_LEFT] - low, corners[TOP_RIGHT] - low},
        {high - corners[BOTTOM_LEFT], high - corners[BOTTOM_RIGHT]},
    };
    Span inside = {0.0, 1.0};
    if (!clip(&inside, depths[0][0], depths[0][1]) || !clip(&inside, depths[1][0], depths[1][1])) {
        return false;
    }
    double left = solid->box[LEFT], width = solid->box[RIGHT] - left;
    *span = (Span){left + inside.low * width, left + inside.high * width};
    return inside.low <= inside.high;
}

/* Whether it is on the line from low to high along `axis`, at `at` on the other axis. */
bool lies_across(const Solid *solid, int axis, double low, double high, double at)
{
    Span span;
    return solid->box[1 - axis] <= at && at < solid->box[3 - axis]
        && span_of(solid, axis, at, at, &span) && span.low < high && span.high > low;
}
