"""Saves what Python offers no way to save: generators, iterators and the order of a set.

This copies the bytes of CPython's own structs and corrects the reference counts. A mistake here
would crash the process, so it is used only on the versions whose structs are written out below,
and only if `works()`. No other file may depend on these layouts.

The garbage collector may run between any two lines. So each struct is changed in one write, and a
reference is counted before it is written.
"""

import ctypes
import gc
import itertools
import sys
from collections.abc import Iterator
from ctypes import Structure, c_char, c_int, c_int8, c_size_t, c_ssize_t, c_uint16
from functools import cache
from types import GeneratorType
from typing import Any, NamedTuple

_VERSION = sys.version_info[:2]
_KNOWN_VERSIONS = ((3, 11), (3, 12), (3, 13), (3, 14))
_WORD = ctypes.sizeof(c_size_t)
_HEADER = 2 * _WORD
"""Every object starts with its reference count and its type."""


def _words(names: str) -> list[tuple[str, Any]]:
    return [(name, c_size_t) for name in names.split()]


def _frame_fields() -> list[tuple[str, Any]]:
    """Those of `_PyInterpreterFrame`. The variables and the stack come straight after them."""
    if _VERSION == (3, 11):
        pointers = _words("function globals builtins locals code frame_object previous instruction")
        return [*pointers, ("stack_top", c_int), ("is_entry", c_int8), ("owner", c_int8)]
    pointers = _words("code previous function globals builtins locals frame_object instruction")
    stack_top = ("stack_top", c_int if _VERSION < (3, 14) else c_size_t)
    return [*pointers, stack_top, ("return_offset", c_uint16), ("owner", c_int8)]


class _Generator(Structure):
    _fields_ = [
        *_words("count type own_code" if _VERSION == (3, 11) else "count type"),
        *_words("weak_references name qualified_name exception outer_exception finalizer"),
        ("flags", c_int8 * 3),
        ("state", c_int8),
        *_frame_fields(),
    ]


class _DictIterator(Structure):
    _fields_ = _words("count type dict size position result remaining")


class _Set(Structure):
    _fields_ = [
        *_words("count type filled used mask table hash finger"),
        ("small_table", c_size_t * 16),
    ]


# A generator's state. Those below _RUNNING are waiting to start or to go on.
_RUNNING, _FINISHED, _CLEARED = 0, 1, 4
_FIRST_SAVED = _Generator.name.offset
_FRAME_OBJECT = _Generator.frame_object.offset - _FIRST_SAVED
_SET_ENTRY = 2 * _WORD

# Each is a struct of one size, which owns no other memory and tells the garbage collector of every
# reference that it holds. That is not so for `product`, `zip_longest` or a deque's iterator.
_SAMPLES: tuple[Any, ...] = ([], (), "", "é", b"", range(0), set())
SIMPLE_ITERATORS: frozenset[type] = frozenset(
    [
        *(type(iter(sample)) for sample in _SAMPLES),
        type(reversed([])),
        *(reversed, enumerate, zip, map, filter),
        *(itertools.chain, itertools.count, itertools.cycle, itertools.islice, itertools.repeat),
        *(itertools.accumulate, itertools.dropwhile, itertools.takewhile, itertools.starmap),
        *(itertools.compress, itertools.filterfalse, itertools.pairwise),
    ]
)
DICT_ITERATORS: frozenset[type] = frozenset(
    type(iter(view)) for view in ({0: 0}.keys(), {0: 0}.values(), {0: 0}.items())
)


class Memory(NamedTuple):
    """Part of an object's struct, and the objects whose references that part owns."""

    data: bytes
    owned: list[Any]


class SetLayout(NamedTuple):
    members: set[Any]
    filled: int
    finger: int
    table: bytes


def save_generator(generator: "GeneratorType[Any, Any, Any]") -> Memory | None:
    """None for one that has finished. It must not be running."""
    struct = _Generator.from_address(id(generator))
    if struct.state >= _FINISHED:
        return None
    return Memory(_generator_bytes(generator).raw, _owned_by_generator(generator, struct))


