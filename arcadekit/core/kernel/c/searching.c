/* A breadth-first search of a map's cells. ../plain/searching.py describes its arrays. */
#include "terrain.h"

enum { KNOWN = 1, CLOSED = 2, CUT_RIGHT = 4, CUT_ABOVE = 8 };

typedef struct {
    Terrain terrain;
    unsigned char *flags;
    int *search;
    int columns, count;
    bool wraps;
} Search;

static bool is_cut(Terrain *terrain, int axis, Point from, Point to)
{
    Range near = find_near(terrain, from.x, from.y, to.x, to.y);
    terrain->count = near.first;
    for (size_t i = near.first; i < near.first + near.count; i++) {
        const Solid *solid = &terrain->found[i];
        if (axis == 0 ? lies_across(solid, 0, from.x, to.x, from.y)
                      : lies_across(solid, 1, from.y, to.y, from.x)) {
            return true;
        }
    }
    return false;
}

static void fill_in_flags(Search *self, int cell)
{
    Terrain *terrain = &self->terrain;
    double column = cell % self->columns, row = cell / self->columns;
    double w = terrain->cell_w, h = terrain->cell_h;
    Point centre = {column * w + w / 2, row * h + h / 2};
    int found = KNOWN | (covers(terrain, centre.x, centre.y) ? CLOSED : 0);
    if (!terrain->fills_cells) {
        Point right = {(column + 1) * w + w / 2, centre.y};
        Point above = {centre.x, (row + 1) * h + h / 2};
        found |= is_cut(terrain, 0, centre, right) ? CUT_RIGHT : 0;
        found |= is_cut(terrain, 1, centre, above) ? CUT_ABOVE : 0;
    }
    if (!terrain->must_decline) {
        self->flags[cell] |= (unsigned char)found;
    }
}

static inline int flags_of(Search *self, int cell)
{
    if (RARELY(!(self->flags[cell] & KNOWN))) {
        fill_in_flags(self, cell);
    }
    return self->flags[cell];
}

/* The neighbour one way from `cell`, or -1 if that way is shut or the search has been there. */
static inline int new_neighbour(Search *self, int cell, int other, bool is_inside, int wrap,
                                int cut)
{
    if (!is_inside) {
        other += wrap;
    }
    bool is_open = self->search[other] < 0
        && (is_inside ? !(flags_of(self, Py_MIN(cell, other)) & cut) : self->wraps)
        && !(flags_of(self, other) & CLOSED);
    return is_open ? other : -1;
}

/* Each cell is visited whole or not at all, so the plain kernel can go on if this declines. */
static bool spread_until(Search *self, int wanted, double limit)
{
    int *search = self->search, columns = self->columns, count = self->count, end = 2 * count;
    int head = search[end], tail = search[end + 1];
    if (head < count || tail > end) {
        return false;
    }
    for (double last = head + limit; head < tail && head < last && search[wanted] < 0; head++) {
        int cell = search[head];
        if (cell < 0 || cell >= count || search[cell] < 0 || search[cell] >= count) {
            self->terrain.must_decline = true;
            break;
        }
        int column = cell % columns;
        const int others[] = {
            new_neighbour(self, cell, cell + columns, cell + columns < count, -count, CUT_ABOVE),
            new_neighbour(self, cell, cell - 1, column > 0, columns, CUT_RIGHT),
            new_neighbour(self, cell, cell - columns, cell >= columns, count, CUT_ABOVE),
            new_neighbour(self, cell, cell + 1, column + 1 < columns, -columns, CUT_RIGHT),
        };
        if (self->terrain.must_decline) {
            break;
        }
        for (int way = 0; way < 4; way++) {
            if (others[way] >= 0 && search[others[way]] < 0 && tail < end) {
                search[others[way]] = search[cell] + 1;
                search[tail++] = others[way];
            }
        }
    }
    search[end] = head;
    search[end + 1] = tail;
    return !self->terrain.must_decline;
}

PyObject *spread(PyObject *const *args)
{
    Search self;
    Py_buffer view;
    double wanted, limit;
    if (!open_terrain(args[0], &self.terrain) || !PyByteArray_CheckExact(args[1])
        || !read_number(args[3], &wanted) || !read_number(args[4], &limit)
        || !PyBool_Check(args[5])) {
        return DECLINED;
    }
    if (PyObject_GetBuffer(args[2], &view, PyBUF_WRITABLE) < 0) {
        return NULL;
    }
    double count = self.terrain.columns * self.terrain.rows;
    bool done = count < INT_MAX / 4 && (double)PyByteArray_GET_SIZE(args[1]) == count
        && (double)view.len == (2 * count + 2) * sizeof(int) && wanted >= 0 && wanted < count;
    if (done) {
        self.flags = (unsigned char *)PyByteArray_AS_STRING(args[1]);
        self.search = view.buf;
        self.columns = (int)self.terrain.columns;
        self.count = (int)count;
        self.wraps = args[5] == Py_True;
        done = spread_until(&self, (int)wanted, limit);
    }
    PyBuffer_Release(&view);
    close_terrain(&self.terrain);
    return done ? Py_NewRef(Py_None) : DECLINED;
}
