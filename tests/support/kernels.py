"""Random trials that play alike under both kernels. It needs only the standard library.

`python -m tests.support.kernels COUNT` compares that many, and then plays the hostile ones.
"""

import gc
import random
import struct
import sys
from contextlib import contextmanager, suppress
from fractions import Fraction
from importlib import import_module

from arcadekit.core import kernel
from arcadekit.core.actors import ACTOR_SLOTS, Actor, Circle
from arcadekit.core.groups import Group
from arcadekit.core.kernel import plain
from arcadekit.core.kernel.sides import Sides
from arcadekit.core.kernel.solids import solids_of
from arcadekit.core.turned_box import TurnedBox
from arcadekit.maps.layers import MapContents, MapLayer, Sprite, TileOrObject
from arcadekit.maps.tilemap import TileMap
from arcadekit.maps.tiles import tiles_of

JOBS = [name for name in plain.__all__ if hasattr(kernel, name)]
FIELDS = ("x", "y", "w", "h", "vx", "vy")
STATE = [name for name in ACTOR_SLOTS if name[:2] != "__"]
STATE = [name for name in STATE if name not in ("_arrival", "_home", "_drawn_as", "_map_origin")]


def compiled():
    return import_module("arcadekit.core.kernel._compiled")


@contextmanager
def using(module):
    before = {name: getattr(kernel, name) for name in JOBS}
    methods = Actor.aim, Actor.touches
    vars(kernel).update({name: getattr(module, name) for name in JOBS})
    Actor.aim, Actor.touches = module.aim, module.touches
    try:
        yield
    finally:
        vars(kernel).update(before)
        Actor.aim, Actor.touches = methods


class Metres(float):
    pass


class Tagged(Actor):
    __slots__ = ("tag",)


class Doubled(Actor):
    x = property(lambda self: self.half * 2, lambda self, x: setattr(self, "half", x / 2))


class Fixed(Circle):
    h = 7


class Tinted(Actor):
    color = property(lambda self: "red" if self.y else "blue", lambda self, color: None)


class Ghost(Actor):
    def __getattr__(self, name):
        return 3


class Undying(Actor):
    def place(self, x, y):
        super().place(x + 1, y)

    def kill(self):
        self.vx, self.vy = -self.vx, -self.vy


class Styles:
    token = "token"

    def __getitem__(self, look):
        return repr(look).encode()


NUMBERS = (
    lambda r: r.uniform(0, 100),
    lambda r: r.randrange(100),
    lambda r: r.choice([r.randrange(12) * 8, r.randrange(12) * 8.0, -0.0]),
    lambda r: r.choice([40, 40.0, 41]),
    lambda r: r.randrange(1000) / 10,
    lambda r: r.uniform(-1, 1) * 10 ** r.randrange(-3, 7),
    lambda r: 2**40 + r.randrange(100),
    lambda r: r.choice([-1, 1]) * (2**50 - r.randrange(40)),
    lambda r: r.randrange(100) * 5e-324,
)
SIZES = (
    lambda r: 8,
    lambda r: r.choice([0, 4, 16.0]),
    lambda r: r.uniform(-2, 20),
    lambda r: r.choice([3] * 9 + [900]),
    lambda r: 3 ** r.randrange(-9, 9),
    lambda r: r.randrange(9) * 5e-324,
)
SPEEDS = (lambda r: 0, lambda r: r.randint(-30, 30), lambda r: r.uniform(-60, 60))
ODD = (
    float("nan"), -float("nan"), float("inf"), -float("inf"), 1e308, 2**53 + 1, -(2**63), 10**400,
    True, Fraction(1, 3), Metres(2.5), 1j, "5", None, [], (1, 2),
)  # fmt: skip