def restore_generator(generator: "GeneratorType[Any, Any, Any]", saved: Memory | None) -> None:
    """With None, it ends the generator without running its `finally` blocks."""
    struct = _Generator.from_address(id(generator))
    if saved is None:
        struct.state = max(struct.state, _FINISHED)
        return
    memory = _generator_bytes(generator)
    if memory.raw == saved.data:
        return
    # A debugger or a traceback may hold a frame object. Each belongs to one life of the
    # generator, so the present one stays, and the saved one is never put back.
    frame_object = struct.frame_object if struct.state != _CLEARED else 0
    data = bytearray(saved.data)
    data[_FRAME_OBJECT : _FRAME_OBJECT + _WORD] = bytes(c_size_t(frame_object))
    _overwrite(memory, _owned_by_generator(generator, struct), Memory(bytes(data), saved.owned))


def save_iterator(iterator: Iterator[Any]) -> Memory:
    return Memory(_iterator_bytes(iterator).raw, gc.get_referents(iterator))


def save_dict_iterator(iterator: Iterator[Any]) -> Memory:
    """A restored dict has no holes where keys were deleted, so the position must not count any."""
    struct = _DictIterator.from_buffer_copy(_DictIterator.from_address(id(iterator)))
    struct.position = max(0, c_ssize_t(struct.size).value - c_ssize_t(struct.remaining).value)
    return Memory(bytes(struct)[_HEADER:], gc.get_referents(iterator))


def restore_iterator(iterator: Iterator[Any], saved: Memory) -> None:
    memory = _iterator_bytes(iterator)
    if memory.raw != saved.data:
        _overwrite(memory, gc.get_referents(iterator), saved)


def save_set(members: set[Any]) -> SetLayout:
    """A set's order depends on all that was ever added and removed, so its table is copied."""
    struct = _Set.from_address(id(members))
    copy: set[Any] = set()
    copy.update(members)
    return SetLayout(copy, struct.filled, struct.finger, _table_of(struct).raw)


def restore_set(members: set[Any], saved: SetLayout) -> None:
    struct = _Set.from_address(id(members))
    if _table_of(struct).raw != saved.table:
        # This gives the set the right references. The rest only moves them to their places.
        set.clear(members)
        set.update(members, saved.members)
        _replace_table(struct, saved)
    struct.finger = saved.finger


@cache
def works() -> bool:
    """Whether this Python's structs are as this file expects. It reads before it ever writes."""
    is_known = sys.implementation.name == "cpython" and _VERSION in _KNOWN_VERSIONS
    # Debug and free-threaded builds have other headers.
    is_usual = object.__basicsize__ == _HEADER and not hasattr(sys, "gettotalrefcount")
    return is_known and is_usual and _layouts_match() and _round_trip_works()


