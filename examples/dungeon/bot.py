"""The player of the title screen's demo, and of `sim --bot`."""

import arcadekit as ak

from .keep import KEEP, ROOMS, TILE
from .rules import Dungeon

TOUR = ("cellar", "hall", "crypt", "roost", "library", "throne")
SWORD_RANGE = 52


class Lamplighter(ak.Bot[Dungeon]):
    """It clears each room of the tour in turn, and drinks a potion when it must."""

    def pad(self) -> ak.Pad:
        game, hero = self.game, self.game.hero
        wanted = self.wanted_item()
        if self.run.question:
            return self.answer(list(dict.fromkeys(hero.bag)).index(wanted) if wanted else 0)
        if wanted:
            return ak.Pad(pressed=[ak.Button.B])
        targets = [foe for foe in game.foes if foe.can_be_hit]
        is_near = any(ak.distance(hero, each) < SWORD_RANGE + each.w / 4 for each in targets)
        if is_near or game.bolts.within(hero, 44):
            return ak.Pad(pressed=[ak.Button.A])
        return self.walk_to(self.goal())

    def wanted_item(self) -> str | None:
        game, queen = self.game, self.game.queen
        if "flare" in game.hero.bag and queen and queen.fury == 2 and not queen.is_dazzled:
            return "flare"
        return "potion" if "potion" in game.hero.bag and game.hero.hearts == 1 else None

    def goal(self) -> ak.Actor:
        game, hero = self.game, self.game.hero
        jobs: list[list[ak.Actor]] = [
            [foe for foe in game.foes if foe is not game.queen or foe.can_be_hit],
            [each for each in game.pickups if not game.level.is_solid(each.x, each.y)],
            [brazier for brazier in game.braziers if not brazier.is_lit],
            [prop for prop in game.props if prop.kind == "C"],
            [prop for prop in game.props if prop.kind == "S" and self.has_news()],
        ]
        for actors in jobs:
            if actors:
                return min(actors, key=lambda actor: ak.distance(actor, hero))
        if game.queen:
            return ak.Actor(game.room.x, game.room.y - 4 * TILE)
        return next((ROOMS[name].box for name in TOUR if name not in game.cleared), hero)

    def has_news(self) -> bool:
        saved = self.game.progress.saved
        return saved is None or list(saved.opened) != self.game.opened

    def walk_to(self, goal: ak.Actor) -> ak.Pad:
        hero = self.game.hero
        blocks = [prop for prop in self.game.props if prop.kind not in "LK"]
        steps = KEEP.path(hero, goal, blocks)
        x, y = steps[0] if steps else (goal.x, goal.y)
        distance = max(ak.distance(hero, (x, y)), 1)
        return ak.Pad(x=(x - hero.x) / distance, y=(y - hero.y) / distance)