def cast(rng, count, kinds):
    place, size, speed = rng.choice(NUMBERS[:3] + NUMBERS), rng.choice(SIZES), rng.choice(SPEEDS)
    for _ in range(count):
        actor = Actor.__new__(rng.choice(kinds))
        Actor.__init__(actor, place(rng), place(rng), size(rng), size(rng))
        actor.vx, actor.vy, actor.angle = speed(rng), speed(rng), speed(rng)
        yield actor


def random_map(rng):
    """About 100 pixels square, with any of walls, ledges, slopes, objects and shifted layers."""
    w, h = rng.choice([(10, 10), (8.5, 12.0)])
    box, collisions = Sprite(w / 2, h / 2, w, h), ["solid", "solid", "ledge"]

    def shapes(x, y, w, h):
        ramp = [(x, y), (x + w, y), (x + rng.choice([0, w]), y + h * rng.choice([0.5, 1]))]
        jagged = [(x + rng.uniform(0, w), y + rng.uniform(0, h)) for _ in range(4)]
        return tuple(solids_of(rng.choice([ramp, ramp, jagged]), is_closed=rng.random() < 0.8))

    def an_object():
        x, y, w, h = (rng.randint(1, most) for most in (100, 100, 25, 25))
        outline = shapes(x - w / 2, y - h / 2, w, h) if rng.random() < 0.3 else ()
        return TileOrObject(Sprite(x, y, w, h), (), rng.choice(collisions), shapes=outline)

    tiles = [TileOrObject(box, (), each, kind=each) for each in collisions]
    for _ in range(rng.choice([0, 5])):
        tiles.append(TileOrObject(box, (), rng.choice(collisions), shapes=shapes(0, 0, w, h)))
    layers = []
    for name in ["ground", "more"][: rng.choice([1, 1, 2])]:
        cells = [rng.choices([*tiles, *[None] * 4 * len(tiles)], k=10) for _ in range(9)]
        layers.append(MapLayer((name,), cells, offset=rng.choice([(0, 0), (0, 0), (3, -2.5)])))
        layers[-1].palette.add(tiles[:3])
    objects = [an_object() for _ in range(rng.choice([0, 0, 3, 30]))]
    layers.append(MapLayer(("things",), objects=objects))
    return TileMap("The map", tiles_of(MapContents(10, 9, (w, h), layers, {}))).copy()


def exactly(value, numbers):
    """Something that is equal only for the same actors, and for the same types and bits."""
    if isinstance(value, Actor):
        return numbers.get(id(value))
    if isinstance(value, Sides):
        return [exactly(getattr(value, name), numbers) for name in Sides.__slots__]
    if isinstance(value, list | tuple):
        return type(value), [exactly(each, numbers) for each in value]
    return type(value), struct.pack("d", value) if isinstance(value, float) else repr(value)


