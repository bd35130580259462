"""Who plays, in a mode for more than two: any mix of keyboard halves, gamepads and bots."""

from collections.abc import Callable, Hashable

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.input.bindings import GAMEPAD, KEYBOARDS, Bindings
from arcadekit.cabinet.input.devices import POINTER
from arcadekit.cabinet.input.labels import Labels, either
from arcadekit.cabinet.screens.menu import Item, Menu, step_through
from arcadekit.cabinet.ui.canvas import Canvas
from arcadekit.core.controls import DIRECTIONS
from arcadekit.core.errors import UserError
from arcadekit.core.pad import Button
from arcadekit.core.text import Text
from arcadekit.match.setup import HUMAN_SEATS, Setup
from arcadekit.render import font
from arcadekit.view.seats import player_tag

COLORS = ("lime", "orange", "sky", "pink")
CARD_HEIGHT = 62


class Join(Menu):
    heading = Text("Who plays?")
    width = 232
    hint_lines = 2

    def __init__(
        self,
        cabinet: Cabinet,
        setup: Setup,
        start: Callable[[Setup], None],
        continuing: bool = False,
    ) -> None:
        """With `continuing`, the numbers of people and bots are fixed. Only devices are chosen."""
        super().__init__(cabinet)
        self._expected = setup.people * continuing
        self._setup, self._start = setup, start
        self._seating = cabinet.input.devices.seating
        self._labels = Labels(Bindings(cabinet.settings), cabinet.platform.key_label)
        self._counts = setup.traits.seat_choices or (setup.traits.seats,)
        self._bots = setup.traits.seats - setup.people if setup.entry.bot else 0
        self._bots *= setup.traits.seats > min(n for n in self._counts if n >= setup.people)
        self._most = min(max(self._counts), HUMAN_SEATS)
        if continuing:
            self._counts, self._most = (setup.traits.seats,), setup.people
        opener = cabinet.input.last_device
        self._screen: list[Hashable] = [POINTER] if cabinet.style.has_touch_controls else []
        self._people = [opener if opener in self._seating.gamepads else self._devices()[0]]
        for _ in range(setup.people - 1):
            self._turn_people(1)

    @property
    def _seats(self) -> int:
        """The mode's smallest number of seats that holds the people and the bots asked for."""
        wanted = len(self._people) + self._bots
        return min((count for count in self._counts if count >= wanted), default=max(self._counts))

    def items(self) -> list[Item]:
        people, invitation = len(self._people), self._invitation()
        items = [Item(Text("Start"), self._begin, hint=invitation)]
        if len(self._devices()) > 1:
            items.append(
                Item(Text("People"), value=str(people), change=self._turn_people, hint=invitation)
            )
        if self._setup.entry.bot and len(self._counts) > 1:
            bots = str(self._seats - people)
            items.append(
                Item(
                    Text("Bots"),
                    value=bots,
                    change=self._turn_bots,
                    hint=Text("The computer plays these"),
                )
            )
        return [*items, self.back_item(self._way_to_leave())]

    def update(self, seconds: float) -> None:
        self._people = [
            each for each in self._people if each in self._devices()
        ] or self._devices()[:1]

    def control(self, device: Hashable, control: str) -> bool:
        """A device with no seat joins by pressing a button. Any but the first leaves with B."""
        devices = self.cabinet.input.devices
        owner, button = devices.owner(device, control), devices.menu_button(device, control)
        if owner not in self._devices() or button is None or button in DIRECTIONS:
            return False
        if owner not in self._people and len(self._people) < self._most:
            self._people = [*self._people, owner]
            self.cabinet.speaker.play("select")
        elif owner in self._people[1:] and button is Button.B:
            self._people = [each for each in self._people if each != owner]
            self.cabinet.speaker.play("back")
        else:
            return False
        return True

    def body_height(self, width: int) -> int:
        return CARD_HEIGHT + 8

    def draw_body(self, canvas: Canvas, left: int, top: int, width: int) -> None:
        count = max(self._counts)
        pitch = (width - 8) // count
        for seat in range(count):
            x, is_taken = left + 6 + pitch * seat, seat < self._seats
            middle, color = (
                x + (pitch - 4) // 2,
                canvas.colors.readable(COLORS[seat % len(COLORS)])
                if is_taken
                else canvas.colors.border,
            )
            is_person = seat < len(self._people)
            canvas.box(
                x,
                top,
                pitch - 4,
                CARD_HEIGHT,
                canvas.colors.raised if is_person else canvas.colors.sunken,
            )
            canvas.frame(x, top, pitch - 4, CARD_HEIGHT, color, 1 + is_person)
            canvas.text(player_tag(seat), middle, top + 16, color, scale=1 + (count <= 4))
            for index, line in enumerate(self._card(seat)):
                tint = (
                    canvas.colors.text
                    if is_person and not index
                    else canvas.colors.muted
                    if is_taken
                    else canvas.colors.faint
                )
                canvas.text(
                    line, middle, top + 37 + index * font.LINE_HEIGHT, tint, width=pitch - 7
                )

    def _card(self, seat: int) -> tuple[str, ...]:
        if seat >= len(self._people) or self._people[seat] not in self._devices():
            is_bot = self._expected <= seat < self._seats and self._setup.entry.bot
            return (Text("Bot"),) if is_bot else (Text("Empty"),)
        if (device := self._people[seat]) == POINTER:
            return (Text("Touch"),)
        if device not in KEYBOARDS:
            return (Text("Pad {n}", n=list(self._seating.gamepads).index(device) + 1),)
        keys = self.cabinet.language.render(self._labels.entry(str(device), DIRECTIONS))
        return Text("Keys"), keys.replace(" ", "")

    def _way_to_leave(self) -> str:
        ways = [
            self._labels.short_name(str(device), Button.B)
            if device in KEYBOARDS
            else Text(
                "{button} on their gamepad", button=self._labels.short_name(GAMEPAD, Button.B)
            )
            for device in self._people[1:]
        ]
        if not ways:
            return Text("Go back without playing")
        return Text("A player leaves by pressing {control}", control=either(dict.fromkeys(ways)))

    def _invitation(self) -> str:
        if len(self._people) == self._most:
            return Text("Every seat is taken")
        keys = [
            self._labels.short_name(each, Button.A)
            for each in KEYBOARDS
            if each in self._devices() and each not in self._people
        ]
        ways = [
            *keys,
            Text("{button} on a gamepad", button=self._labels.short_name(GAMEPAD, Button.A)),
        ]
        return Text("To join, press {control}", control=either(ways))

    def _devices(self) -> list[Hashable]:
        has_keys = not self._screen or self.cabinet.style.names_keys
        return [*self._screen, *KEYBOARDS * has_keys, *self._seating.gamepads]

    def _turn_people(self, step: int) -> None:
        free = [each for each in self._devices() if each not in self._people]
        if step < 0:
            self._people = self._people[:-1] or self._people
        elif free and len(self._people) < self._most:
            self._people = [*self._people, min(free, key=KEYBOARDS.__contains__)]

    def _turn_bots(self, step: int) -> None:
        counts = [count for count in self._counts if count >= len(self._people)]
        self._bots = step_through(counts, self._seats, step) - len(self._people)

    def _begin(self) -> None:
        try:
            setup = self._setup.with_people(self._expected or len(self._people), self._seats)
        except UserError as error:
            self.cabinet.toasts.show(str(error).capitalize())
            return
        self._seating.choose(self._people, setup.people)
        self.cabinet.screens.leave(self)
        self._start(setup)
