"""Finds `actor.width = 40`, written for `actor.w = 40`."""

import ast
from typing import Any

from arcadekit.core.actors import Actor, Composite
from arcadekit.tools.check.desk import Desk


class Sizes:
    """Finds a `width` or `height` that the game sets on an actor and never reads."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._watched = {name: _Watched(name, desk) for name in ("width", "height")}
        self._owners_read: set[tuple[str, str]] = set()
        self._owners_set: dict[tuple[str, int, str], str] = {}
        for name, watched in self._watched.items():
            setattr(Actor, name, watched)

    def scan(self, file: str, tree: ast.Module) -> None:
        """A line that reads `ship.width` counts even if no run reaches it."""
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and node.attr in self._watched:
                owner = ast.unparse(node.value).rpartition(".")[2]
                if isinstance(node.ctx, ast.Load):
                    self._owners_read.add((owner, node.attr))
                else:
                    self._owners_set[file, node.lineno, node.attr] = owner

    def report(self) -> None:
        """Call it after the last run."""
        for name, watched in self._watched.items():
            readers = [owner for owner, read in self._owners_read if read == name]
            for kind, (file, line) in watched.set.items():
                owner = self._owners_set.get((file, line, name))
                if kind not in watched.read and not any(owner in (by, "self") for by in readers):
                    what = f"an actor's {name} is set and never read"
                    advice = f"The {name} of its box is {name[0]!r}. Write actor.{name[0]} = ..."
                    self._desk.report("Mistake", what, f"{file}, line {line}", advice)


class _Watched:
    """Stands in for `Actor.width` or `Actor.height`."""

    def __init__(self, name: str, desk: Desk) -> None:
        self.set: dict[type, tuple[str, int]] = {}
        """For each class, the file and line that first set it."""
        self.read: set[type] = set()
        self._name, self._desk, self._usual = name, desk, vars(Actor)[name]

    def __get__(self, actor: Actor | None, kind: type) -> Any:
        if actor is not None and self._name in vars(actor):
            self.read.add(kind)
            return vars(actor)[self._name]
        return self._usual.__get__(actor, kind)

    def __set__(self, actor: Actor, value: object) -> None:
        vars(actor)[self._name] = value
        if not isinstance(actor, Composite) and (frame := self._desk.caller()):
            self.set.setdefault(type(actor), (frame.f_code.co_filename, frame.f_lineno))

    def __delete__(self, actor: Actor) -> None:
        del vars(actor)[self._name]
