"""Saves and restores an instance's slots and its `__dict__`.

Most of a snapshot is actors' slots. So each class gets two functions written for it, as
`dataclasses` writes an `__init__`, in which every slot is one plain attribute access.

A class of the framework may name attributes in `_snapshot_skips`. A snapshot then keeps which
object each one refers to, but does not look inside it. That suits a cache, or large fixed data.
"""

from collections.abc import Callable
from functools import lru_cache
from inspect import getattr_static
from keyword import iskeyword
from types import CodeType, MemberDescriptorType
from typing import Any

MISSING: Any = object()
"""Stands for a slot or a cell that is empty."""

_SAVE = """
def save(holder):
    {read_slots}
    entries = {read_dict}
    return (({values}), entries), ({parts})
"""
_READ_SLOT = """
    try: value{n} = {read}
    except AttributeError: value{n} = MISSING
"""
_RESTORE = """
def restore(holder, saved):
    ({values}), entries = saved
    {write_slots}
    {write_dict}
"""
_WRITE_SLOT = """
    if value{n} is not MISSING: {write}
    else:
        try: slot{n}.__delete__(holder)
        except AttributeError: pass
"""
# Clearing the dict every time would be simpler, but makes Python slower at reading from it.
_WRITE_DICT = """
    own = {dict}
    own.update(entries)
    if len(own) != len(entries):
        own.clear()
        own.update(entries)
"""


def _skipped_names(kind: type) -> set[str]:
    return {name for base in kind.__mro__ for name in vars(base).get("_snapshot_skips", ())}


def slots_of(kind: type) -> list[MemberDescriptorType]:
    bases = [base for base in kind.__mro__ if "__slots__" in vars(base)]
    members = [member for base in bases for member in vars(base).values()]
    return [member for member in members if isinstance(member, MemberDescriptorType)]


def attribute_saver(kind: type) -> tuple[Callable[[Any], Any], Callable[[Any, Any], None]] | None:
    """The functions `save` and `restore` of a Saver. None if instances have no attributes."""
    slots, skipped, has_dict = slots_of(kind), _skipped_names(kind), kind.__dictoffset__ != 0
    if not slots and not has_dict:
        return None
    hooks = ("__getattribute__", "__getattr__", "__setattr__")
    has_hooks = any(getattr(kind, hook, None) is not getattr(object, hook, None) for hook in hooks)
    reads, writes, values, parts = "", "", "", ""
    for n, slot in enumerate(slots):
        name = slot.__name__
        # The game's own code must not run, whether it is a hook or a property over the slot.
        if has_hooks or iskeyword(name) or getattr_static(kind, name, None) is not slot:
            read, write = f"slot{n}.__get__(holder)", f"slot{n}.__set__(holder, value{n})"
        else:
            read, write = f"holder.{name}", f"holder.{name} = value{n}"
        reads += _READ_SLOT.format(n=n, read=read)
        writes += _WRITE_SLOT.format(n=n, write=write)
        values += f"value{n}, "
        parts += "" if name in skipped else f"value{n}, "

    own = "object.__getattribute__(holder, '__dict__')" if has_hooks else "holder.__dict__"
    if has_dict and skipped.difference(slot.__name__ for slot in slots):
        parts += "*[value for name, value in entries.items() if name not in skipped], "
    elif has_dict:
        parts += "*entries.values(), "
    read_dict = f"{own}.copy()" if has_dict else "None"
    write_dict = _WRITE_DICT.format(dict=own) if has_dict else ""
    text = _SAVE.format(read_slots=reads, read_dict=read_dict, values=values, parts=parts)
    text += _RESTORE.format(values=values, write_slots=writes, write_dict=write_dict)
    names: dict[str, Any] = {f"slot{n}": slot for n, slot in enumerate(slots)}
    names |= {"MISSING": MISSING, "skipped": skipped}
    exec(_compiled(text), names)
    return names["save"], names["restore"]


@lru_cache(maxsize=256)
def _compiled(text: str) -> CodeType:
    """Most kinds of actor share one text, so a new kind in mid-match costs no compiling."""
    return compile(text, "<snapshot>", "exec")
