"""The numbers that balance the game. Times are in ticks, and speeds in pixels a tick."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

import arcadekit as ak

Ticks: TypeAlias = Annotated[int, ak.Limits(1, 3600)]
Factor: TypeAlias = Annotated[float, ak.Limits(0.5, 3)]
Health: TypeAlias = Annotated[int, ak.Limits(1, 5000)]
Few: TypeAlias = Annotated[int, ak.Limits(0, 9)]


@dataclass(frozen=True)
class Tuning:
    """What both modes share."""

    player_speed: Annotated[float, ak.Limits(1, 12)] = 5
    reload: Annotated[int, ak.Limits(3, 60)] = 11
    # Any faster, and a missile could step over an enemy missile between two ticks.
    missile_speed: Annotated[float, ak.Limits(4, 10)] = 10
    enemy_missile_speed: Annotated[float, ak.Limits(1, 5)] = 5
    """In the campaign, this is the highest speed that an enemy missile may have."""
    fire_chance: Annotated[float, ak.Limits(0, 0.01)] = 0.005
    """An enemy's chance of firing in a tick, for each unit of its fire rate."""

    chain_ticks: Ticks = 120
    """How long a chain waits for the next hit."""
    chain_step: Annotated[int, ak.Limits(1, 100)] = 6
    """The kills that raise the multiplier by one."""
    top_multiplier: Annotated[int, ak.Limits(1, 9)] = 8

    power_up_speed: Annotated[float, ak.Limits(1, 8)] = 2.5
    power_ticks: Ticks = 900
    """How long spread and rapid fire last."""
    rapid_reload: Annotated[int, ak.Limits(3, 60)] = 6
    spread_drift: Annotated[float, ak.Limits(0, 4)] = 1.6
    grace_ticks: Ticks = 75
    """How long nothing hurts after a bomb or a broken shield."""
    bombs: Few = 2
    bomb_hits: Health = 10
    most_bombs: Few = 5
    most_cpus: Few = 6
    power_up_points: Annotated[int, ak.Limits(0, 10_000)] = 250


@dataclass(frozen=True)
class Endless(Tuning):
    enemy_chance: Annotated[float, ak.Limits(0, 0.1)] = 0.025
    most_hits: Annotated[int, ak.Limits(1, 20)] = 5
    top_fire_rate: Few = 4
    slowest_enemy: Annotated[float, ak.Limits(1, 5)] = 2.5
    speed_steps: Few = 4
    """An enemy's speed is `slowest_enemy` plus up to this many steps of 0.5."""
    top_multiplier: Annotated[int, ak.Limits(1, 9)] = 1
    bombs: Few = 0


@dataclass(frozen=True)
class Pressure:
    """The factors by which a difficulty scales the enemies."""

    missile_speed: Factor
    fire_rate: Factor
    boss_tempo: Factor
    boss_health: Factor


@dataclass(frozen=True)
class Campaign(Tuning):
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    players: Literal[1, 2] = 1
    first_level: Annotated[int, ak.Limits(1, 5), ak.Choice("Level")] = 1

    easy: Pressure = Pressure(missile_speed=0.8, fire_rate=0.5, boss_tempo=0.7, boss_health=0.75)
    normal: Pressure = Pressure(missile_speed=1, fire_rate=1, boss_tempo=1, boss_health=1)
    hard: Pressure = Pressure(missile_speed=1.15, fire_rate=1.5, boss_tempo=1.3, boss_health=1.2)
    level_speed: tuple[Factor, Factor, Factor, Factor, Factor] = (0.9, 1, 1, 1.02, 1.05)
    """What each level multiplies the speed of enemy missiles by."""
    boss_health: tuple[Health, Health, Health, Health, Health] = (170, 170, 170, 150, 170)
    co_op_health: Factor = 1.7
    beam_warning: Ticks = 55
    level_bonus: Annotated[int, ak.Limits(0, 100_000)] = 5000
    """The points for beating a boss, which are multiplied by the level's number."""
    cpu_bonus: Annotated[int, ak.Limits(0, 100_000)] = 10_000
    """The points for each CPU that is left at the ending."""

    @property
    def pressure(self) -> Pressure:
        return {"easy": self.easy, "normal": self.normal, "hard": self.hard}[self.difficulty]


class Reached(ak.Progress):
    level: ak.Highest[int] = 1

    def locked(self, mode: str, tuning: Tuning) -> str:
        is_beyond = isinstance(tuning, Campaign) and tuning.first_level > self.level
        return ak.Text("Beat the boss before it") if is_beyond else ""
