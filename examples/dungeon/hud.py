"""The band above the room: a map, hearts, oil, coins and keys."""

import arcadekit as ak

from .foes import Queen
from .hero import FULL_OIL
from .items import CHESTS, ITEMS, KEYS
from .keep import HUD_HEIGHT, ROOM_H, ROOM_W, ROOMS
from .rules import Dungeon
from .sprites import COIN, HEART, HERO, LANTERN

TITLES = {
    "gate": "The Gate",
    "cellar": "The Cellar",
    "shop": "The Rat's Shop",
    "hall": "The Shrine",
    "roost": "The Roost",
    "crypt": "The Crypt",
    "library": "The Library",
    "vault": "The Vault",
    "throne": "The Throne Room",
}
MAP_COLORS = dict.fromkeys("#tH%", "tan") | {"S": "cyan"}
LEFT = 124
TOP_LINE, MIDDLE_LINE, LOW_LINE = ROOM_H + 68, ROOM_H + 44, ROOM_H + 19


def put_up_hud(view: ak.View[Dungeon]) -> None:
    game, hero = view.game, view.game.hero
    middle = ROOM_H + HUD_HEIGHT / 2

    def dots() -> list[tuple[ak.Actor, str]]:
        waiting = [name for name in game.seen if name in CHESTS and name not in game.cleared]
        return [*((ROOMS[name].box, "red") for name in waiting), (hero, "white")]

    def queens_health() -> float | None:
        return game.queen.health / Queen.health if game.queen else None

    widgets = [
        ak.Actor(ROOM_W / 2, middle, image="band"),
        ak.Minimap(
            dots, 55, middle, 90, 78,
            world=game.level, colors=MAP_COLORS, color=None, dot=4,
            known=lambda: [ROOMS[name].box for name in game.seen],
        ),
        ak.Readout(lambda: TITLES[game.room.name], LEFT - 8, TOP_LINE, color="gold", align="left"),
        ak.IconRow(lambda: hero.most_hearts, LEFT, MIDDLE_LINE, "socket", pitch=24),
        ak.IconRow(lambda: hero.hearts, LEFT, MIDDLE_LINE, HEART, pitch=24),
        ak.Actor(LEFT, LOW_LINE, image=LANTERN),
        ak.Gauge(lambda: hero.oil / FULL_OIL, LEFT + 62, LOW_LINE, 92, color="gold"),
        ak.Actor(262, MIDDLE_LINE, image=COIN),
        ak.Readout(lambda: hero.coins, 278, MIDDLE_LINE, align="left"),
        ak.IconRow(lambda: game.lives - 1, 262, LOW_LINE, HERO[0], pitch=24, scale=0.75),
        ak.Readout(lambda: f"{game.score:05}", ROOM_W - 14, LOW_LINE, color="cream", align="right"),
        ak.Gauge(queens_health, ROOM_W / 2, ROOM_H - 14, 240, color="magenta"),
        *(key_icon(game, key) for key in KEYS.values()),
    ]  # fmt: skip
    # In TEXT, the band also covers the flames and sparks of the room above.
    for widget in widgets:
        view.spawn(widget, ak.Layer.TEXT)


def key_icon(game: Dungeon, key: str) -> ak.IconRow:
    """The hero never has both keys at once, so they share a place."""
    return ak.IconRow(lambda: game.hero.bag.count(key), 340, MIDDLE_LINE, ITEMS[key].picture)
