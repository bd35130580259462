/* Actors that are solid: doors, bricks, and platforms that move. */
#include "terrain.h"

bool overlaps(const double centre[2], const double half[2], const Block *block, double ticks_ago)
{
    for (int axis = 0; axis < 2; axis++) {
        double middle = block->centre[axis] - block->speed[axis] * ticks_ago;
        if (!(fabs(centre[axis] - middle) < half[axis] + block->size[axis] / 2 - SKIN)) {
            return false;
        }
    }
    return true;
}

/* Whether the box stood on the block before the block's move. */
bool is_under(const double centre[2], const double half[2], const Block *block)
{
    double top = block->centre[1] - block->speed[1] + block->size[1] / 2;
    return fabs(centre[1] - half[1] - top) <= 2 * SKIN
        && fabs(centre[0] - block->centre[0] + block->speed[0])
               < half[0] + block->size[0] / 2 - SKIN;
}

/* Whether a block and a box met, as each made its move in a straight line, and if so where. */
bool push_of(const Block *block, const double start[2], const MovingBox *box, Push *push)
{
    bool has_moved = false;
    double parted = HUGE_VAL;
    for (int axis = 0; axis < 2; axis++) {
        double gap = start[axis] - block->centre[axis] + block->speed[axis];
        double reach = box->half[axis] + block->size[axis] / 2 - SKIN;
        double step = box->centre[axis] - start[axis] - block->speed[axis];
        if (step == 0.0) {
            if (fabs(gap) >= reach) {
                return false;
            }
            continue;
        }
        double sign = step < 0 ? 1.0 : -1.0, met = (sign * reach - gap) / step;
        parted = least(parted, (-sign * reach - gap) / step);
        if (!has_moved || met >= push->time) {
            double face = block->centre[axis] + sign * block->size[axis] / 2;
            *push = (Push){met, sign, face + sign * box->half[axis], axis};
        }
        has_moved = true;
    }
    return has_moved && 0 <= push->time && push->time <= 1 && push->time < parted
        && (!block->solid.is_ledge || (push->axis == 1 && push->sign > 0));
}
