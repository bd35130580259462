"""Imports a game's own modules in a way of the caller's choosing, such as with added probes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from arcadekit.tools.source import Source

Runner = Callable[[ModuleType, str, str], None]
"""Runs a module's code in it, given the name and the text of its file."""


@contextmanager
def importing(source: Source, run: Runner) -> Iterator[None]:
    """A finder would miss a one-file game, which is loaded by its path."""
    usual = SourceFileLoader.exec_module

    def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
        if source.owns(Path(loader.path)):
            run(module, loader.path, decode_source(loader.get_data(loader.path)))
        else:
            usual(loader, module)

    SourceFileLoader.exec_module = exec_module  # type: ignore[assignment, method-assign]
    try:
        yield
    finally:
        SourceFileLoader.exec_module = usual  # type: ignore[method-assign]
