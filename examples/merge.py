"""Drop fruit into a jar, on pymunk. Two of a kind that touch become the next kind up."""

from dataclasses import dataclass
from typing import NamedTuple

import arcadekit as ak
from arcadekit.physics import Collision, Physics


class Kind(NamedTuple):
    name: str
    diameter: int
    juice: str


KINDS = (
    Kind("blueberry", 26, "sky"),
    Kind("cherry", 34, "red"),
    Kind("plum", 46, "magenta"),
    Kind("lime", 56, "lime"),
    Kind("orange", 70, "orange"),
    Kind("apple", 84, "coral"),
    Kind("peach", 100, "pink"),
    Kind("pineapple", 118, "yellow"),
    Kind("melon", 138, "cyan"),
    Kind("watermelon", 162, "green"),
)
FACES = {kind: ak.frames(f"merge/{kind.name}", 3) for kind in KINDS}
AWAKE, BLINKING, WORRIED = range(3)
DROPPED_KINDS = KINDS[:5]
"""The larger ones come only from merging."""

WIDTH, HEIGHT = 360, 640
LEFT, RIGHT, FLOOR, RIM = 26, 334, 72, 468
"""The inside of the jar."""
HAND_Y = 524
HAND_SPEED = 4
RELOAD_TICKS = 26
FALL_TICKS = 60
"""How long a new fruit may be above the rim before it counts as spilling."""
SPILL_TICKS = 180
"""How long the jar may spill before the run ends."""
CHAIN_TICKS = 45


class Fruit(ak.Circle):
    def __init__(self, kind: Kind, x: float, y: float) -> None:
        super().__init__(x, y, kind.diameter, image=FACES[kind][AWAKE])
        self.kind = kind
        self.age = 0

    @property
    def top(self) -> float:
        return self.y + self.diameter / 2

    @property
    def is_spilling(self) -> bool:
        return self.age > FALL_TICKS and self.top > RIM


@dataclass
class Merged:
    kind: Kind
    x: float
    y: float
    points: int
    chain: int
    grown: Fruit | None


