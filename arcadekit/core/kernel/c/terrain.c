/* Reads the tuples of ../terrain.py and ../solids.py, and finds the solids near a box. */
#include "terrain.h"

/* The fields of those tuples, in their order. */
enum { LAYERS, OBJECT_GRIDS, CHANGES, MAP_IDENTITY, COLUMNS, ROWS, CELL_W, CELL_H, HAS_SLOPES,
       FILLS_CELLS, TERRAIN_FIELDS };
enum { CELLS, FIRST_KEY, LAYER_X, LAYER_Y, OVERHANG, LAYER_FIELDS };
enum { SQUARES, SQUARE_W, SQUARE_H, GRID_FIELDS };
enum { ORIGIN_MAP, ORIGIN_KEY, ORIGIN_IS_SOLID, ORIGIN_IS_LEDGE, ORIGIN_FIELDS };
enum { SOLID_IS_LEDGE = 4, SOLID_ACTOR, SOLID_CORNERS, SOLID_FIELDS };

#define SQUARES_PER_COLUMN 0x1000000
#define FURTHEST_SQUARE 0x1p30
#define FIELD PyTuple_GET_ITEM

static inline bool has_fields(PyObject *tuple, Py_ssize_t count)
{
    return PyTuple_Check(tuple) && PyTuple_GET_SIZE(tuple) == count;
}

static inline bool read_fields(PyObject *tuple, int first, int count, double *numbers)
{
    for (int i = 0; i < count; i++) {
        if (!read_number(FIELD(tuple, first + i), &numbers[i])) {
            return false;
        }
    }
    return true;
}

/* Whatever it returns, close_terrain must follow. */
bool open_terrain(PyObject *tuple, Terrain *terrain)
{
    terrain->found = terrain->few_solids;
    terrain->capacity = FEW_SOLIDS;
    terrain->blocks = terrain->few_blocks;
    terrain->count = terrain->block_count = 0;
    terrain->must_decline = terrain->has_stand_ins = false;
    terrain->own_key = NO_KEY;
    if (!has_fields(tuple, TERRAIN_FIELDS)) {
        return false;
    }
    terrain->layers = FIELD(tuple, LAYERS);
    terrain->object_grids = FIELD(tuple, OBJECT_GRIDS);
    terrain->changes = FIELD(tuple, CHANGES);
    terrain->map_identity = FIELD(tuple, MAP_IDENTITY);
    terrain->has_slopes = FIELD(tuple, HAS_SLOPES) == Py_True;
    terrain->fills_cells = FIELD(tuple, FILLS_CELLS) == Py_True;
    return PyTuple_Check(terrain->layers) && PyTuple_Check(terrain->object_grids)
        && PyDict_CheckExact(terrain->changes)
        && read_number(FIELD(tuple, COLUMNS), &terrain->columns) && terrain->columns >= 1
        && read_number(FIELD(tuple, ROWS), &terrain->rows) && terrain->rows >= 1
        && read_number(FIELD(tuple, CELL_W), &terrain->cell_w) && terrain->cell_w > SKIN
        && read_number(FIELD(tuple, CELL_H), &terrain->cell_h) && terrain->cell_h > SKIN;
}

void close_terrain(Terrain *terrain)
{
    if (terrain->found != terrain->few_solids) {
        PyMem_Free(terrain->found);
    }
    if (terrain->blocks != terrain->few_blocks) {
        PyMem_Free(terrain->blocks);
    }
}

static inline bool read_origin(Terrain *terrain, PyObject *origin, Block *block)
{
    double key;
    block->key = NO_KEY;
    block->solid.is_ledge = false;
    if (origin == Py_None) {
        return true;
    }
    if (origin == NULL || !has_fields(origin, ORIGIN_FIELDS)) {
        return false;
    }
    block->solid.is_ledge = FIELD(origin, ORIGIN_IS_LEDGE) == Py_True;
    if (FIELD(origin, ORIGIN_IS_SOLID) == Py_True
        && FIELD(origin, ORIGIN_MAP) == terrain->map_identity) {
        if (!read_number(FIELD(origin, ORIGIN_KEY), &key)) {
            return false;
        }
        block->key = (int64_t)key;
        terrain->has_stand_ins = true;
    }
    return true;
}

