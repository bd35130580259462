"""How the keep looks and sounds."""

import math

import arcadekit as ak

from . import sprites
from .events import Broken, Gusted, Hurt, Sparkled, Struck
from .foes import Bolt, Foe, Queen
from .hero import FULL_OIL
from .hud import put_up_hud
from .keep import HUD_HEIGHT, KEEP, ROOM_W, ROOMS, Room
from .props import Brazier, Prop
from .rules import Dungeon

FLOORS = ak.frames("floors", 4)
FLOOR_OF = {"cellar": 1, "roost": 1, "shop": 2, "library": 2, "throne": 3, "vault": 3}
NIGHT, DARKNESS = (0, 2, 40), 0.87
SMALLEST_LANTERN, LARGEST_LANTERN = 130, 330
FIRELIGHT, LAMPLIGHT = (255, 150, 64), (255, 204, 132)
DECOR, GLOWS = ak.Layer.BACKGROUND + 10, ak.Layer.EXPLOSIONS + 10


class Keep(ak.View[Dungeon]):
    pixel = 2
    hud = False
    background = "ink"
    music = "halls"
    theme = ak.Theme(
        panel="night",
        panel_image="frame",
        text="cream",
        accent="gold",
        border="brown",
        sounds={"move": "tick", "select": "kindle"},
        music="halls",
        credits="Art, sound and music are made by scripts in arcadekit's repository.",
    )

    def setup(self) -> None:
        game = self.game
        self.world_size = (KEEP.size[0], KEEP.size[1] + HUD_HEIGHT)
        for room in ROOMS.values():
            floor = ak.Actor(room.x, room.y, image=FLOORS[FLOOR_OF.get(room.name, 0)])
            self.spawn(floor, ak.Layer.BACKGROUND)
        self.spawn(game.level.scenery(), ak.Layer.BACKGROUND + 1)
        self.order_by_height(ak.Layer.PLAYER)
        self.blend(GLOWS, "add")
        self.decor = self.group(DECOR)
        self.room: Room | None = None
        self.focus = ak.Actor(0, 0)
        self.follow(self.focus)
        self.darkness = 0.0 if game.has_won else DARKNESS
        self.age = 0
        # The actors that have been given their light.
        self.known: set[ak.Actor] = set()
        self.fires: dict[ak.Actor, Fire] = {}

        self.lamplight = self.spawn(ak.Light(0, 0, LARGEST_LANTERN, color=LAMPLIGHT))
        self.attach(self.lamplight, game.hero)
        self.lantern = self.spawn(ak.Actor(0, 0, image=sprites.LANTERN), ak.Layer.MISSILES)
        self.lantern.scale = 0.75
        self.blade = self.spawn(ak.Actor(0, 0, image="sword"), ak.Layer.MISSILES)
        put_up_hud(self)
        self.on(Struck, self.show_blow)
        self.on(Hurt, self.show_wound)
        self.on(Broken, self.show_pieces)
        self.on(Sparkled, self.show_sparkles)
        self.on(Gusted, self.show_gust)

    def update(self) -> None:
        game = self.game
        self.age += 1
        if game.room is not self.room:
            self.show_room(game.room)
        self.fade_music("queen" if game.queen else "halls")
        self.show_hero()
        self.dress_the_rest()
        self.light_the_room()
        if game.queen and not game.queen.is_dazzled:
            pan = (game.queen.x - game.room.x) / ROOM_W
            self.voice("wings", pitch=1 + game.queen.fury / 5, pan=pan)

    def show_room(self, room: Room) -> None:
        self.room = room
        self.focus.place(room.x, room.y + HUD_HEIGHT / 2)
        # The last room's decor stays until the camera has slid away from it.
        for actor in self.decor:
            self.after(20, actor.kill)
        for mark in room.marks("tH%"):
            if self.game.level.is_solid(mark.x, mark.y):
                picture = sprites.WALL_DECOR[mark.kind]
                decor = self.decor.add(ak.Actor(mark.x, mark.y, image=picture))
                if mark.kind == "t":
                    self.fires[decor] = Fire(self, decor, rise=10, reach=170)

    def show_hero(self) -> None:
        hero = self.game.hero
        sprites.dress_hero(hero, self.game.play_ticks)
        hero.angle = 0 if hero.hearts else 90
        side = 13 if math.cos(hero.facing) > -0.6 else -13
        self.attach(self.lantern, hero, side, -4)
        self.blade.alpha = 1 if hero.is_swinging and hero.hearts else 0
        self.blade.place(hero.sword.x, hero.sword.y)
        self.blade.angle = hero.sword.angle
        if self.blade.alpha and not self.run.question:
            trail = ak.Actor(self.blade.x, self.blade.y, image="slash", angle=self.blade.angle)
            self.particle(trail, 5, layer=GLOWS)

    def dress_the_rest(self) -> None:
        game = self.game
        for prop in (*game.props, *game.bars):
            sprites.dress_prop(prop, self.age)
        for foe in game.foes:
            sprites.dress_foe(foe, self.age)
        for spikes in game.spikes:
            sprites.dress_spikes(spikes, game.play_ticks)
        for pickup in game.pickups:
            pickup.image = sprites.HEART if pickup.is_heart else sprites.COIN

    def light_the_room(self) -> None:
        game, hero = self.game, self.game.hero
        goal = 0.0 if game.has_won else 0.5 if game.queen and game.queen.is_dazzled else DARKNESS
        self.darkness += ak.clamp(goal - self.darkness, -0.01, 0.03)
        self.dim(ak.clamp(self.darkness, 0, 1), NIGHT)

        oil = hero.oil / FULL_OIL if hero.hearts else 0
        reach = SMALLEST_LANTERN + (LARGEST_LANTERN - SMALLEST_LANTERN) * math.sqrt(oil)
        self.lamplight.diameter += round((reach - self.lamplight.diameter) / 10)

        present: list[ak.Actor] = [*game.props, *game.foes, *game.pickups, *game.bolts]
        for actor in present:
            if actor not in self.known:
                self.give_light(actor)
        self.known = set(present)
        self.fires = {source: fire for source, fire in self.fires.items() if source.alive}
        for source, fire in self.fires.items():
            fire.burn(self.age, not isinstance(source, Brazier) or source.is_lit)

    def give_light(self, actor: ak.Actor) -> None:
        if isinstance(actor, Brazier):
            self.fires[actor] = Fire(self, actor, rise=14, reach=250)
        elif shine := sprites.shine_of(actor):
            self.attach(self.spawn(ak.Light(0, 0, shine.diameter, color=shine.color)), actor)
        elif isinstance(actor, Bolt):
            actor.image = "bolt"
            self.attach(self.spawn(ak.Light(0, 0, 70, color="pink")), actor)
            self.attach(self.spawn(ak.Light(0, 0, 34, color="magenta"), GLOWS), actor)
        if isinstance(actor, Prop) and actor.kind == "C":
            self.show_sparkles(Sparkled(actor))

    def show_blow(self, event: Struck) -> None:
        foe = event.foe
        self.flash(foe, 4)
        self.burst(foe.x, foe.y, ("white", "cream"), count=6, ticks=12)
        self.sound("hit" if foe.alive else "vanish")
        if isinstance(foe, Queen):
            self.shake(4 if foe.alive else 14)
        if isinstance(foe, Foe) and not foe.alive:
            shine = sprites.FOE_SHINES[type(foe)]
            self.burst(foe.x, foe.y, (shine.color, "white"), count=foe.girth, speed=foe.girth / 6)
            self.particle(ak.Light(foe.x, foe.y, 2 * shine.diameter, color=shine.color), 20)

    def show_wound(self, event: Hurt) -> None:
        hero = self.game.hero
        self.shake(7)
        self.flash(hero, 5)
        self.burst(hero.x, hero.y, ("red", "coral"), count=10)
        self.sound("ouch")

    def show_pieces(self, event: Broken) -> None:
        thing = event.thing
        self.burst(thing.x, thing.y, ("brown", "tan", "rust"), count=14, speed=3, gravity=0.12)
        self.sound("smash")
        for decor in self.decor.within(thing, 1):
            decor.kill()

    def show_sparkles(self, event: Sparkled) -> None:
        x, y = event.actor.x, event.actor.y
        self.burst(x, y, ("yellow", "white", "gold"), count=14, speed=3, gravity=-0.05)
        self.particle(ak.Light(x, y, 110, color="gold", alpha=0.5), 18, layer=GLOWS)

    def show_gust(self, event: Gusted) -> None:
        self.shake(9)
        self.sound("gust")
        for brazier in self.game.braziers:
            self.burst(brazier.x, brazier.y + 12, ("gray", "slate"), speed=2, gravity=-0.08)


class Fire:
    """A flame on a torch or a brazier, with its light. A cold brazier can just be seen."""

    def __init__(self, view: Keep, source: ak.Actor, rise: float, reach: float) -> None:
        self.reach = reach
        self.beat = int(source.x + 3 * source.y) // 32
        self.flame = view.spawn(ak.Actor(0, 0), ak.Layer.EXPLOSIONS)
        self.light = view.spawn(ak.Light(0, 0, 60, color=FIRELIGHT))
        self.halo = view.spawn(ak.Light(0, 0, 76, color="rust"), GLOWS)
        for actor in (self.flame, self.light, self.halo):
            view.attach(actor, source, 0, rise)

    def burn(self, tick: int, is_lit: bool) -> None:
        step = tick // 6 + self.beat
        self.flame.image = sprites.FLAME[step % 4]
        self.flame.alpha = 1 if is_lit else 0
        self.halo.alpha = 0.5 if is_lit else 0
        self.light.color = FIRELIGHT if is_lit else "gray"
        goal = self.reach + (0, 8, 3, 11, 5)[step % 5] if is_lit else 70
        self.light.diameter += round((goal - self.light.diameter) / 4)
