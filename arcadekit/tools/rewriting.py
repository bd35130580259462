"""Lets a tool change a game's code as it is imported, for example to add probes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from arcadekit.tools.source import Source

Runner = Callable[[ModuleType, str, str], None]
"""Takes an empty module, its file's name and its source, and runs that source in the module."""


@contextmanager
def importing(source: Source, run: Runner) -> Iterator[None]:
    """In this block, `run` executes each of the game's modules that is imported.

    The loader is patched because an import hook would miss a game that is loaded by its path.
    """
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