def _owned_by_generator(generator: "GeneratorType[Any, Any, Any]", struct: _Generator) -> list[Any]:
    owned = gc.get_referents(generator)
    if struct.state == _CLEARED:
        # These versions keep the code, but no longer tell the garbage collector so.
        return [*owned, generator.gi_code] if _VERSION in ((3, 12), (3, 13)) else owned
    not_owned = [struct.frame_object] if struct.frame_object else []
    if _VERSION >= (3, 14):
        # An entry whose low bits are 01 is only borrowed. Alone, they stand for an empty entry.
        start = id(generator) + ctypes.sizeof(_Generator)
        entries = (c_size_t * ((struct.stack_top - start) // _WORD)).from_address(start)[:]
        entries += [struct.code, struct.function]
        not_owned += [entry - 1 for entry in entries if entry & 3 == 1 and entry != 1]
    for address in not_owned:
        del owned[list(map(id, owned)).index(address)]
    return owned


def _generator_bytes(generator: object) -> "ctypes.Array[c_char]":
    return _bytes_at(id(generator) + _FIRST_SAVED, generator.__sizeof__() - _FIRST_SAVED)


def _iterator_bytes(iterator: object) -> "ctypes.Array[c_char]":
    return _bytes_at(id(iterator) + _HEADER, type(iterator).__basicsize__ - _HEADER)


def _table_of(struct: _Set) -> "ctypes.Array[c_char]":
    return _bytes_at(struct.table, (struct.mask + 1) * _SET_ENTRY)


def _bytes_at(address: int, size: int) -> "ctypes.Array[c_char]":
    return _array_of(size).from_address(address)


@cache
def _array_of(size: int) -> "type[ctypes.Array[c_char]]":
    """ctypes itself forgets an array type as soon as it is unused, and making one is slow."""
    return c_char * size


def _replace_table(struct: _Set, saved: SetLayout) -> None:
    old_table, size = struct.table, len(saved.table)
    small_table = ctypes.addressof(struct) + _Set.small_table.offset
    draft = _Set.from_buffer_copy(struct)
    draft.filled = saved.filled
    draft.mask = size // _SET_ENTRY - 1
    if size == _Set.small_table.size:
        draft.table = small_table
        _bytes_at(ctypes.addressof(draft.small_table), size).raw = saved.table
    else:
        draft.table = _c_function("PyMem_Malloc", c_size_t, c_size_t)(size)
        if not draft.table:
            raise MemoryError
        _bytes_at(draft.table, size).raw = saved.table
    fields = bytes(draft)[_HEADER:]
    _bytes_at(ctypes.addressof(struct) + _HEADER, len(fields)).raw = fields
    if old_table != small_table:
        _c_function("PyMem_Free", None, c_size_t)(old_table)


def _overwrite(memory: "ctypes.Array[c_char]", owned: list[Any], saved: Memory) -> None:
    """`owned` has the objects whose references the memory holds now."""
    pairs = itertools.zip_longest(map(id, owned), map(id, saved.owned))
    # Calls into C are slow on the page, so references that stay in their places are left alone.
    changes = [(old, new) for old, new in pairs if old != new]
    for _, new in changes:
        if new:
            _c_function("Py_IncRef", None, c_size_t)(new)
    memory.raw = saved.data
    for old, _ in changes:
        if old:
            _c_function("Py_DecRef", None, c_size_t)(old)


@cache
def _c_function(name: str, result: Any, argument: Any) -> Any:
    return ctypes.PYFUNCTYPE(result, argument)((name, ctypes.pythonapi))


def _sample_script(token: object) -> Iterator[object]:
    for number in [1, 2, 3]:
        yield token, (yield number)


def _layouts_match() -> bool:
    token = object()
    generator: Any = _sample_script(token)
    code = generator.gi_code
    size = ctypes.sizeof(_Generator) + _WORD * (code.co_nlocals + code.co_stacksize)
    keys = iter({1: 1, 2: 2, 3: 3})
    members = {token}
    if (generator.__sizeof__(), type(keys).__basicsize__) != (size, ctypes.sizeof(_DictIterator)):
        return False
    next(generator), next(keys)
    frame = generator.gi_frame
    script = _Generator.from_address(id(generator))
    variable = c_size_t.from_address(id(generator) + ctypes.sizeof(_Generator))
    position = _DictIterator.from_address(id(keys))
    table = _Set.from_address(id(members))
    found = [script.name, script.code & ~1, script.frame_object, script.globals, variable.value]
    expected = [id(generator.__name__), id(code), id(frame), id(globals()), id(token)]
    found += [script.state < _RUNNING, position.size, position.position, position.remaining]
    expected += [True, 3, 1, 2]
    found += [table.used, table.mask, table.table]
    expected += [1, 7, id(members) + _Set.small_table.offset]
    list(generator)
    return found == expected and bool(script.state == _CLEARED)


def _round_trip_works() -> bool:
    token = object()
    generator: Any = _sample_script(token)
    next(generator)
    loop = next(each for each in gc.get_referents(generator) if type(each) in SIMPLE_ITERATORS)
    script, position = save_generator(generator), save_iterator(loop)
    counts = sys.getrefcount(token), sys.getrefcount(generator.gi_code)
    rest = list(map(repr, generator))
    restore_generator(generator, script)
    restore_iterator(loop, position)
    is_balanced = counts == (sys.getrefcount(token), sys.getrefcount(generator.gi_code))
    return is_balanced and list(map(repr, generator)) == rest