bool read_block(Terrain *terrain, PyObject *actor, Block *block)
{
    if (!is_upright_and_ordinary(actor)) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        if (!read_slot(actor, X + axis, &block->centre[axis])
            || !read_slot(actor, W + axis, &block->size[axis])
            || !read_slot(actor, VX + axis, &block->speed[axis])) {
            return false;
        }
        block->solid.box[axis] = block->centre[axis] - block->size[axis] / 2;
        block->solid.box[axis + 2] = block->centre[axis] + block->size[axis] / 2;
    }
    block->solid.actor = actor;
    block->solid.has_corners = block->has_pushed = false;
    block->state = STILL;
    return read_origin(terrain, *slot(actor, MAP_ORIGIN), block);
}

bool read_blocks(Terrain *terrain, PyObject *list)
{
    if (!PyList_CheckExact(list)) {
        return false;
    }
    size_t count = (size_t)PyList_GET_SIZE(list);
    if (count > FEW_BLOCKS && !(terrain->blocks = PyMem_New(Block, count))) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (!read_block(terrain, PyList_GET_ITEM(list, i), &terrain->blocks[i])) {
            return false;
        }
    }
    terrain->block_count = count;
    return true;
}

void add_solid(Terrain *terrain, const Solid *solid)
{
    if (RARELY(terrain->count == terrain->capacity)) {
        size_t capacity = 2 * terrain->capacity;
        Solid *larger = PyMem_New(Solid, capacity);
        if (larger == NULL) {
            terrain->must_decline = true;
            return;
        }
        memcpy(larger, terrain->found, terrain->count * sizeof(Solid));
        if (terrain->found != terrain->few_solids) {
            PyMem_Free(terrain->found);
        }
        terrain->found = larger;
        terrain->capacity = capacity;
    }
    terrain->found[terrain->count++] = *solid;
}

static bool read_solid(PyObject *tuple, Solid *solid)
{
    if (!has_fields(tuple, SOLID_FIELDS) || !read_fields(tuple, 0, 4, solid->box)) {
        return false;
    }
    PyObject *corners = FIELD(tuple, SOLID_CORNERS);
    solid->actor = NULL;
    solid->is_ledge = FIELD(tuple, SOLID_IS_LEDGE) == Py_True;
    solid->has_corners = corners != Py_None;
    return !solid->has_corners
        || (has_fields(corners, 4) && read_fields(corners, 0, 4, solid->corners));
}

/* Borrowed, or NULL if the dict has no such key. */
static PyObject *look_up_number(Terrain *terrain, PyObject *dict, int64_t number)
{
    if (PyDict_GET_SIZE(dict) == 0) {
        return NULL;
    }
    PyObject *key = PyLong_FromLongLong(number);
    if (key == NULL) {
        PyErr_Clear();
        terrain->must_decline = true;
        return NULL;
    }
    PyObject *value = PyDict_GetItem(dict, key);
    Py_DECREF(key);
    return value;
}

static inline bool has_stand_in(const Terrain *terrain, int64_t key)
{
    if (!terrain->has_stand_ins) {
        return false;
    }
    for (size_t i = 0; i < terrain->block_count; i++) {
        if (terrain->blocks[i].key == key) {
            return true;
        }
    }
    return terrain->own_key == key;
}

/* Adds a cell's shapes, moved to its corner at (x, y). */
static bool add_shapes(Terrain *terrain, PyObject *shapes, double x, double y)
{
    Solid solid = {0};
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(shapes); i++) {
        if (!read_solid(FIELD(shapes, i), &solid)) {
            return false;
        }
        for (int side = 0; side < 4; side++) {
            solid.box[side] += side == LEFT || side == RIGHT ? x : y;
            solid.corners[side] += y;
        }
        add_solid(terrain, &solid);
    }
    return true;
}

/* The first and last of the cells from `low` to `high`, in a row that has `count` of them. */
static inline int64_t first_cell(double low, double count)
{
    return (int64_t)most(0.0, least(low, count));
}

static inline int64_t last_cell(double high, double count)
{
    return high < 0.0 ? -1 : (int64_t)least(high, count - 1);
}