class Merge(ak.Game):
    size = (WIDTH, HEIGHT)
    uses_pointer = True
    controls = {
        ak.Button.LEFT | ak.Button.RIGHT: ak.Control("Aim", touch=False),
        ak.Button.A: ak.Control("Drop", touch=False),
    }
    how_to_play = (
        "Slide to aim, and let go to drop. Two of a kind merge into a larger fruit, "
        "and merges in a quick chain score more. Keep the fruit below the rim."
    )
    intro_ticks = 40

    def setup(self) -> None:
        self.physics = Physics(self, gravity=(0, -0.35), substeps=4)
        self.build_jar()
        self.fruits: ak.Group[Fruit] = self.group(ak.Layer.ENEMIES)
        self.hand_x = WIDTH / 2
        self.held: Fruit | None = None
        self.next_kind = KINDS[0]
        self.largest = 0
        self.spill_ticks = 0
        self.chain = 0
        self.chain_ticks_left = 0
        self.on(Collision, self.collide)

    def build_jar(self) -> None:
        """Three unseen boxes, too thick and too tall for any fruit to be squeezed out."""
        thick = 200
        for box in (
            ak.Actor(LEFT - thick / 2, HEIGHT, thick, 3 * HEIGHT),
            ak.Actor(RIGHT + thick / 2, HEIGHT, thick, 3 * HEIGHT),
            ak.Actor(WIDTH / 2, FLOOR - thick / 2, WIDTH, thick),
        ):
            box.alpha = 0
            self.physics.box(self.spawn(box, ak.Layer.BACKGROUND), kind="static")

    def init_player(self) -> None:
        self.take_next()

    def take_next(self) -> None:
        self.held = self.spawn(Fruit(self.next_kind, self.hand_x, HAND_Y))
        self.next_kind = self.random.choice(DROPPED_KINDS)

    def play(self, pad: ak.Pad) -> None:
        self.aim(pad)
        # Dropping on release lets a finger aim for as long as it is down.
        if self.held and ak.Button.A in pad.released:
            self.drop(self.held)
        self.chain_ticks_left -= 1
        self.physics.step()
        self.check_rim()

    def aim(self, pad: ak.Pad) -> None:
        wanted = pad.pointer[0] if pad.pointer else self.hand_x + HAND_SPEED * pad.x
        radius = self.held.diameter / 2 if self.held else 0
        self.hand_x = ak.clamp(wanted, LEFT + radius, RIGHT - radius)
        if self.held:
            self.held.x = self.hand_x

    def drop(self, fruit: Fruit) -> None:
        # Without a nudge, fruit dropped from one place would balance in a tower.
        fruit.vx = self.random.uniform(-0.02, 0.02)
        self.put_in_jar(fruit)
        self.held = None
        self.after(RELOAD_TICKS, self.take_next)
        self.emit(ak.Sound("merge/drop"))

    def put_in_jar(self, fruit: Fruit) -> None:
        self.fruits.add(fruit)
        self.physics.circle(fruit, mass=fruit.diameter, bounce=0.35, friction=0.45)
        self.largest = max(self.largest, KINDS.index(fruit.kind))

    def collide(self, hit: Collision) -> None:
        first, second = hit.first, hit.second
        # A fruit may touch two of its kind in one tick, and merges with only one.
        if not (first.alive and second.alive):
            return
        if isinstance(first, Fruit) and isinstance(second, Fruit) and first.kind == second.kind:
            self.merge(first, second)
        elif hit.speed > 3:
            self.emit(ak.Sound("merge/thud", min(hit.speed / 12, 1)))

    def merge(self, first: Fruit, second: Fruit) -> None:
        """Two of the largest kind leave nothing but points."""
        first.kill()
        second.kill()
        x = (first.x + second.x) / 2
        y = (first.y + second.y) / 2
        rank = KINDS.index(first.kind) + 1
        grown = Fruit(KINDS[rank], x, y) if rank < len(KINDS) else None
        if grown:
            self.put_in_jar(grown)
        self.chain = self.chain + 1 if self.chain_ticks_left > 0 else 1
        self.chain_ticks_left = CHAIN_TICKS
        points = rank * rank * self.chain
        self.score += points
        self.emit(Merged(first.kind, x, y, points, self.chain, grown))

    def check_rim(self) -> None:
        for fruit in self.fruits:
            fruit.age += 1
        is_spilling = any(fruit.is_spilling for fruit in self.fruits)
        self.spill_ticks = self.spill_ticks + 1 if is_spilling else 0
        if self.spill_ticks == SPILL_TICKS:
            self.lose_life()

    def watch(self) -> dict[str, int]:
        return {"fruits": len(self.fruits), "largest": self.largest}


