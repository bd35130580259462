/* Copies a group into arrays, afresh for each call, since rules may change actors at any time. */
#include "slots.h"

/* A dict's table, as it is in Python 3.11 to 3.14. Python does not promise this layout, so any
 * other version takes the slower way. */
#if PY_VERSION_HEX < 0x030F0000 && !defined(Py_GIL_DISABLED)
#define KNOWS_DICT_LAYOUT
typedef struct {
    Py_ssize_t references;
    uint8_t log2_size, log2_index_bytes, has_only_text_keys;
    uint32_t version;
    Py_ssize_t usable, entry_count;
    /* The index follows, and then the entries. */
} DictTable;

typedef struct {
    Py_hash_t hash;
    PyObject *key, *value; /* The value of a deleted entry is NULL. */
} DictEntry;
#endif

/* Calling PyDict_Next for each actor would take a sixth of a crowded tick. */
static void copy_values(PyObject *dict, PyObject **values, size_t count)
{
    PyObject **end = values + count;
#ifdef KNOWS_DICT_LAYOUT
    const DictTable *table = (const DictTable *)((PyDictObject *)dict)->ma_keys;
    if (!table->has_only_text_keys) {
        size_t index_bytes = (size_t)1 << table->log2_index_bytes;
        const DictEntry *entry = (const DictEntry *)((const char *)(table + 1) + index_bytes);
        for (; values < end; entry++) {
            *values = entry->value;
            values += entry->value != NULL;
        }
        return;
    }
#endif
    for (Py_ssize_t position = 0; values < end; values++) {
        PyDict_Next(dict, &position, NULL, values);
    }
}

/* Makes it an empty one. */
void begin_crowd(Crowd *crowd)
{
    crowd->count = 0;
    crowd->has_turned = false;
    crowd->actors = crowd->few_actors;
    crowd->boxes = crowd->few_boxes;
}

/* Begins the crowd, which free_crowd must end. False means that the job must decline. */
bool gather_actors(PyObject *dict, Crowd *crowd)
{
    begin_crowd(crowd);
    if (dict == NULL || !PyDict_CheckExact(dict) || PyDict_GET_SIZE(dict) > INT32_MAX / 32) {
        return false;
    }
    size_t count = (size_t)PyDict_GET_SIZE(dict);
    if (count > SMALL_CROWD && !(crowd->actors = PyMem_New(PyObject *, count))) {
        return false;
    }
    copy_values(dict, crowd->actors, count);
    crowd->count = count;
    return true;
}

/* The same, with the boxes too. */
bool gather_boxes(PyObject *dict, Crowd *crowd)
{
    if (!gather_actors(dict, crowd)
        || (crowd->count > SMALL_CROWD && !(crowd->boxes = PyMem_New(Box, crowd->count)))) {
        return false;
    }
    PyObject **actors = crowd->actors;
    Box *boxes = crowd->boxes;
    /* Last first: the other loops go forward, so the last actors are the ones still cached. */
    for (size_t count = crowd->count, i = count; i-- > 0;) {
        fetch_ahead(actors, count, i, BACKWARD, SLOT_BIT(X) | SLOT_BIT(Y));
        boxes[i].index = (uint32_t)i;
        if (!read_box(actors[i], &boxes[i])) {
            return false;
        }
        if (RARELY(boxes[i].is_turned)) {
            crowd->has_turned = true;
        }
    }
    return true;
}

void free_crowd(Crowd *crowd)
{
    if (crowd->actors != crowd->few_actors) {
        PyMem_Free(crowd->actors);
    }
    if (crowd->boxes != crowd->few_boxes) {
        PyMem_Free(crowd->boxes);
    }
}
