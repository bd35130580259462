"""The keep: one map, which is cut into three rows of three rooms."""

from dataclasses import dataclass

import arcadekit as ak

TILE = 32
ROOM_W, ROOM_H = 15 * TILE, 13 * TILE
HUD_HEIGHT = 84

# Solid:   # wall     t wall with a torch   H bookcase   % cracked wall
# Doors:   L locked   K needs the moon key  + doorway, which bars may shut
# Things:  P start    S shrine   C chest   o pot   ^ spikes   f fire   b cold brazier
# Folk:    M mole     R rat      G ghost
# Foes:    s slime    v bat      k skeleton   w wisp   Q the Moth Queen
PLAN = """
    #HHHtHHHHHtHHH####t#######t#######t#####t####
    #.............##.............##o....f.f....o#
    #.b....C....b.##.............##......C......#
    #.............##..b.......b..##.............#
    #...HH...HH...##......Q......##^^^^^^^^^^^^^#
    #.w.........w.##.............##.............#
    #.............##.............##^^^^^^^^^^^^^#
    #......w......##.............##.............#
    #...HH...HH...##.............##^^^^^^^^^^^^^#
    #.............##..b.......b..##.............#
    #.b.........b.##.............##.o.........o.#
    #.............##.............##.............#
    ######+++#############+##############.#######
    ######+++##########t##K##t###########%#######
    #o...........o##o...........o##o...........o#
    #..v.......v..##.............##..k.......k..#
    #....##.##....##...f.....f...##....#...#....#
    #.v..#...#....##.............##.b....C......#
    #.............+.......S.......+.............#
    #......b......+...............+..........k..#
    #.............+...............+.............#
    #..v.#...#....##.............##....#...#..b.#
    #....##.##....##...f.....f...##.............#
    #......v......##.G...........##......k......#
    #oo..........o##o...........o##o...........o#
    ######################.######################
    ####t#####t########t##L##t########t#####t####
    #oo..........o##o...........o##oo.........oo#
    #o...s........##.............##o...f.R.f...o#
    #.............##..f.......f..##.............#
    #..##.....##..##....M........##.............#
    #.s....C......+.......P.....................#
    #.............+.............................#
    #......b......+.............................#
    #..##.....##..##.............##.............#
    #...s.........##.............##.............#
    #........s....##.............##o...........o#
    #o...........o##oo.........oo##oo.........oo#
    #############################################
"""
KEEP = ak.TileMap.parse(PLAN, tile=TILE, solid="#tH%", walls="walls")
NAMES = (
    ("library", "throne", "vault"),
    ("roost", "hall", "crypt"),
    ("cellar", "gate", "shop"),
)


@dataclass(frozen=True)
class Room:
    name: str
    x: float
    y: float

    @property
    def box(self) -> ak.Actor:
        return ak.Actor(self.x, self.y, ROOM_W, ROOM_H)

    def holds(self, actor: ak.Actor, margin: float = 0) -> bool:
        """Whether the actor's centre is in the room, and at least `margin` from its edges."""
        across, up = abs(actor.x - self.x), abs(actor.y - self.y)
        return across <= ROOM_W / 2 - margin and up <= ROOM_H / 2 - margin

    def marks(self, kinds: str) -> list[ak.MapObject]:
        return [mark for kind in kinds for mark in KEEP.objects(kind) if self.holds(mark)]


ROOMS = {
    name: Room(name, (column + 0.5) * ROOM_W, KEEP.size[1] - (row + 0.5) * ROOM_H)
    for row, names in enumerate(NAMES)
    for column, name in enumerate(names)
}


def room_of(actor: ak.Actor) -> Room:
    return next(room for room in ROOMS.values() if room.holds(actor))