def trial(seed, spoil=None):
    """Does random things to two groups, and returns everything that could be seen of it."""
    rng = random.Random(seed)
    is_odd = rng.random() < 0.4
    kinds = rng.choice([[Actor], [Circle], [Actor, Circle, Tagged, Undying]])
    if rng.random() < 0.25:
        kinds = [*kinds * 3, TurnedBox]
    if is_odd:
        kinds = kinds * 20 + [rng.choice([Actor, Doubled, Fixed, Tinted, Ghost])]
    groups = [Group(0, rng.choice([None, "wrap", "remove"])) for _ in range(2)]
    actors = [*cast(rng, 1, kinds)]
    for group in groups:
        actors += map(group.add, cast(rng, rng.choice([0, 1, 4, 20, 33, 70]), kinds))
    level = random_map(rng)
    actors += map(groups[0].add, (level.objects("things") + level.objects("ledge"))[:4])
    numbers = {id(actor): number for number, actor in enumerate(actors)}
    if spoil:
        spoil(rng, groups, actors)

    def change(actor):
        field = rng.choice([*FIELDS, "angle", "color", "alive", "image"])
        if field == "image" and rng.random() < 0.8:
            return setattr(actor, field, rng.choice([None, "ship", "rock"]))
        if is_odd and rng.random() < 0.1:
            return delattr(actor, field)
        return setattr(actor, field, rng.choice(ODD) if is_odd else rng.randrange(99))

    def fight(group, other):
        for a, b in group.pairs(other, swept=rng.random() < 0.3):
            yield a, b
            if rng.random() < 0.1:
                rng.choice([a, b]).kill()

    def collide(actor, blocks):
        return level.collide(
            actor, rng.choice([blocks, ()]), carry=rng.random() < 0.5, drop=rng.random() < 0.2,
            bounce=rng.choice([0, 0, 1, 0.5]), nudge=rng.choice([0, 0, 3, 20.5]),
        )  # fmt: skip

    def point():
        return rng.choice(NUMBERS[:3])(rng), rng.choice(NUMBERS[:3])(rng)

    deeds = (
        *[lambda g, o, a: kernel.move(groups, 100, rng.choice([80, 80.5]))] * 4,
        *[lambda g, o, a: change(a)] * 3,
        lambda g, o, a: g.add(a),
        lambda g, o, a: g.hits(a),
        lambda g, o, a: g.hits(a, swept=True),
        lambda g, o, a: list(g.pairs(o)),
        lambda g, o, a: list(g.pairs(o, swept=True)),
        lambda g, o, a: list(fight(g, o)),
        lambda g, o, a: next(g.pairs(o), None),
        lambda g, o, a: g.nearest(a),
        lambda g, o, a: g.within(a, rng.choice([8, 30.5, ODD[2]])),
        lambda g, o, a: g.chase(a, rng.choice([-2, 1.5, rng.choice(ODD) if is_odd else 0])),
        lambda g, o, a: g.separate(),
        lambda g, o, a: a.aim(rng.choice([point(), *actors]), rng.choice([2, -1.5, a.w])),
        lambda g, o, a: a.aim(speed=3, target=rng.choice(actors)),
        lambda g, o, a: [a.touches(other) for other in o],
        lambda g, o, a: [kernel.sine(a.x), kernel.cosine(a.y), kernel.direction(a.vy, a.x)],
        lambda g, o, a: collide(a, o),
        lambda g, o, a: level.is_solid(a.x, a.y),
        lambda g, o, a: level.can_see(a, rng.choice([point(), *actors]), rng.choice([o, ()])),
        lambda g, o, a: kernel.pack_boxes(g._actors),
        lambda g, o, a: kernel.remember_places(g._actors),
        lambda g, o, a: sorted(map(repr, kernel.images_of(list(g)))),
        lambda g, o, a: kernel.pack_places(actors, rng.choice([0, 0.3, 1, 1.0])),
        lambda g, o, a: kernel.pack_styles(actors, Styles()),
    )
    seen = []
    for _ in range(24):
        try:
            result = rng.choice(deeds)(rng.choice(groups), rng.choice(groups), rng.choice(actors))
        except (TypeError, ValueError, ArithmeticError, AttributeError, struct.error) as error:
            result = repr(error)
        except (RuntimeError, LookupError):
            assert spoil, "only a spoiler changes a group in the middle of a call"
            result = None
        seen.append((exactly(result, numbers), [(len(g), g.box_tests) for g in groups]))
    if not spoil:
        seen += [exactly([getattr(a, name, "unset") for name in STATE], numbers) for a in actors]
    return seen


