"""The Socket of online/connection.py, opened by script/web-socket.js."""

from arcadekit.platforms.web.host import Host


class PageSocket:
    """The script hands it messages as they come, even in a hidden tab that draws no frames."""

    def __init__(self, host: Host, number: int, address: str) -> None:
        self.is_closed = False
        self.arrived: list[bytes] = []
        self._host, self._number = host, number
        host.open_socket(number, address)

    def send(self, data: bytes) -> None:
        self._host.send_to_socket(self._number, data)

    def receive(self) -> list[bytes]:
        arrived, self.arrived = self.arrived, []
        return arrived

    def close(self) -> None:
        self._host.close_socket(self._number)
