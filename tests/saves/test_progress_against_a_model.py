"""Random histories of runs, updates, kills and imports, beside a plain account of each."""

from copy import deepcopy
from random import Random
from typing import Literal

import pytest

import arcadekit as ak
from tests.saves.test_progress_through_updates import Spot, set_clock
from tests.support.devices import Device, version

HATS = ("cap", "fez", "crown", "wig")


def release(random, places):
    """A version of the game with its own defaults, and perhaps without some of the hats."""
    hats = tuple(random.sample(HATS, random.randint(2, 4)))

    class Kept(ak.Progress):
        gold: int = random.choice([0, 20, 100])
        best: ak.Highest[int] = random.randint(0, 3)
        stars: list[int] = [0] * places
        owned: set[Literal[hats]] = set()
        bag: list[str] = ["potion"] * random.randint(0, 2)
        spot: ak.Latest[Spot] = Spot("gate", random.randint(0, 9))

    return version(Kept()), hats


def meddle(progress, random, hats):
    match random.randrange(6):
        case 0:
            progress.gold += random.randint(-progress.gold, 50)
        case 1:
            progress.best = max(progress.best, random.randrange(20))
        case 2:
            progress.stars[random.randrange(len(progress.stars))] = random.randrange(4)
        case 3:
            progress.owned ^= {random.choice(hats)}
        case 4:
            progress.bag = random.choices(["potion", "key", "rope"], k=random.randrange(4))
        case 5:
            progress.spot = Spot(random.choice(["gate", "hall"]), random.randrange(99))


def seeds(full, quick):
    return range(1000 if full else quick)


def test_one_player_always_has_what_they_last_had(full, monkeypatch):
    for seed in seeds(full, 4):
        random, places = Random(seed), 2
        game, hats = release(random, places)
        device, backups = Device(game).start(), []
        had = deepcopy(vars(game.progress))
        for _ in range(40):
            event = random.choice(["run", "run", "continue", "kill", "update", "clock", "move"])
            mode = random.choice("ab")
            if event == "update":
                places = max(1, places + random.randint(-1, 2))
                game, hats = release(random, places)
                had["stars"] += [0] * (places - len(had["stars"]))
                device.launch(game)
            elif event == "clock":
                set_clock(monkeypatch, random.randint(-(10**6), 10**6))
            elif event == "move":
                backups.append(device.leave().export())
                device = Device(game) if random.random() < 0.5 else device
                for file in random.sample(backups, len(backups)):
                    device.take(file)
            elif event == "kill":
                device.launch()
            if event == "continue" and device.leave().saves.runs.latest(mode):
                device.resume(mode)
            else:
                device.start(mode)
            assert vars(device.game.progress) == had | {"owned": had["owned"] & {*hats}}, seed
            for _ in range(random.randrange(4)):
                device.do(lambda game, r=random, h=hats: meddle(game.progress, r, h))
            retired = had["owned"] - {*hats}
            had = deepcopy(vars(device.game.progress))
            had["owned"] |= retired
            if random.random() < 0.4:
                device.finish()


class Totals(ak.Progress):
    gold: int = 10_000
    best: ak.Highest[int] = 0
    found: set[int] = set()
    kills: dict[str, int] = {}
    stars: list[int] = [0, 0, 0]


def gain(progress, number):
    progress.gold += number % 23 - 11
    progress.best = max(progress.best, number % 50)
    progress.found.add(number)
    progress.kills["ab"[number % 2]] = progress.kills.get("ab"[number % 2], 0) + 1
    progress.stars[number % 3] += 1


@pytest.mark.parametrize("count", [2, 4])
def test_devices_that_swap_files_in_any_order_count_each_deed_once(full, count):
    game = version(Totals())
    for seed in seeds(full, 3):
        random, files = Random(seed), []
        devices, deeds = [Device(game) for _ in range(count)], [set() for _ in range(count)]
        for number in range(60):
            index = random.randrange(count)
            device, event = devices[index], random.choice(["play", "export", "import"])
            if event == "play":
                device.start().do(lambda game, n=number: gain(game.progress, n))
                device.launch() if random.random() < 0.5 else device.finish()
                deeds[index].add(number)
            elif event == "export":
                files.append((device.export(), set(deeds[index])))
            elif files:
                file, held = random.choice(files[-5:])
                device.take(file)
                deeds[index] |= held
            expected = Totals()
            for deed in deeds[index]:
                gain(expected, deed)
            assert device.progress == expected, seed
