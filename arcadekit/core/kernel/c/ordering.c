/* A growing list of pairs, and putting it in order of arrival. */
#include "kernel.h"

bool grow(Found *found, size_t more)
{
    size_t capacity = 2 * found->capacity + more + 16;
    Pair *pairs = found->pairs;
    if (PyMem_Resize(pairs, Pair, capacity) == NULL) {
        return false;
    }
    found->pairs = pairs;
    found->capacity = capacity;
    return true;
}

/* For a group against itself, which may find a pair both ways round. */
void keep_each_once(Found *found)
{
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        Pair pair = found->pairs[kept] = found->pairs[i];
        kept += pair.mine < pair.theirs;
    }
    found->count = kept;
}

static inline uint32_t side_of(Pair pair, bool mine)
{
    return mine ? pair.mine : pair.theirs;
}

/* A stable counting sort on one side, whose indices are below `limit`. */
static bool sort_by(Found *found, bool mine, size_t limit)
{
    const Pair *pairs = found->pairs;
    size_t count = found->count, ordered = 1;
    while (ordered < count && side_of(pairs[ordered - 1], mine) <= side_of(pairs[ordered], mine)) {
        ordered++;
    }
    if (ordered >= count) {
        return true;
    }
    size_t *starts = PyMem_Calloc(limit + 1, sizeof(size_t));
    Pair *sorted = starts == NULL ? NULL : PyMem_New(Pair, count);
    if (sorted != NULL) {
        for (size_t i = 0; i < count; i++) {
            starts[side_of(pairs[i], mine) + 1]++;
        }
        for (size_t index = 0; index < limit; index++) {
            starts[index + 1] += starts[index];
        }
        for (size_t i = 0; i < count; i++) {
            sorted[starts[side_of(pairs[i], mine)]++] = pairs[i];
        }
        PyMem_Free(found->pairs);
        found->pairs = sorted;
        found->capacity = count;
    }
    PyMem_Free(starts);
    return sorted != NULL;
}

bool sort_pairs(Found *found, size_t m, size_t n)
{
    return sort_by(found, false, n) && sort_by(found, true, m);
}