def map_trial(seed):
    """Runs and jumps about a changing map with moving blocks, and returns all that was seen."""
    rng = random.Random(seed)
    level, movers, blocks = random_map(rng), Group(), Group()
    for _ in range(3):
        movers.add(Actor(*(rng.randint(10, 90) for _ in "xy"), *rng.choices([0, 4, 7.5], k=2)))
    for block in [*level.objects("things")[:2], *level.objects("ledge")[:2], Actor(50, 20, 30, 4)]:
        blocks.add(block).vx, block.vy = rng.choices([0, 0, 1, -0.7], k=2)
    numbers = {id(actor): number for number, actor in enumerate([*movers, *blocks])}
    seen = []
    for _ in range(12):
        for a in movers:
            a.vx, a.vy = rng.choice([0, 3, -2.5, 25]), rng.choice([a.vy - 1.5, a.vy - 1.5, 6])
        kernel.move([movers, blocks], 100, 100)
        rng.choice(list(blocks)).y += rng.choice([0, 0, 1])
        movers.separate()
        for a in movers:
            options = {"drop": rng.random() < 0.1, "nudge": rng.choice([0, 3])}
            seen += level.collide(a, blocks, carry=True, **options), a.x, a.y, a.vx, a.vy
        a, b, _ = movers
        seen += list(movers.pairs(blocks, swept=True)), level.can_see(a, b, blocks)
    for _ in range(2):
        level.set_tile(b.x, b.y, rng.choice([None, "solid", "ledge"]), layer="ground")
        seen += level.path(a, b, rng.choice([blocks, ()])), level.collide(b), level.can_see(a, b)
        walker = Actor(rng.uniform(0, 85), rng.uniform(0, 90))
        seen += level.walk(walker, 40, toward=b, blocks=blocks), walker.x, walker.y
    for each in level.objects("things")[-2:]:
        level.remove(each)
        seen.append(level.is_solid(each.x, each.y))
    return [exactly(each, numbers) for each in seen]


def compare(seed):
    with using(plain):
        expected = trial(seed) + map_trial(seed)
    with using(compiled()):
        found = trial(seed) + map_trial(seed)
        for step, (seen, wanted) in enumerate(zip(found, expected, strict=True)):
            assert seen == wanted, f"seed {seed}, step {step}: {seen} is not {wanted}"


def meddle(rng, groups, actors):
    """Hides things among the actors that empty and refill the groups whenever they are touched."""
    busy = []

    def upset(*_):
        if not busy and rng.random() < 0.3:
            busy.append(True)
            group = rng.choice(groups)
            group._actors.clear()
            for actor in actors:
                actor._home = None
            del actors[1:]
            for _ in range(rng.randrange(40)):
                group.add(Actor(5, 5, 9, 9, vx=1))
            with suppress(Exception):
                list(group.pairs(group))
            busy.clear()
        return 1.0

    class Trap:
        __float__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __del__ = upset
        __lt__ = __le__ = __gt__ = __ge__ = __repr__ = __bool__ = __eq__ = upset
        __hash__ = None

    class Sly(Actor):
        y = property(upset, upset)
        __del__ = upset

    for actor in rng.choices(actors, k=3):
        setattr(actor, rng.choice([*STATE, "_drawn_as", "_map_origin"]), Trap())
    rng.choice(groups).add(rng.choice([Sly, Actor])(1, 1, 5, 5))
    # Garbage, whose finaliser runs at whichever allocation sets off a collection.
    for _ in range(5):
        trap = Trap()
        trap.cycle = trap


def survive(seed):
    """Whatever the results, the compiled kernel must only raise."""
    thresholds = gc.get_threshold()
    gc.set_threshold(seed % 50 + 1, 2)
    try:
        with using(compiled()):
            trial(seed, meddle)
    finally:
        gc.set_threshold(*thresholds)


def growth(seeds):
    """What playing these trials again adds: blocks of memory, and references to shared objects."""

    def counts():
        with using(compiled()):
            for seed in seeds:
                trial(seed)
                map_trial(seed)
                survive(seed)
        while gc.collect():
            pass
        sys._clear_type_cache()
        shared = (None, True, False, 0, 8, NotImplemented, "wrap", Styles.token, Actor, Group)
        return sys.getallocatedblocks(), sum(map(sys.getrefcount, shared))

    counts()
    before, after = counts(), counts()
    return after[0] - before[0], after[1] - before[1]


if __name__ == "__main__":
    for seed in range(int(sys.argv[1])):
        compare(seed)
        survive(seed)
    print(compiled().__file__)
