/* Finds the boxes that overlap, in no particular order. Height is always compared first.
 *
 * It makes the same choices as plain/culling.py, so that both count the same box tests.
 */
#include "kernel.h"

enum { GRID_COST = 300, FILING_COST = 25, LOOKUP_COST = 4, SIZE_SAMPLES = 9, MOST_ROUNDS = 8 };
#define FURTHEST_CELL 0x1p30

typedef struct {
    const Box *at;
    size_t count;
} Boxes;

typedef struct {
    double w, h;
} Size;

/* One box in one cell. */
typedef struct {
    uint64_t cell;
    uint32_t box;
    uint32_t next; /* The next entry in its bucket. Entry 0 ends them all. */
} Entry;

/* Cells are numbered row by row from the lowest and leftmost in use. Where there are more cells
 * than buckets, several share one. */
typedef struct {
    double per_x, per_y;
    double first_column, last_column, first_row, last_row;
    uint64_t stride, mask;
    uint32_t *buckets;
    Entry *entries;
} Grid;

static bool search(Boxes mine, Boxes theirs, bool swapped, int rounds, Found *found);

static inline Pair pair_of(const Box *a, const Box *b, bool swapped)
{
    return swapped ? (Pair){b->index, a->index} : (Pair){a->index, b->index};
}

static bool by_loops(Boxes mine, Boxes theirs, bool swapped, Found *found)
{
    for (const Box *a = mine.at; a < mine.at + mine.count; a++) {
        for (const Box *b = theirs.at; b < theirs.at + theirs.count; b++) {
            if (are_level(a, b)) {
                found->box_tests++;
                if (are_abreast(a, b)) {
                    if (!make_room(found, 1)) {
                        return false;
                    }
                    found->pairs[found->count++] = pair_of(a, b, swapped);
                }
            }
        }
    }
    return true;
}

/* The longest that is at most twice the median. */
static double usual_length(double *lengths, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double length = most(0.0, lengths[i]);
        size_t j = i;
        for (; j > 0 && lengths[j - 1] > length; j--) {
            lengths[j] = lengths[j - 1];
        }
        lengths[j] = length;
    }
    double limit = 2 * lengths[count / 2];
    while (lengths[count - 1] > limit) {
        count--;
    }
    return lengths[count - 1];
}

/* A size that most of the boxes fit in, and that a few giants do not stretch. */
static Size usual_size(Boxes boxes)
{
    double widths[SIZE_SAMPLES], heights[SIZE_SAMPLES];
    size_t count = 0;
    for (size_t i = 0; i < boxes.count; i += boxes.count / SIZE_SAMPLES + 1, count++) {
        widths[count] = boxes.at[i].w;
        heights[count] = boxes.at[i].h;
    }
    return (Size){usual_length(widths, count), usual_length(heights, count)};
}

static inline bool is_giant(const Box *box, Size usual)
{
    return (box->w > usual.w) | (box->h > usual.h);
}

static inline uint64_t cell_at(const Grid *grid, double column, double row)
{
    return (uint64_t)(row - grid->first_row) * grid->stride
        + (uint64_t)(column - grid->first_column);
}

/* Sets the size and range of the cells, for centres that touch within `reach` of each other.
 * False if a box is too far away to have a cell. */
static bool lay_out(Grid *grid, Boxes few, Size usual, Size reach)
{
    /* A cell is a hair over twice the reach, so each box is filed in two rows and two columns. */
    grid->per_x = 0.999 / (reach.w != 0.0 ? 2 * reach.w : 1.0);
    grid->per_y = 0.999 / (reach.h != 0.0 ? 2 * reach.h : 1.0);
    grid->first_column = grid->first_row = FURTHEST_CELL;
    grid->last_column = grid->last_row = -FURTHEST_CELL;
    for (const Box *a = few.at; a < few.at + few.count; a++) {
        if (is_giant(a, usual)) {
            continue;
        }
        double column = floor((a->x - reach.w) * grid->per_x);
        double row = floor((a->y - reach.h) * grid->per_y);
        if (!(fabs(column) < FURTHEST_CELL && fabs(row) < FURTHEST_CELL)) {
            return false;
        }
        grid->first_column = least(grid->first_column, column);
        grid->last_column = most(grid->last_column, column + 1);
        grid->first_row = least(grid->first_row, row);
        grid->last_row = most(grid->last_row, row + 1);
    }
    /* Odd, so that the cells of one column fall in different buckets. */
    grid->stride = (uint64_t)(grid->last_column - grid->first_column + 1) | 1;
    return true;
}

static bool file_boxes(Grid *grid, Boxes few, Size usual, Size reach)
{
    size_t buckets = 64;
    double cells_in_all = (double)grid->stride * (grid->last_row - grid->first_row + 1);
    while (buckets < 12 * few.count && (double)buckets < cells_in_all) {
        buckets *= 2;
    }
    grid->mask = buckets - 1;
    grid->buckets = PyMem_Calloc(buckets, sizeof(uint32_t));
    grid->entries = PyMem_New(Entry, 4 * few.count + 1);
    if (grid->buckets == NULL || grid->entries == NULL) {
        return false;
    }
    uint32_t last = 0;
    grid->entries[0] = (Entry){.box = UINT32_MAX};
    /* Last first, so that each bucket ends up in order of arrival. */
    for (uint32_t i = (uint32_t)few.count; i-- > 0;) {
        const Box *a = &few.at[i];
        if (is_giant(a, usual)) {
            continue;
        }
        uint64_t low = cell_at(grid, floor((a->x - reach.w) * grid->per_x),
                               floor((a->y - reach.h) * grid->per_y));
        uint64_t cells[] = {low, low + 1, low + grid->stride, low + grid->stride + 1};
        for (int corner = 0; corner < 4; corner++) {
            uint32_t *bucket = &grid->buckets[cells[corner] & grid->mask];
            grid->entries[++last] = (Entry){cells[corner], i, *bucket};
            *bucket = last;
        }
    }
    return true;
}

