"""Work with numbers of more than 32 bits, whose results must be the same in the browser."""

import json
from dataclasses import dataclass
from typing import Annotated

import arcadekit as ak
from arcadekit.core.maths import Random
from arcadekit.replay.header import MAX_SEED, Header
from arcadekit.replay.replay import Replay

LARGE = (2**31 - 1, 2**31, 2**32 + 1, 2**49 + 7, 2**62)


def picks():
    random = Random(2**40 + 5)
    for top in LARGE:
        yield random.randint(0, top)
        yield random.randint(-top // 2, top // 2)
        yield random.randrange(top)
        yield random.randrange(top, -5, -3)
        yield random.choice(range(top))
        yield random.choices(range(top), k=2)
        yield random.getrandbits(top.bit_length())
    for seed in (0.1, -1.0, -2.5, 1e300, 2**64 + 1, -(2**33), "words", b"bytes"):
        random.seed(seed)
        yield random.random()
    yield random.sample(range(100_000), 5), random.sample("abcdefgh", 8)


@dataclass(frozen=True)
class Stakes:
    prize: Annotated[int, ak.Limits(0, 2**40), ak.Choice("Prize")] = 2**35


class Far(ak.Game):
    id = "far"
    intro_ticks = 0
    modes = {"stakes": Stakes()}

    def setup(self):
        self.rocks = self.group(0)
        for place in LARGE:
            for _ in range(20):
                self.rocks.add(ak.Actor(place, -place, 2**32, 2**32, vx=2**31, vy=-1))
        self.after(2**40, self.lose_life)

    def play(self, pad):
        self.move()
        self.score += self.mode.prize * len(list(self.rocks.pairs(self.rocks)))


def run_and_replay():
    replay = Replay(Header("far", "stakes", {"prize": 2**35}, MAX_SEED, 1, 1, ""))
    run = replay.start(Far)
    for _ in range(3):
        run.step(ak.Pad())
    header = Replay.from_bytes(replay.seal(run).to_bytes(), "far").header
    return run.digest(), [rock.x for rock in run.game.rocks][::20], header.seed, header.score


def results():
    huge_sample = Random(1).sample(range(2**40), 3)
    return json.loads(json.dumps([[*picks()], huge_sample, run_and_replay()]))
