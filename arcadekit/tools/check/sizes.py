"""Finds `actor.width = 40`, written for `actor.w = 40`."""

import ast
from typing import Any

from arcadekit.core.actors import Actor, Composite
from arcadekit.tools.check.desk import Desk


class Sizes:
    """Finds a `width` or `height` that the game sets on an actor and never reads."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._set: dict[tuple[type, str], tuple[str, int]] = {}
        self._read: set[tuple[type, str]] = set()
        self._owners_read: set[tuple[str, str]] = set()
        self._owners_set: dict[tuple[str, int, str], str] = {}
        for name in ("width", "height"):
            setattr(Actor, name, self._watching(name, vars(Actor)[name]))

    def scan(self, file: str, tree: ast.Module) -> None:
        """A line that reads `ship.width` counts even if no run reaches it."""
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and node.attr in ("width", "height"):
                owner = ast.unparse(node.value).rpartition(".")[2]
                if isinstance(node.ctx, ast.Load):
                    self._owners_read.add((owner, node.attr))
                else:
                    self._owners_set[file, node.lineno, node.attr] = owner

    def report(self) -> None:
        """Call it after the last run."""
        for (kind, name), (file, line) in self._set.items():
            owner = self._owners_set.get((file, line, name))
            in_text = any(owner in (by, "self") for by, read in self._owners_read if read == name)
            if (kind, name) not in self._read and not in_text:
                what = f"an actor's {name} is set and never read"
                advice = f"The {name} of its box is {name[0]!r}. Write actor.{name[0]} = ..."
                self._desk.report("Mistake", what, f"{file}, line {line}", advice)

    def _watching(self, name: str, usual: Any) -> property:
        def read(actor: Actor) -> Any:
            self._read.add((type(actor), name))
            own = vars(actor)
            return own[name] if name in own else usual.__get__(actor, type(actor))

        def write(actor: Actor, value: object) -> None:
            vars(actor)[name] = value
            if not isinstance(actor, Composite) and (frame := self._desk.caller()):
                self._set.setdefault(
                    (type(actor), name), (frame.f_code.co_filename, frame.f_lineno)
                )

        return property(read, write, lambda actor: vars(actor).pop(name))
