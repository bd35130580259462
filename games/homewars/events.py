"""What the rules tell the view, beside the stock Explosion."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.homewars.actors import Boss, Enemy, EnemyMissile, Player, Power

LevelPart: TypeAlias = Literal["waves", "warning", "boss", "clear", "ending"]


@dataclass(slots=True)
class PlayerFired:
    player: Player


@dataclass(slots=True)
class EnemyFired:
    enemy: Enemy


@dataclass(slots=True)
class EnemyHit:
    enemy: Enemy


@dataclass(slots=True)
class EnemyKilled:
    enemy: Enemy
    points: int


@dataclass(slots=True)
class MissilesMet:
    x: float
    y: float


@dataclass(slots=True)
class FireWiped:
    missiles: list[EnemyMissile]


@dataclass(slots=True)
class PlayerDown:
    player: Player


@dataclass(slots=True)
class ShieldBroke:
    player: Player


@dataclass(slots=True)
class Collected:
    player: Player
    power: Power


@dataclass(slots=True)
class Bombed:
    player: Player


@dataclass(slots=True)
class ChainRose:
    multiplier: int


@dataclass(slots=True)
class PartBegan:
    part: LevelPart


@dataclass(slots=True)
class BossAngered:
    boss: Boss


@dataclass(slots=True)
class BossBeaten:
    boss: Boss


@dataclass(slots=True)
class BonusPaid:
    reason: str
    points: int
