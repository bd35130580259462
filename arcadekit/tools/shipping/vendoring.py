"""Packs the running arcadekit as a wheel. A project's workflow cannot get it from an index."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from arcadekit.render.assets import SHIPPED
from arcadekit.tools.manifest.folders import files_under
from arcadekit.tools.source import FRAMEWORK

_WHEEL = "Wheel-Version: 1.0\nGenerator: arcadekit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_COMMAND = "[console_scripts]\narcadekit = arcadekit.cli:main\n"


def own_wheel() -> tuple[str, bytes]:
    """The wheel's name and bytes. It has no games or compiled code, so it installs anywhere."""
    ours = distribution("arcadekit")
    name = f"arcadekit-{ours.version}"
    paths = [(FRAMEWORK, file) for file in files_under(FRAMEWORK)]
    paths += [(SHIPPED, f) for f in (SHIPPED / "__init__.py", *files_under(SHIPPED / "common"))]
    files = {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for package, file in paths
        if file.suffix not in (".so", ".pyd") and not file.name.startswith(".")
    }
    about = {part: ours.read_text(part) or "" for part in ("METADATA", "licenses/LICENSE")}
    for part, text in (about | {"WHEEL": _WHEEL, "entry_points.txt": _COMMAND}).items():
        files[f"{name}.dist-info/{part}"] = text.encode()
    record = f"{name}.dist-info/RECORD"
    rows = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in files.items()]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    wheel = BytesIO()
    with ZipFile(wheel, "w") as archive:
        for path, data in files.items():
            entry = ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED, compresslevel=1)
    return f"{name}-py3-none-any.whl", wheel.getvalue()


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).rstrip(b"=").decode()
