"""`pytest --windowless`: the tests that need no window, no OpenGL and nothing of Linux's.

It is the default on Windows and macOS. A test is skipped if it takes the `desktop` fixture, has the
`linux` mark, or comes to import Arcade.
"""

import sys

import pytest


class _NoArcade:
    def find_spec(self, name, path=None, target=None):
        if name == "arcade":
            pytest.skip("needs OpenGL", allow_module_level=True)


def pytest_addoption(parser):
    default = sys.platform != "linux"
    parser.addoption("--windowless", action="store_true", default=default, help=__doc__)


def pytest_configure(config):
    config.addinivalue_line("markers", "linux: needs Linux's tools, or OpenGL in a child process")
    if config.getoption("--windowless"):
        sys.meta_path.insert(0, _NoArcade())


def pytest_ignore_collect(collection_path, config):
    """These drive windows, browsers and Linux's tools throughout."""
    is_linuxs = collection_path.name in ("benchmarks", "proof", "web", "window")
    return (is_linuxs and config.getoption("--windowless")) or None


def pytest_collection_modifyitems(config, items):
    for item in items if config.getoption("--windowless") else ():
        if item.get_closest_marker("linux") or "desktop" in item.fixturenames:
            item.add_marker(pytest.mark.skip(reason="needs Linux"))