class Orchard(ak.View[Merge]):
    background = "ink"
    pixel = 2
    hud = False

    def setup(self) -> None:
        self.spawn(ak.Actor(WIDTH / 2, HEIGHT / 2, image="merge/orchard"), ak.Layer.BACKGROUND)
        self.guide = self.add_prop(ak.Actor(0, 0, 2, 0, image="flat", color="cream", alpha=0.3))
        self.rim = self.add_prop(ak.Actor(WIDTH / 2, RIM, image="merge/rim"))
        self.next_icon = self.add_prop(ak.Actor(272, 596))
        self.ladder = [
            self.add_prop(ak.Actor(27 + 34 * rank, 26, image=icon))
            for rank, icon in enumerate(ak.frames("merge/icons", len(KINDS)))
        ]
        self.add_scoreboard()
        self.on(Merged, self.show_merge)

    def add_prop(self, actor: ak.Actor) -> ak.Actor:
        return self.spawn(actor, ak.Layer.BACKGROUND + 1)

    def add_scoreboard(self) -> None:
        game = self.game
        score = ak.Readout(lambda: game.score, 16, 610, scale=4, color="white", align="left")
        best = ak.BestScore(lambda: game.score, self.best, 16, 578, color="gold", align="left")
        self.spawn(score, ak.Layer.SCOREBOARD)
        self.spawn(best, ak.Layer.SCOREBOARD)
        self.label("NEXT", 220, 596, color="cream")
        self.advice = (
            self.label("Match two of a kind", WIDTH / 2, 380, color="cream"),
            self.hint("{} to drop", ak.Button.A, WIDTH / 2, 350, color="gold"),
        )

    def update(self) -> None:
        game = self.game
        self.next_icon.image = FACES[game.next_kind][AWAKE]
        self.next_icon.scale = min(1, 38 / game.next_kind.diameter)
        for line in self.advice:
            line.alpha = 1 if game.held and not game.fruits else 0
        for rank, rung in enumerate(self.ladder):
            rung.color = "white" if rank <= game.largest else "dusk"
        for number, fruit in enumerate(game.fruits):
            fruit.image = FACES[fruit.kind][self.face_of(fruit, number)]
        self.show_guide()
        self.show_danger()

    def face_of(self, fruit: Fruit, number: int) -> int:
        is_near_rim = fruit.age > FALL_TICKS and fruit.top > RIM - 40
        if is_near_rim or fruit.vy < -6:
            return WORRIED
        return BLINKING if (fruit.age + 37 * number) % 260 < 8 else AWAKE

    def show_guide(self) -> None:
        """A line from the held fruit down to the floor, behind the others."""
        held = self.game.held
        self.guide.h = HAND_Y - FLOOR if held else 0
        self.guide.place(self.game.hand_x, (HAND_Y + FLOOR) / 2)

    def show_danger(self) -> None:
        ticks = self.game.spill_ticks
        is_lit = ticks % 30 >= 15
        self.rim.color = "red" if is_lit else "cream"
        if ticks % 30 == 15:
            self.sound("merge/warning", pitch=1 + ticks / SPILL_TICKS / 2)

    def show_merge(self, event: Merged) -> None:
        size = event.kind.diameter
        colors = (event.kind.juice, event.kind.juice, "white")
        self.burst(event.x, event.y, colors, count=size // 3, speed=3 + size / 25, gravity=0.2)
        ring = ak.Ring(event.x, event.y, size, thickness=4, color=event.kind.juice)
        self.spawn(ring, ak.Layer.EXPLOSIONS)
        self.tween(ring, 18, diameter=2.2 * size, alpha=0, then=ring.kill)
        chain = f" x{event.chain}" if event.chain > 1 else ""
        self.popup(event.x, event.y + size / 2, f"+{event.points}{chain}")
        # Larger fruit sound deeper, and each link of a chain higher.
        self.sound("merge/pop", pitch=1.5 - size / 200 + 0.12 * min(event.chain, 6))
        if event.grown:
            event.grown.scale = 0.6
            self.tween(event.grown, 12, scale=1, ease="back")
        if size >= 100:
            self.shake(size / 30)
            self.sound("merge/chime")


class Grocer(ak.Bot[Merge]):
    """Drops each fruit over the highest one of its kind, or else by size, small to the left."""

    def pad(self) -> ak.Pad:
        game, held = self.game, self.game.held
        if held is None:
            return ak.Pad()
        twins = [fruit for fruit in game.fruits if fruit.kind == held.kind]
        by_size = LEFT + 70 * KINDS.index(held.kind)
        goal = max(twins, key=lambda fruit: fruit.y).x if twins else by_size
        gap = goal - game.hand_x
        if self.run.tick % 60 == 0:
            return ak.Pad(pressed=[ak.Button.A], held=ak.Button.A)
        return ak.Pad(x=ak.clamp(gap / HAND_SPEED, -1, 1))


if __name__ == "__main__":
    ak.launch(Merge)