/* Tests `b` against those of the first `limit` of the few that are in its cell. */
static inline void test_cell(const Grid *grid, uint64_t cell, const Box *few, size_t limit,
                             const Box *b, bool swapped, Found *found)
{
    Pair *next = found->pairs + found->count;
    size_t box_tests = 0;
    const Entry *entries = grid->entries, *entry = &entries[grid->buckets[cell & grid->mask]];
    for (; entry->box < limit; entry = &entries[entry->next]) {
        /* Writing each pair and keeping only some spares a branch that is hard to guess. */
        const Box *a = &few[entry->box];
        bool is_here = entry->cell == cell;
        *next = pair_of(a, b, swapped);
        next += is_here & are_level(a, b) & are_abreast(a, b);
        box_tests += is_here;
    }
    found->count = (size_t)(next - found->pairs);
    found->box_tests += box_tests;
}

enum { BATCH = 256 };

/* Tests each of the many that is no giant against the few in its cell, and counts the giants. */
static bool look_up(Grid grid, Boxes few, Boxes many, Size usual, bool swapped, Found *found,
                    size_t *giants)
{
    /* Among one set of boxes, each need only be tested against those before it. */
    bool once = few.at == many.at;
    for (size_t first = 0; first < many.count; first += BATCH) {
        /* Whether a cell is empty is hard for the processor to guess, so one loop picks the boxes
         * in cells that are not, with no branch on that, and a second loop tests them. */
        uint64_t cells[BATCH];
        size_t picked[BATCH], count = 0;
        for (size_t i = first, end = Py_MIN(first + BATCH, many.count); i < end; i++) {
            const Box *b = &many.at[i];
            double column = floor(b->x * grid.per_x), row = floor(b->y * grid.per_y);
            if (is_giant(b, usual)) {
                ++*giants;
            } else if (row >= grid.first_row && row <= grid.last_row
                       && column >= grid.first_column && column <= grid.last_column) {
                picked[count] = i;
                cells[count] = cell_at(&grid, column, row);
                count += grid.buckets[cells[count] & grid.mask] != 0;
            }
        }
        for (size_t k = 0; k < count; k++) {
            if (!make_room(found, few.count + 1)) {
                return false;
            }
            size_t i = picked[k];
            test_cell(&grid, cells[k], few.at, once ? i : few.count, &many.at[i], swapped, found);
        }
    }
    return true;
}

static size_t count_giants(Boxes boxes, Size usual)
{
    size_t giants = 0;
    for (size_t i = 0; i < boxes.count; i++) {
        giants += is_giant(&boxes.at[i], usual);
    }
    return giants;
}

/* Copies the giants, or else the others, to `space`. */
static Boxes pick(Boxes boxes, Size usual, bool giants, Box *space)
{
    size_t count = 0;
    for (size_t i = 0; i < boxes.count; i++) {
        if (is_giant(&boxes.at[i], usual) == giants) {
            space[count++] = boxes.at[i];
        }
    }
    return (Boxes){space, count};
}

/* Those too big for the cells get a round of their own, with larger ones. */
static bool search_giants(Boxes few, Size few_size, Boxes many, Size many_size,
                          size_t among_many, bool swapped, int rounds, Found *found)
{
    if (among_many == 0 && count_giants(few, few_size) == 0) {
        return true;
    }
    Box *space = PyMem_New(Box, few.count + among_many);
    bool done = space != NULL
        && search(pick(few, few_size, true, space), many, swapped, rounds, found)
        && search(pick(few, few_size, false, space),
                  pick(many, many_size, true, space + few.count), swapped, rounds, found);
    PyMem_Free(space);
    return done;
}

/* Files the few in cells. Each of the many then costs one look-up of its centre. */
static bool by_grid(Boxes few, Boxes many, bool swapped, int rounds, Found *found)
{
    Size few_size = usual_size(few), many_size = usual_size(many);
    Size reach = {(few_size.w + many_size.w) * 0.5, (few_size.h + many_size.h) * 0.5};
    Grid grid;
    if (!lay_out(&grid, few, few_size, reach)) {
        return by_loops(few, many, swapped, found);
    }
    size_t giants = 0;
    bool done = file_boxes(&grid, few, few_size, reach)
        && look_up(grid, few, many, many_size, swapped, found, &giants);
    PyMem_Free(grid.buckets);
    PyMem_Free(grid.entries);
    return done
        && search_giants(few, few_size, many, many_size, giants, swapped, rounds + 1, found);
}

/* `swapped` says that the two sides are the other way round from the caller's. */
static bool search(Boxes mine, Boxes theirs, bool swapped, int rounds, Found *found)
{
    uint64_t fewer = Py_MIN(mine.count, theirs.count), more = Py_MAX(mine.count, theirs.count);
    if (fewer * more <= GRID_COST + FILING_COST * fewer + LOOKUP_COST * more
        || rounds >= MOST_ROUNDS) {
        return by_loops(mine, theirs, swapped, found);
    }
    return mine.count > theirs.count ? by_grid(theirs, mine, !swapped, rounds, found)
                                     : by_grid(mine, theirs, swapped, rounds, found);
}

bool overlapping_pairs(const Box *mine, size_t m, const Box *theirs, size_t n, Found *found)
{
    return search((Boxes){mine, m}, (Boxes){theirs, n}, false, 0, found);
}
