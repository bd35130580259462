/* Retraces an actor's move, so that it stops at what is solid and slides along it. */
#include "terrain.h"

/* One tick of one actor: a ride on a block, its own move, and then the blocks' pushes. */
typedef struct {
    Terrain terrain;
    MovingBox box;
    Block actor;
    double start[2], move[2], nudge_left;
    bool is_in_ledge, has_moving_blocks;
    int sides;     /* The side_bit of each side that was hit. */
    PyObject *hit; /* A list of the blocks that were hit, or NULL for none. */
} Slide;

/* The bits of left, right, bottom and top, from the lowest. */
static inline int side_bit(int axis, double sign)
{
    return sign == 0.0 ? 0 : 1 << (2 * axis + (sign > 0));
}

static void note_block(Slide *self, PyObject *block)
{
    if ((self->hit == NULL && !(self->hit = PyList_New(0)))
        || PyList_Append(self->hit, block) < 0) {
        PyErr_Clear();
        self->terrain.must_decline = true;
    }
}

static void note(Slide *self, int axis, double sign, Range stops)
{
    for (size_t i = stops.first; i < stops.first + stops.count; i++) {
        self->sides |= side_bit(axis, sign);
        if (self->terrain.found[i].actor != NULL) {
            note_block(self, self->terrain.found[i].actor);
        }
    }
}

/* Puts the actor on top of any block that the rules raised into it by setting its y. */
static void lift(Slide *self)
{
    double top = -HUGE_VAL;
    for (size_t i = 0; i < self->terrain.block_count; i++) {
        Block *block = &self->terrain.blocks[i];
        if (block->state == STILL && block->solid.box[TOP] <= self->start[1]
            && overlaps(self->start, self->box.half, block, 0)
            && !(block->solid.is_ledge && self->is_in_ledge)) {
            block->has_pushed = true;
            top = most(top, block->solid.box[TOP]);
        }
    }
    if (top > -HUGE_VAL) {
        note(self, 1, 1, sweep(&self->box, 1, top + self->box.half[1]));
    }
}

static void ride(Slide *self)
{
    MovingBox *box = &self->box;
    for (size_t i = 0; i < self->terrain.block_count; i++) {
        const Block *block = &self->terrain.blocks[i];
        if (block->state == MOVING && is_under(self->start, box->half, block)) {
            if (block->speed[0] != 0.0) {
                sweep(box, 0, box->centre[0] + block->speed[0]);
            }
            if (block->speed[1] < 0 && self->move[1] <= 0) {
                sweep(box, 1, box->centre[1] + block->speed[1]);
            }
            return;
        }
    }
}

static Range go(Slide *self, int axis, double goal)
{
    return axis == 0 && self->terrain.has_slopes ? climb(&self->box, goal)
                                                 : sweep(&self->box, axis, goal);
}

/* Steps aside, if a small step clears what stopped the box. Returns what stops it then. */
static Range slip_round(Slide *self, int axis, double goal, Range stops)
{
    MovingBox *box = &self->box, before = *box;
    int other = 1 - axis;
    double below = HUGE_VAL, above = -HUGE_VAL, here = box->centre[other];
    for (size_t i = stops.first; i < stops.first + stops.count; i++) {
        const Solid *solid = &self->terrain.found[i];
        if (solid->is_ledge || solid->has_corners) {
            return stops;
        }
        below = least(below, solid->box[other]);
        above = most(above, solid->box[other + 2]);
    }
    below -= box->half[other];
    above += box->half[other];
    double aside = here - below <= above - here ? below : above, shift = aside - here;
    if (fabs(shift) > self->nudge_left || shift * self->move[other] < 0) {
        return stops;
    }
    sweep(box, other, aside);
    Range new_stops = sweep(box, axis, goal);
    if (new_stops.count && fabs(box->centre[axis] - before.centre[axis]) < SKIN) {
        *box = before;
        return stops;
    }
    self->nudge_left -= fabs(shift);
    return new_stops;
}

