"""Freezes launcher.py with what plan.json asks for, and leaves out what no game uses."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

plan = json.loads(Path("plan.json").read_text(encoding="utf-8"))
libraries = plan["libraries"]

# Optional imports of the libraries, and the tools for makers. A game that imports one keeps it.
UNUSED = """
    PIL.AvifImagePlugin PIL.ImageCms PIL.ImageQt PIL.ImageShow PIL.ImageTk PIL.WebPImagePlugin
    PIL._avif PIL._imagingcms PIL._imagingtk PIL._webp PyInstaller _hashlib _ssl arcade.examples
    arcadekit.tools.build arcadekit.tools.check arcadekit.tools.dev
    arcadekit.tools.export arcadekit.tools.manifest arcadekit.tools.new arcadekit.tools.shipping
    arcadekit.tools.sound arcadekit.tools.tables arcadekit.tools.web arcadekit.platforms.web
    asyncio cffi distutils doctest
    matplotlib multiprocessing numpy pdb pkg_resources pycparser pydoc pygame pygments
    hypothesis mypy pydantic.mypy pydantic.v1 pytest readline rich setuptools ssl tkinter unittest watchfiles xmlrpc yaml
""".split()
UNUSED += ["arcadekit.tools.relay", "uvloop", "websockets"]
if plan["is_online"]:
    UNUSED = [name for name in UNUSED if name not in ("websockets", "ssl", "_ssl", "_hashlib", "asyncio")]
FOR_ONE_SYSTEM = {
    "win32": """
        pyglet.libs.win32 pyglet.window.win32 pyglet.input.win32 pyglet.font.dwrite
        pyglet.media.drivers.directsound pyglet.media.drivers.xaudio2 pyglet.gl.wgl
        _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw
    """,
    "darwin": "pyglet.libs.darwin pyglet.window.cocoa pyglet.input.macos pyglet.gl.agl",
}
for system, names in FOR_ONE_SYSTEM.items():
    if system != sys.platform:
        UNUSED += names.split()
# A copy of one of these from the computer that built the game would break the player's drivers.
SYSTEM_LIBRARIES = (
    "libstdc++", "libgcc_s", "libX", "libxcb", "libGL", "libEGL", "libdrm", "libgbm", "libexpat",
    "libfontconfig", "libfreetype.", "libopenal", "libpulse", "libasound", "libav", "libsw",
    "libz.",
)
IMPORTED_BY_NAME = (
    "arcadekit.cli", "arcadekit.maps.tilemap", "arcadekit.platforms.desktop.media",
    "arcadekit.platforms.desktop.offscreen", "arcadekit_assets", "_cffi_backend",
)
KEPT_FONT = "Liberation_Sans_Regular.ttf"

ours = {"arcadekit", *sys.stdlib_module_names, "arcade", "pyglet", "pymunk", "PIL", "miniaudio"}
# A third-party library may need any of UNUSED, so a game that has one keeps them.
has_others = any(name.partition(".")[0] not in ours for name in libraries)
uses_arcade = any(name.partition(".")[0] in ("arcade", "pyglet") for name in libraries)
excludes = [
    unused
    for unused in UNUSED
    if not any(f"{name}.".startswith(f"{unused}.") for name in libraries)
    and (not has_others or unused.startswith("arcade"))
]


def without_home(data):
    """A Python that was built in the maker's home folder has that path in it."""
    home = bytes(Path.home()).rstrip(b"/") + b"/"
    return data.replace(home, b"/".ljust(len(home) - 1, b"_") + b"/") if home != b"/" else data


# Write cleaned copies of Python's build settings here, where PyInstaller looks first.
for settings in Path(sysconfig.get_path("stdlib")).glob("_sysconfigdata*.py"):
    Path(settings.name).write_bytes(without_home(settings.read_bytes()))

analysis = Analysis(
    ["launcher.py"],
    pathex=plan["paths"],
    hiddenimports=[*IMPORTED_BY_NAME, *libraries],
    excludes=excludes,
)

def is_ffmpeg(origin):
    """Arcade's hook adds arcade/lib: FFmpeg, which is large, is under the GPL, and is never used."""
    parts = Path(origin).parts
    return ("arcade", "lib") in zip(parts, parts[1:])


# PyInstaller also links each library from the top folder, and such a link's origin is its target.
def without_ffmpeg(entries):
    return [entry for entry in entries if not is_ffmpeg(entry[0]) and not is_ffmpeg(entry[1])]


analysis.datas = without_ffmpeg(analysis.datas)
analysis.binaries = without_ffmpeg(analysis.binaries)

datas = []
for name, origin, kind in analysis.datas:
    path = Path(name)
    # Arcade's hook makes a folder of this file, and Arcade then prints an error at every start.
    if path.parts == ("arcade", "VERSION", "VERSION"):
        name = str(path.parent)
    is_spare_font = path.suffix == ".ttf" and path.parts[0] == "arcade" and path.name != KEPT_FONT
    # direct_url.json holds the maker's folder that pip installed a package from.
    if (uses_arcade or not is_spare_font) and path.name != "direct_url.json":
        datas.append((name, origin, kind))

binaries = []
system = []
for name, origin, kind in analysis.binaries:
    # Arcade's hook adds a second copy of pymunk's library.
    if name.startswith("_chipmunk"):
        continue
    # Conda's libraries need its own C++ library, which is newer than a system's.
    is_condas = name.startswith(("libstdc++", "libgcc_s")) and any(
        (folder / "conda-meta").is_dir() for folder in Path(origin).parents
    )
    is_the_players = name.startswith(SYSTEM_LIBRARIES) and kind != "SYMLINK" and not is_condas
    if sys.platform == "linux" and is_the_players:
        continue
    if kind == "BINARY":
        system.append(origin)
    if sys.platform != "win32" and kind != "SYMLINK":
        copy = Path("build", f"binary-{len(binaries)}").resolve()
        shutil.copyfile(origin, copy)
        # If these were built from source, most of their size is debugging symbols.
        is_bulky = any(part in origin for part in ("libpython", "lib-dynload", "_chipmunk"))
        if is_bulky and sys.platform == "linux" and shutil.which("strip"):
            subprocess.run(["strip", copy])
        copy.write_bytes(without_home(copy.read_bytes()))
        origin = str(copy)
    binaries.append((name, origin, kind))

taken = (*analysis.scripts, *analysis.pure, *analysis.binaries, *datas)
bundled = {"files": [origin for _, origin, _ in taken if origin], "system": system}
Path("bundled.json").write_text(json.dumps(bundled), encoding="utf-8")

# The game must go in now, because a macOS app cannot be changed once it is signed.
payload = Path("payload").resolve()
for file in filter(Path.is_file, payload.rglob("*")):
    datas.append((str(file.relative_to(payload)), str(file), "DATA"))

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=plan["program"],
    console=sys.platform not in ("win32", "darwin"),
    icon=plan["icon"] if sys.platform == "win32" else None,
    upx=False,
)
# The cleaned binaries come first: `program` lists the originals, and the first of a name is kept.
folder = COLLECT(binaries, datas, program, name=plan["program"], upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{plan['program']}.app",
        icon=plan["icon"],
        bundle_identifier=f"arcadekit.{plan['program'].replace('_', '-')}",
        info_plist={"CFBundleDisplayName": plan["title"], "NSHighResolutionCapable": True},
    )
