"""Plays the levels' data: waves, a warning, the boss, a bonus, and at last the ending."""

from collections.abc import Iterator
from itertools import chain, cycle

import arcadekit as ak
from games.homewars.actors import HEIGHT, MIDDLE, REACH, Boss, Enemy
from games.homewars.attacks import GUNS
from games.homewars.battlefield import Battlefield
from games.homewars.events import (
    BonusPaid,
    BossAngered,
    BossBeaten,
    LevelPart,
    PartBegan,
)
from games.homewars.gunner import Gunner
from games.homewars.levels import LEVELS, Level, Wave
from games.homewars.modes import Campaign
from games.homewars.routes import prowl

WARNING_TICKS = 150
BOSS_PAUSE = 70
BREAKUP_TICKS = 130
BONUS_TICKS = 170
ROLL_CALL_TICKS = 240
POINT_BLANK = 230
"""Below this height an enemy holds its fire, since nobody could dodge it."""
ENDING = ak.Text("System Clean!")


class CampaignDirector:
    """Runs the campaign as a script. Scripts pause during a death, so no progress is lost."""

    def __init__(self, game: Battlefield, mode: Campaign) -> None:
        self.game = game
        self.mode = mode
        self.crew = mode.players
        self.number = mode.first_level
        self.gunner = Gunner(game, mode, self.number)
        self.part: LevelPart = "waves"
        self.waves_sent = 0
        self.boss: Boss | None = None
        self.announce()
        game.script(self.story())

    @property
    def level(self) -> Level:
        return LEVELS[self.number - 1]

    def spawn(self) -> None:
        """There is nothing to do each tick, because the `story` script sends every wave."""

    def fire_gun(self, enemy: Enemy) -> None:
        if POINT_BLANK < enemy.y < REACH:
            next(GUNS[enemy.face].fire(self.gunner, enemy))

    def story(self) -> Iterator[int]:
        game = self.game
        while True:
            yield from self.send_waves()
            yield from self.fight_boss()
            cleared = ak.Text("Level {n} clear", n=self.number)
            yield from self.pay(cleared, self.mode.level_bonus * self.number)
            if self.number == len(LEVELS):
                break
            self.number += 1
            self.gunner.level = self.number
            game.progress.level = max(game.progress.level, self.number)
            self.waves_sent = 0
            self.begin_part("waves")
            self.announce()
            yield 30
        self.begin_part("ending")
        yield ROLL_CALL_TICKS
        yield from self.pay(ak.Text("CPUs saved"), self.mode.cpu_bonus * game.lives)
        game.missiles.clear()
        game.finish(ENDING)

    def begin_part(self, part: LevelPart) -> None:
        self.part = part
        self.game.emit(PartBegan(part))

    def announce(self) -> None:
        self.game.missiles.clear()
        self.game.next_round(ak.Text("Level {n}\n{name}", n=self.number, name=self.level.name))

    def send_waves(self) -> Iterator[int]:
        for wave in self.level.waves:
            yield from wave.fire(self.gunner)
            self.waves_sent += 1
        while self.game.enemies:
            yield 10

    def fight_boss(self) -> Iterator[int]:
        game, mode = self.game, self.mode
        self.begin_part("warning")
        yield WARNING_TICKS
        self.begin_part("boss")
        health = mode.boss_health[self.number - 1] * mode.pressure.boss_health
        health *= mode.co_op_health if mode.players == 2 else 1
        self.boss = boss = Boss(max(1, round(health)), len(self.level.phases), prowl)
        phase = self.bring_in(boss)
        while boss.hits > 0:
            if not boss.alive:
                # The boss faded out when a player died. It comes back with the same damage.
                phase = self.bring_in(boss)
            elif boss.phase != phase:
                game.emit(BossAngered(boss))
                phase = self.begin_phase(boss)
            yield 1
        self.boss = None
        self.begin_part("clear")
        game.emit(BossBeaten(boss))
        self.gunner.cease_fire()
        for minion in game.enemies:
            game.damage(minion, minion.hits)
        yield BREAKUP_TICKS

    def pay(self, reason: str, points: int) -> Iterator[int]:
        self.game.score += points
        self.game.emit(BonusPaid(reason, points))
        yield BONUS_TICKS

    # A boss's attacks

    def bring_in(self, boss: Boss) -> int:
        boss.place(MIDDLE, HEIGHT + boss.h + 16)
        self.game.enter(boss)
        return self.begin_phase(boss)

    def begin_phase(self, boss: Boss) -> int:
        """Start the attacks of the phase that the boss is in, and return its number."""
        phase = self.level.phases[boss.phase]
        # Waves come only the first time round, so that a boss cannot be farmed for points.
        repeated = [attack for attack in phase.attacks if not isinstance(attack, Wave)]

        def attacks() -> Iterator[int]:
            yield BOSS_PAUSE
            for attack in chain(phase.attacks, cycle(repeated)):
                yield from attack.fire(self.gunner, boss)
                yield phase.rest

        self.gunner.cease_fire()
        boss.speed = phase.speed
        self.gunner.start_attack(attacks())
        return boss.phase
