"""What a maker says about where and how a page is published: links, previews and the zip."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from PIL import Image

from arcadekit.core.errors import UserError
from arcadekit.files import write_for_user
from arcadekit.platforms.desktop.media import read_image
from arcadekit.render.palette import PALETTE
from arcadekit.tools.web.site import HASHED, Icon, Site

PREVIEW_SIZE = (1200, 630)
"""The size that chat apps and social sites ask for."""
ITCH_MOST_FILES = 1000
_ICON_SIDE = 512


@dataclass(frozen=True)
class Publishing:
    url: str | None = None
    """The address at which anyone can open the page."""
    description: str | None = None
    preview: Path | None = None
    as_zip: bool = False
    relay: str | None = None
    own_relay_port: int | None = None
    """With `serve`, the relay is on the page's own host, whichever address that was opened by."""


def public_address(url: str) -> str:
    """The address in the form that links are made from. Raises UserError if they cannot be."""
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    is_plain = url.isprintable() and " " not in url and "#" not in url
    if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain:
        raise UserError(
            f"--url {url!r}: give the page's whole address, with no spaces and no #, "
            "such as https://example.com/game/."
        )
    if parts.hostname.endswith((".itch.io", ".itch.zone")):
        raise UserError(
            f"--url {url}: itch.io does not pass a link's run on to the game. Give the address of "
            "a copy on another host, or leave --url out, and runs are shared as files."
        )
    names_a_folder = not parts.path.endswith(("/", ".html"))
    return parts._replace(path=parts.path + "/").geturl() if names_a_folder else url


def preview_picture(file: Path | None, icon: Icon) -> Image.Image:
    """The maker's picture, or else the icon, in the middle of a plain background."""
    art = read_image(file) if file else icon(_ICON_SIDE)
    width, height = PREVIEW_SIZE
    scale = min(width / art.width, height / art.height)
    # Enlarging by whole steps keeps pixel art sharp.
    way = Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.LANCZOS
    scale = int(scale) or scale
    art = art.resize((max(1, int(art.width * scale)), max(1, int(art.height * scale))), way)
    picture = Image.new("RGBA", PREVIEW_SIZE, PALETTE["night"])
    picture.alpha_composite(art, ((width - art.width) // 2, (height - art.height) // 2))
    return picture.convert("RGB")


def zip_beside(folder: Path) -> Path:
    """Where a page's zip goes. Raises UserError if something else is there."""
    file = Path(f"{folder.resolve() if folder.name in ('', '..') else folder}.zip")
    if file.exists() and not _is_zip_of_a_page(file):
        raise UserError(f"{file} is already there, and is not the zip of an earlier page. Move it.")
    return file


def write_zip(site: Site, file: Path) -> None:
    """As itch.io wants it: index.html at the top, and nothing but the page."""
    if len(site.files) > ITCH_MOST_FILES:
        raise UserError(
            f"{file} would hold {len(site.files)} files, and itch.io takes {ITCH_MOST_FILES}. "
            "Each sound is a file, so use fewer sounds."
        )
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for path, content in site.files.items():
            member = ZipInfo(path)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, ZIP_DEFLATED)
    write_for_user(file, data.getvalue())


def _is_zip_of_a_page(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return any(name.startswith(f"{HASHED}/") for name in archive.namelist())
    except (BadZipFile, OSError):
        return False
