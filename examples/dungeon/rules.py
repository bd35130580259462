"""The rules of Dungeon."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import arcadekit as ak

from . import talk
from .events import Broken, Hurt, Sparkled, Struck
from .foes import FOES, Bolt, Foe, Lair, Queen
from .hero import FULL_OIL, Hero
from .items import CHESTS, ITEMS, KEYS, Journey, SavePoint
from .keep import HUD_HEIGHT, KEEP, ROOM_H, ROOM_W, ROOMS, TILE, Room, room_of
from .props import Brazier, Pickup, Prop, Spikes

REACH, AIM_REACH = 36, 70
COIN_POINTS, CHEST_POINTS, LIFE_POINTS = 5, 100, 300


class Dungeon(ak.Game):
    id = "dungeon"
    size = (ROOM_W, ROOM_H + HUD_HEIGHT)
    world_size = KEEP.size
    start_lives = 3
    intro_ticks = 60
    progress = Journey()
    controls = {ak.DIRECTIONS: "Walk", ak.Button.A: "Sword", ak.Button.B: "Bag"}
    how_to_play = (
        "Find the Moth Queen, and win back the dawn. Walk up to folk, braziers, chests and doors. "
        "Your lantern burns low, and any fire refills it. The shrine saves your game."
    )

    def setup(self) -> None:
        self.level = KEEP.copy()
        self.hero = self.spawn(Hero())
        self.props: ak.Group[Prop] = self.group(ak.Layer.PLAYER)
        self.bars: ak.Group[Prop] = self.group(ak.Layer.PLAYER)
        self.foes: ak.Group[Foe] = self.group(ak.Layer.PLAYER)
        self.bolts: ak.Group[Bolt] = self.group(ak.Layer.MISSILES)
        self.spikes: ak.Group[Spikes] = self.group(ak.Layer.BACKGROUND + 20)
        self.pickups: ak.Group[Pickup] = self.group(ak.Layer.BACKGROUND + 30)
        self.seen: list[str] = []
        self.cleared: list[str] = []
        self.opened: list[tuple[int, int]] = []
        self.checkpoint: ak.Actor = KEEP.first("P")
        self.were_near: list[Prop] = []
        self.has_won = False
        self.before_banner(self.wake_hero)
        self.next_round("The Dark Keep")
        self.script(self.begin())

    def begin(self) -> talk.Talk:
        saved = self.progress.saved
        options = ["Go on from the shrine", "Start afresh"]
        if saved and (yield self.ask("The shrine remembers you", options)) == 0:
            self.load(saved)
        else:
            yield from talk.welcome(self)

    def wake_hero(self) -> None:
        hero = self.hero
        hero.place(self.checkpoint.x, self.checkpoint.y - TILE)
        hero.hearts = hero.most_hearts
        hero.oil = FULL_OIL
        self.enter(room_of(hero))

    def play(self, pad: ak.Pad) -> None:
        self.hero.steer(pad)
        if ak.Button.A in pad.pressed and self.hero.can_swing:
            self.swing()
        elif ak.Button.B in pad.pressed:
            self.open_bag()
        self.move_everyone()
        if self.hero.is_swinging:
            self.strike()
        self.use_what_is_near()
        self.collect()
        self.suffer()
        if self.room.holds(self.hero):
            self.shut_or_clear_room()
        else:
            self.enter(room_of(self.hero))

    # Rooms

    def enter(self, room: Room) -> None:
        """Only the hero's room has anything in it."""
        self.room = room
        self.clear_foes()
        for group in (self.props, self.bars, self.spikes, self.pickups):
            group.clear()
        if room.name not in self.seen:
            self.seen.append(room.name)
        is_cleared = room.name in self.cleared
        for mark in room.marks("^"):
            self.spikes.add(Spikes(mark))
        self.braziers = [Brazier(mark) for mark in room.marks("fb")]
        for brazier in self.braziers:
            brazier.is_lit |= is_cleared
            self.props.add(brazier)
        self.add_props("SMRGLKo")
        if is_cleared:
            self.add_props("C")
        else:
            lair = Lair(self, self.hero, room, self.braziers, self.foes, self.bolts)
            for mark in room.marks("".join(FOES)):
                self.foes.add(FOES[mark.kind](mark.x, mark.y, lair))

    def add_props(self, kinds: str) -> None:
        for prop in map(Prop, self.room.marks(kinds)):
            if prop.cell not in self.opened:
                self.props.add(prop)

    def clear_foes(self) -> None:
        # Each is killed by its own method, which also ends its script.
        for foe in self.foes:
            foe.kill()
        self.bolts.clear()

    def shut_or_clear_room(self) -> None:
        room = self.room
        if room.name in self.cleared or self.has_won:
            return
        if not self.foes and all(brazier.is_lit for brazier in self.braziers):
            self.cleared.append(room.name)
            if self.bars:
                self.emit(ak.Sound("solved"))
            self.bars.clear()
            self.add_props("C")
        elif not self.bars and room.holds(self.hero, margin=2 * TILE):
            for mark in room.marks("+"):
                self.bars.add(Prop(mark))
            self.emit(ak.Sound("bars"))
            if self.queen:
                self.script(talk.threat(self))

    @property
    def queen(self) -> Queen | None:
        return next((foe for foe in self.foes if isinstance(foe, Queen)), None)

    def move_everyone(self) -> None:
        self.move()
        self.foes.separate()
        blocks = [*self.props, *self.bars]
        self.level.collide(self.hero, blocks, nudge=20)
        room = self.room
        for foe in self.foes:
            if not foe.flies:
                self.level.collide(foe, blocks, nudge=8)
            # A foe stays in its room, even if it can fly over walls.
            reach_x = (ROOM_W - foe.w) / 2 - TILE
            reach_y = (ROOM_H - foe.h) / 2 - TILE
            foe.x = ak.clamp(foe.x, room.x - reach_x, room.x + reach_x)
            foe.y = ak.clamp(foe.y, room.y - reach_y, room.y + reach_y)
        for bolt in self.bolts:
            if self.level.is_solid(bolt.x, bolt.y) or not room.holds(bolt):
                bolt.kill()

    # Fighting

    def swing(self) -> None:
        foe = self.foes.nearest(self.hero)
        self.hero.swing(foe if foe and ak.distance(foe, self.hero) < AIM_REACH else None)
        self.emit(ak.Sound("swing"))

    def strike(self) -> None:
        self.hero.sweep_sword()
        sword = self.hero.sword
        for foe in self.foes.hits(sword):
            if foe.alive and foe.can_be_hit:
                self.wound(foe)
        for bolt in self.bolts.hits(sword):
            bolt.kill()
            self.emit(ak.Sound("parry"))
        for prop in self.props.hits(sword):
            if prop.kind == "o":
                self.remove(prop)
                self.drop_loot(prop)
        if self.level.tile_at(sword.x, sword.y) == "%":
            self.level.set_tile(sword.x, sword.y, None)
            self.remove(Prop(KEEP.first("%")))
            self.emit(ak.Sound("solved"))

    def wound(self, foe: Foe) -> None:
        foe.take_hit()
        if foe.health == 0:
            foe.kill()
            self.score += foe.points
            self.drop_loot(foe)
            if isinstance(foe, Queen):
                self.script(self.dawn())
                self.clear_foes()
        self.emit(Struck(foe))

    def drop_loot(self, source: ak.Actor) -> None:
        is_wounded = self.hero.hearts < self.hero.most_hearts
        is_heart = is_wounded and self.random.random() < 0.3
        self.pickups.add(Pickup(source.x, source.y, is_heart))

    def suffer(self) -> None:
        hero = self.hero
        dangers = [
            *(foe for foe in self.foes.hits(hero) if foe.is_harmful),
            *(spikes for spikes in self.spikes.hits(hero) if spikes.is_up(self.play_ticks)),
            *self.bolts.hits(hero),
        ]
        if dangers and not hero.is_safe:
            hero.take_hit(dangers[0])
            self.emit(Hurt())
            if hero.hearts == 0:
                self.lose_life()
                self.next_round("The flame returns")

    def dawn(self) -> Iterator[int | ak.Question]:
        self.has_won = True
        yield 150
        yield from talk.farewell(self)
        self.progress.saved = None
        self.score += LIFE_POINTS * self.lives
        self.finish("Dawn Breaks!")

    # Things

    def use_what_is_near(self) -> None:
        near = self.props.within(self.hero, REACH)
        for prop in near:
            if isinstance(prop, Brazier):
                self.light(prop)
                self.hero.oil = FULL_OIL
            elif prop.kind == "C":
                self.open_chest(prop)
            elif KEYS.get(prop.kind) in self.hero.bag:
                self.hero.bag.remove(KEYS[prop.kind])
                self.remove(prop)
            elif prop not in self.were_near:
                self.greet(prop)
        self.were_near = near

    def greet(self, prop: Prop) -> None:
        if prop.kind == "S":
            self.save(prop)
        elif prop.kind in talk.FOLK:
            self.script(talk.FOLK[prop.kind](self, self.hero))

    def light(self, brazier: Brazier) -> None:
        if not brazier.is_lit:
            brazier.is_lit = True
            self.emit(ak.Sound("kindle"))
            self.emit(Sparkled(brazier))

    def open_chest(self, chest: Prop) -> None:
        key = CHESTS[self.room.name]
        self.remove(chest)
        self.hero.bag.append(key)
        self.hero.hearts = self.hero.most_hearts
        self.score += CHEST_POINTS
        self.emit(ak.Sound("treasure"))
        self.say(ITEMS[key].words, portrait=ITEMS[key].picture)

    def remove(self, prop: Prop) -> None:
        """It stays gone, when the hero comes back or goes on from the shrine."""
        prop.kill()
        self.opened.append(prop.cell)
        self.emit(Broken(prop))

    def collect(self) -> None:
        hero = self.hero
        for pickup in self.pickups.within(hero, 2 * TILE):
            pickup.aim(hero, 3)
        for pickup in self.pickups.hits(hero):
            pickup.kill()
            if pickup.is_heart:
                hero.hearts = min(hero.hearts + 1, hero.most_hearts)
                self.emit(ak.Sound("heal"))
            else:
                hero.coins += 1
                self.score += COIN_POINTS
                self.emit(ak.Sound("coin", 0.6))

    def open_bag(self) -> None:
        counts = Counter(self.hero.bag)
        keys = list(counts)
        self.ask(
            "Your bag" if keys else "Your bag is empty",
            [f"{ITEMS[key].name} x{count}" for key, count in counts.items()],
            lambda index: self.use(keys[index]),
            pictures=[ITEMS[key].picture for key in keys],
            cancel="Close",
        )

    def use(self, key: str) -> None:
        hero = self.hero
        if key == "potion":
            hero.hearts = hero.most_hearts
        elif key == "oil":
            hero.oil = FULL_OIL
        elif key == "flare":
            for brazier in self.braziers:
                self.light(brazier)
        else:
            self.say(ITEMS[key].words, portrait=ITEMS[key].picture)
            return
        hero.bag.remove(key)
        self.emit(ak.Sound("heal"))
        self.emit(Sparkled(hero))

    # The save point

    def save(self, shrine: Prop) -> None:
        hero = self.hero
        hero.hearts = hero.most_hearts
        self.checkpoint = shrine
        self.progress.saved = SavePoint(
            bag=tuple(hero.bag),
            coins=hero.coins,
            score=int(self.score),
            seen=tuple(self.seen),
            cleared=tuple(self.cleared),
            opened=tuple(self.opened),
        )
        self.emit(ak.Sound("shrine"))
        self.emit(Sparkled(shrine))
        self.emit(ak.Popup(shrine.x, shrine.y + TILE, "Saved"))

    def load(self, saved: SavePoint) -> None:
        self.hero.bag = [key for key in saved.bag if key in ITEMS]
        self.hero.coins = saved.coins
        self.score = saved.score
        self.seen = [name for name in saved.seen if name in ROOMS]
        self.cleared = list(saved.cleared)
        self.opened = list(saved.opened)
        for cell in self.opened:
            if self.level.tile_at(*KEEP.point_at(*cell)) == "%":
                self.level.set_tile(*KEEP.point_at(*cell), None)
        self.checkpoint = KEEP.first("S")
        self.wake_hero()

    def watch(self) -> dict[str, Any]:
        hero = self.hero
        return {"room": self.room.name, "hearts": hero.hearts, "bag": list(hero.bag)}
