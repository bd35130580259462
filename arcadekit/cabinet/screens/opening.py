"""Links and files that a platform hands in. Anybody may have made them."""

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.screens.menu import Message

MOST_FILE_BYTES = 64 * 2**20


def open_link(cabinet: Cabinet, text: str) -> None:
    """`text` is what follows the # of the page's address."""
    cabinet.screens.push(Message(cabinet, "Cannot open it", "This link holds no run."))


def open_file(cabinet: Cabinet, name: str, data: bytes) -> None:
    """A replay, or exported saves. One byte past MOST_FILE_BYTES is enough to have it refused."""
    cabinet.screens.push(Message(cabinet, "Cannot open it", f"{name} holds no run."))
