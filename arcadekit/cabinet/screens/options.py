"""The settings screen."""

from collections.abc import Callable, Sequence
from functools import partial

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves import saves_file
from arcadekit.cabinet.saves.exporting import export
from arcadekit.cabinet.screens.controls import Controls
from arcadekit.cabinet.screens.menu import Item, Menu, confirm, step_through
from arcadekit.catalog import Entry
from arcadekit.core.progress import progress_of
from arcadekit.core.text import Text
from arcadekit.files import fresh_name

VOLUMES = range(11)
SPEEDS = range(50, 101, 10)


class Options(Menu):
    heading = Text("Settings")
    width = 210
    hint_lines = 1

    def __init__(
        self, cabinet: Cabinet, entry: Entry | None = None, may_reset: bool = False
    ) -> None:
        super().__init__(cabinet)
        self._entry, self._may_reset = entry, may_reset

    def items(self) -> list[Item]:
        cabinet, settings = self.cabinet, self.cabinet.settings
        game = self._entry.game if self._entry else None
        items = [
            self._volume(Text("Effects"), "effects_volume", Text("Volume of sound effects")),
            self._volume(Text("Music"), "music_volume", Text("Volume of the music")),
        ]
        if cabinet.platform.translations:
            items.append(self._language())
        if cabinet.platform.can_go_fullscreen:
            items.append(
                self._switch(Text("Fullscreen"), "fullscreen", cabinet.style.fullscreen_hint)
            )
        speed, about_speed = f"{settings.speed_percent}%", Text("Slowed scores are marked with *")
        items += [
            self._switch(Text("Shake"), "shake", Text("Explosions shake the screen")),
            self._switch(Text("Flashes"), "flashes", Text("Hits and bombs flash white")),
            self._switch(Text("CRT filter"), "crt", Text("Scanlines, as on an old cabinet")),
            self._scale(Text("Game speed"), "speed_percent", SPEEDS, speed, about_speed),
        ]
        if cabinet.input.has_buttons:
            items.append(
                Item(Text("Controls"), self._open_controls, hint=Text("Rebind keys and buttons"))
            )
        items += self._transfers()
        if self._may_reset and progress_of(game):
            hint = Text("Start afresh. Scores stay.")
            items.append(Item(Text("Reset progress"), self._ask_to_reset, hint=hint))
        return [*items, self.back_item(Text("Changes are saved at once"))]

    def _language(self) -> Item:
        cabinet = self.cabinet
        names: dict[str, str] = {"": Text("Automatic")}
        names |= cabinet.languages.offered(cabinet.screens.look.assets)
        chosen = cabinet.settings.language
        # The setting may name a language that only another game has.
        if chosen not in names:
            chosen = cabinet.language.code

        def turn(step: int) -> None:
            cabinet.settings.change("language", step_through(list(names), chosen, step))

        hint = Text("Automatic follows your device")
        return Item(Text("Language"), value=names[chosen], change=turn, hint=hint)

    def _open_controls(self) -> None:
        self.cabinet.screens.push(Controls(self.cabinet, self._entry.game if self._entry else None))

    def _transfers(self) -> list[Item]:
        platform = self.cabinet.platform
        if not (platform.save_file and platform.pick_file):
            return []
        to_a_file = partial(self._export, platform.save_file)
        return [
            Item(Text("Export saves"), to_a_file, hint=Text("Scores, progress and settings")),
            Item(Text("Import saves"), platform.pick_file, hint=Text("Adds to what is here")),
        ]

    def _export(self, save_file: Callable[[str, bytes], object]) -> None:
        cabinet = self.cabinet
        games = [cabinet.saves(entry) for entry in dict.fromkeys(cabinet.games)]
        name = fresh_name(games[0].entry.game.id if len(games) == 1 else "saves", saves_file.SUFFIX)
        export(cabinet.platform.storage, games, partial(save_file, name))

    def _ask_to_reset(self) -> None:
        assert self._entry is not None
        text = Text(
            "All that you have earned and unlocked in this game is lost, and unfinished runs end."
        )
        wipe = self.cabinet.saves(self._entry).reset_progress
        confirm(self.cabinet, Text("Reset progress?"), text, Text("Reset"), wipe)

    def _volume(self, label: str, name: str, hint: str) -> Item:
        volume = getattr(self.cabinet.settings, name)
        shown = Text("Muted") if self.cabinet.settings.muted else f"{volume * 10}%"
        return Item(label, value=shown, change=partial(self._step_volume, name), hint=hint)

    def _step_volume(self, name: str, step: int) -> None:
        if self.cabinet.settings.muted:
            self.cabinet.settings.change("muted", False)
        else:
            self._step(name, VOLUMES, step)

    def _switch(self, label: str, name: str, hint: str) -> Item:
        on = getattr(self.cabinet.settings, name)
        return self._scale(label, name, (False, True), Text("On") if on else Text("Off"), hint)

    def _scale(self, label: str, name: str, values: Sequence[int], shown: str, hint: str) -> Item:
        return Item(label, value=shown, change=partial(self._step, name, values), hint=hint)

    def _step(self, name: str, values: Sequence[int], step: int) -> None:
        old = getattr(self.cabinet.settings, name)
        new = step_through(values, old, step)
        # A number stops at its ends, or turning the volume down would wrap round to full.
        if isinstance(old, bool) or (new - old) * step > 0:
            self.cabinet.settings.change(name, new)
