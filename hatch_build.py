"""Compiles the kernel as the package is built. With no C compiler, the Python kernel is left.

`python hatch_build.py` compiles it in place, as an editable install does.
"""

import os
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension  # type: ignore[import-untyped]
from setuptools.command.build_ext import build_ext  # type: ignore[import-untyped]
from setuptools.errors import BaseError, CCompilerError  # type: ignore[import-untyped]

ROOT = Path(__file__).resolve().parent
KERNEL = Path("arcadekit", "core", "kernel")
MODULE = KERNEL / f"_compiled{sysconfig.get_config_var('EXT_SUFFIX')}"
# Python rounds after each multiplication and each addition, so the C must not fuse the two.
FLAGS = (
    ["/std:c17", "/fp:precise"]
    if sys.platform == "win32"
    else ["-std=c11", "-O3", "-g0", "-ffp-contract=off", "-fno-math-errno", "-fvisibility=hidden"]
)


class BuildKernel(build_ext):  # type: ignore[misc]
    def build_extensions(self) -> None:
        # pyenv's Python would write its own folder into the file, and so into makers' builds.
        if linker := getattr(self.compiler, "linker_so", None):
            self.compiler.linker_so = [
                word for word in linker if not word.startswith("-Wl,-rpath,")
            ]
        super().build_extensions()


def compile_kernel(root: Path, extra_flags: Sequence[str] = ()) -> None:
    """Make `root / MODULE`."""
    extension = Extension(
        ".".join((*KERNEL.parts, "_compiled")),
        sorted(map(str, (ROOT / KERNEL / "c").glob("*.c"))),
        libraries=[] if sys.platform == "win32" else ["m"],
        extra_compile_args=[*FLAGS, *extra_flags],
        extra_link_args=list(extra_flags),
    )
    command = BuildKernel(Distribution({"ext_modules": [extension]}))
    with TemporaryDirectory() as scratch:
        command.build_lib, command.build_temp = str(root), scratch
        command.ensure_finalized()
        command.run()


def try_to_compile(root: Path) -> bool:
    # One left from older sources would run in place of the new Python kernel.
    (root / MODULE).unlink(missing_ok=True)
    try:
        compile_kernel(root)
    except (BaseError, CCompilerError) as error:
        print(f"arcadekit will use its slower Python kernel: {error}", file=sys.stderr)
        return False
    return True


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = TemporaryDirectory()
        if version == "editable":
            try_to_compile(ROOT)
        elif os.environ.get("ARCADEKIT_PURE") != "1" and try_to_compile(Path(self.folder.name)):
            build_data["force_include"][str(self.folder.name / MODULE)] = MODULE.as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()


if __name__ == "__main__":
    sys.exit(not try_to_compile(ROOT))
