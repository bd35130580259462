"""Rolls games back at random. It needs no library, so that any Python can run it."""

import importlib
import itertools
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import arcadekit as ak
from arcadekit.core.bots import Monkey
from arcadekit.tools.state_dump import differences, dump_state


class Pair(NamedTuple):
    name: str
    items: list


@dataclass(frozen=True)
class Frozen:
    items: list = field(default_factory=list)


class Slotted:
    __slots__ = ("__hidden", "sometimes")

    def __init__(self):
        self.__hidden = 0

    def __setattr__(self, name, value):
        object.__setattr__(self, name, value + 1)

    def bump(self):
        self.__hidden += 1
        return self.__hidden


class Bag(list):
    taken = 0


class Everything(ak.Game):
    """It keeps state in every way that Python offers, and writes what it reads to `log`."""

    intro_ticks = 1

    def setup(self):
        self.log = deque(maxlen=40)
        self.rocks = self.group(ak.Layer.ENEMIES, "remove")
        self.pair, self.frozen, self.slotted = Pair("a", []), Frozen(), Slotted()
        self.counts, self.lists, self.ordered = Counter(), defaultdict(list), OrderedDict()
        self.bag, self.space, self.table = Bag(), SimpleNamespace(), {}
        self.bytes, self.numbers, self.cells = bytearray(4), array("i"), set()
        self.cycle, self.serial = itertools.cycle("abc"), itertools.count()
        self.squares = (n * n for n in itertools.count())
        self.shield, self.guard = 0, None
        total = 0

        def add(amount):
            nonlocal total
            total += amount
            self.note(total)

        self.every(3, partial(add, 2))
        self.on(ak.Sound, lambda event: add(len(event.name)))
        self.script(self.story())

    def note(self, *values):
        self.log.append(values)
        self.score = (self.score * 31 + sum(repr(values).encode())) % 1_000_003

    def play(self, pad):
        pick = self.random.randrange(50) + int(pad.held)
        self.move()
        self.rocks.add(ak.Actor(pick, 9, 4, 4, vy=-1 - pick % 3))
        self.cells ^= {pick * 8, pick * 64 + 1}
        self.note(list(self.cells), next(self.cycle), next(self.serial), next(self.squares))
        self.counts[pick % 5] += 1
        self.lists[pick % 4][:] = [pick]
        self.ordered[pick % 7] = pick
        self.ordered.move_to_end(pick % 7)
        self.bytes[pick % 4] = pick % 256
        self.numbers[-3:] = array("i", [pick] * (pick % 4))
        self.pair.items[:] = self.frozen.items[:] = self.bag[:] = range(pick % 4)
        self.bag.taken += 1
        self.note(self.slotted.bump(), list(self.ordered), hasattr(self.slotted, "sometimes"))
        for holder in (self.slotted, self.space):
            if pick % 2:
                holder.sometimes = pick
            elif hasattr(holder, "sometimes"):
                del holder.sometimes
        if pick % 9 == 0:
            self.emit(ak.Sound("coin"))
            self.note(self.cells and self.cells.pop())
            self.after(pick, partial(self.note, "later", pick))
        if pick % 11 == 0:
            if self.guard:
                self.guard.cancel()
            self.guard = self.script(self.shielding(pick % 20))

    def shielding(self, ticks):
        with self.shield_up():
            yield ticks

    @contextmanager
    def shield_up(self):
        self.shield += 1
        try:
            yield
        finally:
            self.shield -= 1
            self.note("down", self.shield)

    def story(self):
        for turn in itertools.count():
            self.table = {n: n * turn for n in range(6)}
            del self.table[1], self.table[3]
            for index, (key, value) in enumerate(self.table.items()):
                self.note(index, key, value, (yield 1))
            for pair in zip(reversed([1, 2, 3]), "xyé", {8, 16, 24}, strict=True):
                self.note(pair, (yield from self.part(turn)))
            for rock in itertools.islice(self.rocks, 4):
                rock.kill()
                yield 2
            try:
                raise ValueError(turn)
            except ValueError as error:
                yield 2
                self.note(error.args)
            if turn % 3 == 0:
                self.note((yield self.ask("Which?", ["one", "two"])))

    def part(self, turn):
        for number in itertools.chain(range(2), map(abs, (-turn,))):
            yield 1 + number % 2
        return turn


def game_in(module_name):
    """The game of a module, and its bot if the module or its package has one."""
    modules = [importlib.import_module(module_name)]
    if module_name.endswith(".rules"):
        modules.append(importlib.import_module(module_name.replace(".rules", ".bot")))
    classes = [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    ]
    bot = next((each for each in classes if issubclass(each, ak.Bot)), Monkey)
    return next(each for each in classes if issubclass(each, ak.Game)), bot


def roll_back_at_random(game, bot=Monkey, mode=None, ticks=600, seed=0):
    """Asserts that detours and jumps leave no trace, and returns how many restores it made."""
    straight = ak.Run(game, seed, mode)
    players = [bot(straight, seat) for seat in range(straight.seats)]
    pads, digests, states = [], [straight.digest()], {}
    while straight.tick < ticks and not straight.over:
        pads.append([player.pad() for player in players])
        straight.step(*pads[-1])
        digests.append(straight.digest())
        if straight.tick % 10 == 0:
            states[straight.tick] = dump_state(straight)

    run, chance = ak.Run(game, seed, mode), Random(seed)
    monkeys = [Monkey(run, seat) for seat in range(run.seats)]
    kept, restores = deque(maxlen=4), 0
    while run.tick < len(pads):
        if chance.random() < 0.25:
            kept.append(here := run.snapshot())
            if chance.random() < 0.3:
                run.restore(chance.choice(kept))
                restores += 1
                assert run.digest() == digests[run.tick], (game, mode, run.tick)
            for _ in range(chance.randrange(12)):
                run.step(*[monkey.pad() for monkey in monkeys])
            run.restore(here)
            restores += 1
        run.step(*pads[run.tick])
        assert run.digest() == digests[run.tick], (game, mode, run.tick)
        if run.tick in states:
            changed = list(differences(states[run.tick], dump_state(run)))
            assert not changed, (game, mode, run.tick, changed[:3])
    return restores


def roll_back_every_mode(module_names, ticks):
    restores = 0
    for game, bot in map(game_in, module_names):
        for mode in game.modes:
            restores += roll_back_at_random(game, bot, mode, ticks)
    return restores
