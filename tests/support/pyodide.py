"""Runs Python under Pyodide, in Node, with this checkout's code and the page's kernel."""

import shutil
from pathlib import Path

from arcadekit.tools.web import runtime
from arcadekit.tools.web.compiling import kernel

ROOT = Path(__file__).parents[2]
PACKAGES = ("arcadekit", "games", "tests/support")
PRELUDE = "import sys; sys.path.insert(0, '/work/site'); sys.dont_write_bytecode = True\n"


def under_pyodide(code, work, files=None):
    """What `code` prints. It sees the folder `work` as /work, and can import `files`, by place."""
    site = work / "site"
    for package in PACKAGES:
        unwanted = shutil.ignore_patterns("__pycache__", "*.so", "tools")
        shutil.copytree(ROOT / package, site / package, ignore=unwanted)
    shutil.copytree(runtime.unpacked(runtime.MSGSPEC, work) / "msgspec", site / "msgspec")
    for place, file in {kernel.PLACE: kernel.BUILT, **(files or {})}.items():
        (site / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, site / place)
    script = work / "script.py"
    script.write_text(PRELUDE + code, encoding="utf-8")
    pyodide = runtime.unpacked(runtime.PYODIDE, work)
    return runtime.run_node("python.mjs", pyodide, work, script.as_uri())