/* Goes across and then up or down, in short steps that keep close to the diagonal. */
static void own_move(Slide *self, double stride)
{
    MovingBox *box = &self->box;
    const double *move = self->move;
    double start[2] = {box->centre[0], box->centre[1]};
    bool may_be_on_slope = self->terrain.has_slopes && move[0] != 0.0 && move[1] < 0;
    Range underfoot = may_be_on_slope ? floor_under(box) : (Range){0, 0};
    double steps = most(1.0, least(MAX_STEPS, ceil(least(fabs(move[0]), fabs(move[1])) / stride)));
    Range stops[2] = {{0, 0}, {0, 0}};
    for (double step = 1.0; step <= steps; step++) {
        for (int axis = 0; axis < 2; axis++) {
            if (move[axis] == 0.0 || stops[axis].count) {
                continue;
            }
            double goal = start[axis] + move[axis] * step / steps, before = box->centre[1 - axis];
            stops[axis] = go(self, axis, goal);
            if (stops[axis].count && self->nudge_left > 0) {
                stops[axis] = slip_round(self, axis, goal, stops[axis]);
            }
            /* A slope or a nudge shifts the rest of the move on the other axis. */
            start[1 - axis] += box->centre[1 - axis] - before;
        }
    }
    if (underfoot.count) {
        /* Keep to the ground on the way down a slope, rather than skip down it. */
        double y = box->centre[1] - (fabs(box->centre[0] - start[0]) * MAX_GRADE + 2 * SKIN);
        Range ground = probe(box, 1, &y);
        if (ground.count
            && (any_has_grade(&self->terrain, underfoot)
                || any_has_grade(&self->terrain, ground))) {
            box->centre[1] = y;
            stops[1] = ground;
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        if (stops[axis].count) {
            note(self, axis, move[axis], stops[axis]);
        } else if (start[axis] == self->start[axis]) {
            /* Retracing has rounding errors, and a move that met nothing must not change. */
            box->centre[axis] = self->actor.centre[axis];
        }
    }
}

/* Lets the first moving block to meet the box push it. False if none meets it. */
static bool give_way(Slide *self)
{
    Block *blocks = self->terrain.blocks, *end = blocks + self->terrain.block_count;
    Push first = {.time = HUGE_VAL}, push = {0};
    for (Block *block = blocks; block < end; block++) {
        if (block->state == MOVING && push_of(block, self->start, &self->box, &push)
            && push.time < first.time) {
            first = push;
        }
    }
    if (first.time == HUGE_VAL) {
        return false;
    }
    for (Block *block = blocks; block < end; block++) {
        if (block->state == MOVING && push_of(block, self->start, &self->box, &push)
            && push.axis == first.axis && push.flush == first.flush) {
            block->state = IGNORED;
            block->has_pushed = true;
            note_block(self, block->solid.actor);
        }
    }
    self->sides |= side_bit(first.axis, -first.sign);
    note(self, first.axis, first.sign, go(self, first.axis, first.flush));
    return true;
}

static bool read_actor(Slide *self, PyObject *actor)
{
    if (!read_block(&self->terrain, actor, &self->actor) || *slot(actor, WAS_PUSHED) == NULL
        || !read_truth(*slot(actor, IS_IN_LEDGE), &self->is_in_ledge)) {
        return false;
    }
    self->terrain.own_key = self->actor.key;
    for (int axis = 0; axis < 2; axis++) {
        double push;
        self->move[axis] = self->actor.speed[axis];
        if (*slot(actor, WAS_PUSHED) != Py_None) {
            if (!read_slot(actor, PUSH_X + axis, &push)) {
                return false;
            }
            self->move[axis] += push;
        }
        self->box.centre[axis] = self->start[axis] = self->actor.centre[axis] - self->move[axis];
        self->box.half[axis] = self->actor.size[axis] / 2;
    }
    return true;
}

static void sort_blocks(Slide *self)
{
    for (size_t i = 0; i < self->terrain.block_count; i++) {
        Block *block = &self->terrain.blocks[i];
        if (block->solid.actor == self->actor.solid.actor
            || (block->solid.is_ledge && self->box.drops)) {
            block->state = IGNORED;
        } else if ((block->speed[0] != 0.0 || block->speed[1] != 0.0)
                   && !overlaps(self->start, self->box.half, block, 1)) {
            block->state = MOVING;
            self->has_moving_blocks = true;
        }
    }
}

static void retrace(Slide *self, bool carry)
{
    double tile = least(self->terrain.cell_w, self->terrain.cell_h);
    self->box.terrain = &self->terrain;
    self->box.kerb = tile / 8;
    self->has_moving_blocks = false;
    sort_blocks(self);
    if (self->move[1] < 0) {
        lift(self);
    }
    if (carry) {
        ride(self);
    }
    own_move(self, tile / 4);
    while (self->has_moving_blocks && give_way(self)) {
    }
}

/* Sides is a frozen dataclass. Setting its slots directly spares a call to its Python __init__. */
static PyObject *new_sides(int sides, PyObject *hit, bool crushed)
{
    PyObject *blocks = hit == NULL ? PyTuple_New(0) : PyList_AsTuple(hit);
    PyObject *made = blocks == NULL ? NULL : sides_class->tp_alloc(sides_class, 0);
    const bool truths[] = {sides & 1, sides & 2, sides & 4, sides & 8, crushed};
    for (size_t i = 0; made != NULL && i < SIDES_FIELDS; i++) {
        PyObject *value = i == SIDES_FIELDS - 1 ? blocks : truths[i] ? Py_True : Py_False;
        if (PyObject_GenericSetAttr(made, names.sides_fields[i], value) < 0) {
            Py_CLEAR(made);
        }
    }
    Py_XDECREF(blocks);
    return made;
}

static PyObject *sides_of(int sides, PyObject *hit, bool crushed)
{
    /* A Sides cannot be changed, so the sixteen that name no block are made only once. */
    static PyObject *common[16];
    if (hit != NULL || crushed) {
        return new_sides(sides, hit, crushed);
    }
    if (common[sides] == NULL) {
        common[sides] = new_sides(sides, NULL, false);
    }
    return Py_XNewRef(common[sides]);
}

/* Python's arithmetic does this, so that an int times an int stays an int. */
static bool rebound(PyObject **speed, PyObject *bounce)
{
    if (!PyObject_IsTrue(bounce)) {
        return write_float(speed, 0.0);
    }
    PyObject *reversed = PyNumber_Negative(*speed);
    PyObject *value = reversed == NULL ? NULL : PyNumber_Multiply(reversed, bounce);
    Py_XDECREF(reversed);
    if (value != NULL) {
        replace(speed, value);
    }
    return value != NULL;
}

/* Gives the actor its new place and speed. */
static PyObject *finish(Slide *self, PyObject *actor, PyObject *bounce)
{
    const double *now = self->box.centre, *was = self->actor.centre;
    if (now[0] != was[0] || now[1] != was[1]) {
        PyObject *set_back = Py_BuildValue("dd", now[0] - was[0], now[1] - was[1]);
        if (set_back == NULL) {
            return NULL;
        }
        replace(slot(actor, WAS_SET_BACK), set_back);
    }
    for (int axis = 0; axis < 2; axis++) {
        bool is_stopped = self->sides & (side_bit(axis, 1) | side_bit(axis, -1));
        bool was_heading_in = self->sides & side_bit(axis, self->actor.speed[axis]);
        /* An int stays an int on an axis where nothing was met. */
        bool is_set = is_stopped || now[axis] != was[axis];
        if ((is_set && !write_float(slot(actor, X + axis), now[axis]))
            || (was_heading_in && !rebound(slot(actor, VX + axis), bounce))) {
            return NULL;
        }
    }
    bool is_in_ledge = false, crushed = false;
    for (size_t i = 0; i < self->terrain.block_count; i++) {
        const Block *block = &self->terrain.blocks[i];
        if ((block->solid.is_ledge || block->has_pushed) && block->solid.actor != actor
            && overlaps(now, self->box.half, block, 0)) {
            is_in_ledge |= block->solid.is_ledge;
            crushed |= !block->solid.is_ledge;
        }
    }
    share(slot(actor, WAS_PUSHED), Py_None);
    share(slot(actor, IS_IN_LEDGE), is_in_ledge ? Py_True : Py_False);
    return sides_of(self->sides, self->hit, crushed);
}

/* It takes (terrain, actor, blocks, carry, bounce, drop, nudge). */
PyObject *collide(PyObject *const *args)
{
    Slide self;
    self.sides = 0;
    self.hit = NULL;
    PyObject *result = DECLINED;
    bool carry;
    double bounce;
    if (open_terrain(args[0], &self.terrain) && read_actor(&self, args[1])
        && read_blocks(&self.terrain, args[2]) && read_truth(args[3], &carry)
        && read_number(args[4], &bounce) && read_truth(args[5], &self.box.drops)
        && read_number(args[6], &self.nudge_left)) {
        retrace(&self, carry);
        result = self.terrain.must_decline ? DECLINED : finish(&self, args[1], args[4]);
    }
    Py_XDECREF(self.hit);
    close_terrain(&self.terrain);
    return result;
}
