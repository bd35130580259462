"""What the page's script does for Python. script/host.js has the same methods."""

from typing import Protocol


class Host(Protocol):
    by_touch: bool
    can_go_fullscreen: bool
    can_share_links: bool
    languages: str
    """The browser's, with commas between them."""
    address: str
    """The page's address without its #, or "" if a link to it would not work."""

    def add_bitmap(
        self, slot: int, width: int, height: int, pixels: bytes, white: bool
    ) -> None: ...

    def add_cutout(self, slot: int, path: str, white: bool, clear: int, *box: int) -> None:
        """`clear` is the colour that stands for transparent, as 0xRRGGBB, or -1."""

    def drop_slot(self, slot: int) -> None: ...

    def draw(self, packed: bytes, crt: bool) -> None: ...

    def play(self, path: str, volume: float, pitch: float) -> None: ...

    def music(self, pieces: str) -> None:
        """JSON: the [path, volume] of each piece that should be playing."""

    def voices(self, voices: str) -> None:
        """JSON: the [path, number, volume, pitch, pan] of each voice that should be playing."""

    def preload(self, path: str) -> None: ...

    def write(self, records: list[tuple[str, bytes | None, float]]) -> None: ...

    def read(self, read: int, prefix: str) -> None:
        """Later calls the page's `answer` with this number."""

    def fullscreen(self, wanted: bool) -> None: ...

    def can_go_back(self, wanted: bool) -> None: ...

    def accept_links_and_files(self, most_bytes: int) -> None:
        """From now on, call the page's `open_link` and `open_file`."""

    def share_link(self, fragment: str, sentence: str) -> None: ...

    def show_in_address(self, fragment: str) -> None: ...

    def update(self, fragment: str) -> None:
        """If the server has a newer version, load that with this after its #."""

    def open_socket(self, number: int, address: str) -> None:
        """Later calls the page's `socket_message` and `socket_closed` with this number."""

    def send_to_socket(self, number: int, data: bytes) -> None: ...

    def close_socket(self, number: int) -> None: ...

    def save_file(self, name: str, data: bytes) -> None: ...

    def pick_file(self) -> None: ...

    def fetch_language(self, language: str) -> None:
        """Later calls the page's `language_arrived`."""

    def use_language(self, code: str) -> None:
        """Say what the page itself says in this language."""

    def announce(self, status: str) -> None: ...

    def stop(self, message: str, details: str) -> None: ...

    def offer_evidence(self, name: str, replay: bytes) -> None: ...
