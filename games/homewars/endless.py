"""The endless mode: random bugs that fire straight down."""

from games.homewars.actors import MARGIN, WIDTH, Enemy, EnemyMissile
from games.homewars.battlefield import Battlefield
from games.homewars.events import EnemyFired, LevelPart
from games.homewars.modes import Endless
from games.homewars.routes import diagonal, straight, weaving


class EndlessDirector:
    crew = 1
    part: LevelPart = "waves"

    def __init__(self, game: Battlefield, mode: Endless) -> None:
        self.game = game
        self.mode = mode

    def spawn(self) -> None:
        if self.game.random.random() < self.mode.enemy_chance:
            self.game.enter(self.random_enemy())

    def random_enemy(self) -> Enemy:
        random, mode = self.game.random, self.mode
        return Enemy(
            x=random.uniform(MARGIN, WIDTH - MARGIN),
            face=random.randint(1, 4),
            hits=random.randint(1, mode.most_hits),
            fire_rate=random.randint(0, mode.top_fire_rate),
            speed=mode.slowest_enemy + random.randint(0, mode.speed_steps) / 2,
            route=random.choice((straight, weaving, diagonal)),
        )

    def fire_gun(self, enemy: Enemy) -> None:
        speed = self.mode.enemy_missile_speed
        self.game.enemy_missiles.add(EnemyMissile(enemy.x, enemy.y - enemy.h / 2, 0, -speed))
        self.game.emit(EnemyFired(enemy))
