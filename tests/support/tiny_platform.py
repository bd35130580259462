"""A whole platform, on the standard library. It keeps records in a dict, and counts its quads."""

from functools import partial
from struct import unpack

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.platform import Platform
from arcadekit.cabinet.storage import apply
from arcadekit.render.drawing import STYLE
from arcadekit.render.media import Ink


class MemoryStorage:
    def __init__(self):
        self.records, self.answers, self.bytes_written = {}, [], 0

    def write(self, records):
        self.bytes_written += sum(len(record.value or b"") for record in records)
        apply(self.records, records)

    def read(self, prefix, then):
        found = [record for key, record in self.records.items() if key.startswith(prefix)]
        self.answers.append(partial(then, found))

    def poll(self):
        while self.answers:
            self.answers.pop(0)()
        return []


class StillWreckage:
    def set_floor(self, y): ...
    def add(self, actor, spin, gravity): ...
    def step(self): ...


class PngMedia:
    wreckage = StillWreckage

    def image_size(self, path):
        return unpack(">II", path.read_bytes()[16:24])

    def durations(self, path):
        return ()

    def letter(self, character):
        return Ink(5, (31,) * 12)


class ListAtlas(list):
    def add(self, texture, white):
        self.append(texture)
        return len(self) - 1


class Machine:
    def __init__(self, storage=None):
        self.cabinet = Cabinet(Platform(storage or MemoryStorage(), PngMedia(), ListAtlas()))
        self.status, self.quads, self.heard = "", 0, set()

    def frame(self, *keys):
        for key in keys:
            self.cabinet.input.press("keyboard", key)
            self.cabinet.input.release("keyboard", key)
        if output := self.cabinet.frame(1 / 60):
            self.status = output.status
            self.heard |= {cue.path.stem for cue in output.sounds}
            for clip in output.drawing.clips if output.drawing else ():
                self.quads += sum(len(b.content.styles) // STYLE.size for b in clip.batches)