static bool add_tiles(Terrain *terrain, PyObject *layer, const double box[4])
{
    double numbers[LAYER_FIELDS];
    if (!has_fields(layer, LAYER_FIELDS) || !PyList_CheckExact(FIELD(layer, CELLS))
        || !read_fields(layer, FIRST_KEY, LAYER_FIELDS - FIRST_KEY, numbers + FIRST_KEY)) {
        return false;
    }
    PyObject *cells = FIELD(layer, CELLS);
    double x = numbers[LAYER_X], y = numbers[LAYER_Y], overhang = numbers[OVERHANG];
    double w = terrain->cell_w, h = terrain->cell_h;
    if ((double)PyList_GET_SIZE(cells) != terrain->columns * terrain->rows) {
        return false;
    }
    int64_t left = first_cell((box[LEFT] - overhang - x) / w, terrain->columns);
    int64_t right = last_cell((box[RIGHT] + overhang - x) / w, terrain->columns);
    int64_t bottom = first_cell((box[BOTTOM] - overhang - y) / h, terrain->rows);
    int64_t top = last_cell((box[TOP] + overhang - y) / h, terrain->rows);
    for (int64_t row = bottom; row <= top; row++) {
        for (int64_t column = left; column <= right; column++) {
            int64_t cell = row * (int64_t)terrain->columns + column;
            int64_t key = (int64_t)numbers[FIRST_KEY] + cell;
            PyObject *changed = look_up_number(terrain, terrain->changes, key);
            PyObject *shapes = changed ? changed : PyList_GET_ITEM(cells, (Py_ssize_t)cell);
            if (!PyTuple_CheckExact(shapes)) {
                return false;
            }
            if (PyTuple_GET_SIZE(shapes) > 0 && (changed || !has_stand_in(terrain, key))
                && !add_shapes(terrain, shapes, x + (double)column * w, y + (double)row * h)) {
                return false;
            }
        }
    }
    return true;
}

/* Adds the objects that are filed in one square. */
static bool add_square(Terrain *terrain, PyObject *entries)
{
    if (!PyList_CheckExact(entries)) {
        return false;
    }
    Solid solid = {0};
    for (Py_ssize_t i = 0; i < PyList_GET_SIZE(entries); i++) {
        PyObject *entry = PyList_GET_ITEM(entries, i);
        double key;
        if (!has_fields(entry, 2) || !read_number(FIELD(entry, 0), &key)
            || !read_solid(FIELD(entry, 1), &solid)) {
            return false;
        }
        if (!look_up_number(terrain, terrain->changes, (int64_t)key)
            && !has_stand_in(terrain, (int64_t)key)) {
            add_solid(terrain, &solid);
        }
    }
    return true;
}

static bool add_objects(Terrain *terrain, PyObject *grid, const double box[4])
{
    double w, h;
    if (!has_fields(grid, GRID_FIELDS) || !PyDict_CheckExact(FIELD(grid, SQUARES))
        || !read_number(FIELD(grid, SQUARE_W), &w) || !read_number(FIELD(grid, SQUARE_H), &h)) {
        return false;
    }
    PyObject *squares = FIELD(grid, SQUARES), *entries;
    double wanted = ((box[RIGHT] - box[LEFT]) / w + 2) * ((box[TOP] - box[BOTTOM]) / h + 2);
    bool done = true;
    if (!(wanted < (double)PyDict_GET_SIZE(squares))) {
        for (Py_ssize_t position = 0; done && PyDict_Next(squares, &position, NULL, &entries);) {
            done = add_square(terrain, entries);
        }
        return done;
    }
    int64_t edges[4];
    for (int side = 0; side < 4; side++) {
        double square = floor(box[side] / (side == LEFT || side == RIGHT ? w : h));
        if (!(fabs(square) < FURTHEST_SQUARE)) {
            return false;
        }
        edges[side] = (int64_t)square;
    }
    /* A solid that is filed one square to the left, or one below, can reach into the box. */
    for (int64_t column = edges[LEFT] - 1; column <= edges[RIGHT]; column++) {
        for (int64_t row = edges[BOTTOM] - 1; done && row <= edges[TOP]; row++) {
            entries = look_up_number(terrain, squares, column * SQUARES_PER_COLUMN + row);
            done = entries == NULL || add_square(terrain, entries);
        }
    }
    return done;
}

/* Adds to `found` at least the map's solids that reach into the box, and says where they are. */
Range find_near(Terrain *terrain, double left, double bottom, double right, double top)
{
    const double box[4] = {left, bottom, right, top};
    size_t first = terrain->count;
    bool done = !isnan(left + bottom + right + top);
    for (Py_ssize_t i = 0; done && i < PyTuple_GET_SIZE(terrain->layers); i++) {
        done = add_tiles(terrain, FIELD(terrain->layers, i), box);
    }
    for (Py_ssize_t i = 0; done && i < PyTuple_GET_SIZE(terrain->object_grids); i++) {
        done = add_objects(terrain, FIELD(terrain->object_grids, i), box);
    }
    terrain->must_decline |= !done;
    return (Range){first, terrain->count - first};
}
