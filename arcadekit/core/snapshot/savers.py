"""How to save and restore one object of each type, leaving aside the objects that it holds."""

import _random
import gc
from array import array
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import partial
from types import (
    BuiltinFunctionType,
    CellType,
    FunctionType,
    GeneratorType,
    MappingProxyType,
    MethodType,
    MethodWrapperType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any, Generic, NamedTuple

from arcadekit.core.pad import Pad
from arcadekit.core.snapshot import cpython
from arcadekit.core.snapshot.attributes import MISSING, attribute_saver

Saved = tuple[Any, Iterable[Any]]
"""An object's own state, and the objects that it holds."""


class CannotSave(Exception):
    """Its text says what the object is, as in "a running generator"."""


class Saver(NamedTuple):
    save: Callable[[Any], Saved]
    restore: Callable[[Any, Any], object] | None = None
    """None where the object itself never changes, though what it holds may."""


# By name, so that their modules need not be imported.
_UNCHANGING_TYPES = {
    "builtins": """
        int float complex str bytes bool NoneType ellipsis NotImplementedType range slice code
        property method_descriptor wrapper_descriptor staticmethod classmethod
    """,
    "datetime": "date time datetime timedelta timezone",
    "decimal": "Decimal",
    "fractions": "Fraction",
    "functools": "_lru_cache_wrapper",
    "operator": "attrgetter itemgetter methodcaller",
    "re": "Pattern Match",
    "_struct": "Struct",
    "types": "GenericAlias UnionType",
    "typing": "Union",
}
_HEAP_TYPE, _IMMUTABLE_TYPE = 1 << 9, 1 << 8


def never_changes(kind: type) -> bool:
    """Whether a snapshot need not look at objects of this type at all."""
    if kind in (object, Pad) or issubclass(kind, type | ModuleType | Enum):
        return True
    return kind.__name__ in _UNCHANGING_TYPES.get(kind.__module__, "").split()


def saver_for(kind: type) -> Saver:
    """Raises CannotSave."""
    if kind in _NEEDING_CPYTHON:
        if not cpython.works():
            raise CannotSave(f"a {kind.__name__}, which cannot be saved on this build of Python")
        return _NEEDING_CPYTHON[kind]
    native = next(base for base in kind.__mro__ if _is_native(base) and base is not Generic)
    is_known = native in _NATIVE or never_changes(native) or issubclass(native, BaseException)
    if not is_known or hasattr(kind, "__del__"):
        raise CannotSave(f"a {kind.__module__}.{kind.__qualname__}".replace("builtins.", ""))
    contents = _NATIVE.get(native)
    if native is set and cpython.works():
        contents = Saver(_save_set_in_order, cpython.restore_set)
    attributes = None if native in _NO_ATTRIBUTES else attribute_saver(kind)
    if attributes and contents:
        return _both(Saver(*attributes), contents)
    return Saver(*attributes) if attributes else contents or Saver(lambda _: (None, ()))


def _is_native(kind: type) -> bool:
    """Whether it is written in C, and so may have state that Python cannot see."""
    has_c_constructor = isinstance(vars(kind).get("__new__"), BuiltinFunctionType)
    return has_c_constructor or kind.__flags__ & (_HEAP_TYPE | _IMMUTABLE_TYPE) != _HEAP_TYPE


def _both(first: Saver, second: Saver) -> Saver:
    def save(holder: object) -> Saved:
        first_state, first_parts = first.save(holder)
        second_state, second_parts = second.save(holder)
        return (first_state, second_state), [*first_parts, *second_parts]

    def restore(holder: object, states: tuple[Any, Any]) -> None:
        for saver, state in zip((first, second), states, strict=True):
            if saver.restore:
                saver.restore(holder, state)

    return Saver(save, restore)


# These call the built-in type's own methods, since a subclass may have changed what they do.


def _save_list(items: list[Any]) -> Saved:
    copy = list.copy(items)
    return copy, copy


def _restore_list(items: list[Any], saved: list[Any]) -> None:
    list.__init__(items, saved)


def _save_dict(entries: dict[Any, Any]) -> Saved:
    copy = dict.copy(entries) if type(entries) is dict else dict(dict.items(entries))
    return copy, [*copy, *copy.values()]


def _restore_dict(entries: dict[Any, Any], saved: dict[Any, Any]) -> None:
    dict.clear(entries)
    dict.update(entries, saved)


def _save_default_dict(entries: defaultdict[Any, Any]) -> Saved:
    copy, parts = _save_dict(entries)
    return copy, [entries.default_factory, *parts]


def _save_ordered_dict(entries: OrderedDict[Any, Any]) -> Saved:
    pairs = list(OrderedDict.items(entries))
    return pairs, pairs


def _restore_ordered_dict(entries: OrderedDict[Any, Any], saved: list[tuple[Any, Any]]) -> None:
    OrderedDict.clear(entries)
    for key, value in saved:
        OrderedDict.__setitem__(entries, key, value)


def _save_deque(items: deque[Any]) -> Saved:
    copy = list(deque.__iter__(items))
    return copy, copy


def _restore_deque(items: deque[Any], saved: list[Any]) -> None:
    deque.clear(items)
    deque.extend(items, saved)


def _save_set(members: set[Any]) -> Saved:
    copy = set(members)
    return copy, copy


def _save_set_in_order(members: set[Any]) -> Saved:
    layout = cpython.save_set(members)
    return layout, layout.members


def _restore_numbers(numbers: Any, saved: Any) -> None:
    numbers[:] = saved


def _save_cell(cell: CellType) -> Saved:
    try:
        return cell.cell_contents, (cell.cell_contents,)
    except ValueError:
        return MISSING, ()


def _restore_cell(cell: CellType, saved: Any) -> None:
    if saved is MISSING:
        del cell.cell_contents
    else:
        cell.cell_contents = saved


def _save_function(function: FunctionType) -> Saved:
    closure, defaults = function.__closure__ or (), function.__defaults__ or ()
    return None, (*closure, *defaults, function.__kwdefaults__, function.__dict__)


def _save_generator(generator: "GeneratorType[Any, Any, Any]") -> Saved:
    if generator.gi_running:
        raise CannotSave("a script that is running at this moment")
    memory = cpython.save_generator(generator)
    return memory, memory.owned if memory else ()


def _save_iterator(save: Callable[[Any], cpython.Memory], iterator: object) -> Saved:
    memory = save(iterator)
    return memory, memory.owned


def _only_holds(parts_of: Callable[[Any], Iterable[Any]]) -> Saver:
    return Saver(lambda holder: (None, parts_of(holder)))


_NUMBERS = Saver(lambda numbers: (numbers[:], ()), _restore_numbers)
_DICT_VIEWS = [type(view) for view in ({0: 0}.keys(), {0: 0}.values(), {0: 0}.items())]
_NATIVE: dict[type, Saver | None] = {
    list: Saver(_save_list, _restore_list),
    dict: Saver(_save_dict, _restore_dict),
    defaultdict: Saver(_save_default_dict, _restore_dict),
    OrderedDict: Saver(_save_ordered_dict, _restore_ordered_dict),
    deque: Saver(_save_deque, _restore_deque),
    set: Saver(_save_set, set.__init__),
    bytearray: _NUMBERS,
    array: _NUMBERS,
    _random.Random: Saver(
        lambda stream: (_random.Random.getstate(stream), ()), _random.Random.setstate
    ),
    CellType: Saver(_save_cell, _restore_cell),
    FunctionType: Saver(_save_function),
    tuple: _only_holds(tuple.__iter__),
    frozenset: _only_holds(frozenset.__iter__),
    MethodType: _only_holds(lambda method: (method.__self__, method.__func__)),
    BuiltinFunctionType: _only_holds(lambda method: (method.__self__,)),
    MethodWrapperType: _only_holds(lambda method: (method.__self__,)),
    partial: _only_holds(lambda call: (call.func, *call.args, call.keywords)),
    **dict.fromkeys([MappingProxyType, *_DICT_VIEWS], _only_holds(gc.get_referents)),
    SimpleNamespace: None,
}
_NO_ATTRIBUTES = (FunctionType, MethodType, BuiltinFunctionType, MethodWrapperType)
_NEEDING_CPYTHON: dict[type, Saver] = {
    GeneratorType: Saver(_save_generator, cpython.restore_generator),
    **dict.fromkeys(
        cpython.SIMPLE_ITERATORS,
        Saver(partial(_save_iterator, cpython.save_iterator), cpython.restore_iterator),
    ),
    **dict.fromkeys(
        cpython.DICT_ITERATORS,
        Saver(partial(_save_iterator, cpython.save_dict_iterator), cpython.restore_iterator),
    ),
}
