"""The scene in pygame-ce, which has a fast box test, but no grid to skip distant boxes."""

from pygame import FRect

from benchmarks.scene import Box, Pair, Scene


def mover_of(box: Box) -> tuple[FRect, float, float]:
    return FRect(box.x - box.w / 2, box.y - box.h / 2, box.w, box.h), box.vx, box.vy


class Pygame:
    """`collidelistall` on everything, with enemies and bullets in one list to halve the calls."""

    def __init__(self, scene: Scene) -> None:
        hunters, targets = [*scene.missiles, scene.player], scene.enemies + scene.bullets
        self.field = FRect(0, 0, scene.width, scene.height)
        self.movers = [mover_of(box) for box in hunters + targets]
        rects = [rect for rect, _, _ in self.movers]
        self.ids = {id(rect): box.id for rect, box in zip(rects, hunters + targets, strict=True)}
        self.hunters, self.targets = rects[: len(hunters)], rects[len(hunters) :]

    def tick(self) -> None:
        inside, (width, height) = self.field.contains, self.field.size
        for rect, vx, vy in self.movers:
            rect.move_ip(vx, vy)
            if not inside(rect):
                rect.center = (rect.centerx % width, rect.centery % height)
        targets = self.targets
        self.found = [
            (rect, targets[at]) for rect in self.hunters for at in rect.collidelistall(targets)
        ]

    def pairs(self) -> list[Pair]:
        return [(self.ids[id(a)], self.ids[id(b)]) for a, b in self.found]


class PygameRows(Pygame):
    """Targets are sorted into rows as they move. Each kind has its own rows, to suit its size."""

    def __init__(self, scene: Scene, row: int) -> None:
        super().__init__(scene)
        self.per = 1 / row
        self.hunting = self.movers[: len(self.hunters)]
        bullets_from = len(self.hunters) + len(scene.enemies)
        self.kinds = self.movers[len(self.hunters) : bullets_from], self.movers[bullets_from:]

    def move_hunters(self) -> None:
        inside, (width, height) = self.field.contains, self.field.size
        for rect, vx, vy in self.hunting:
            rect.move_ip(vx, vy)
            if not inside(rect):
                rect.center = (rect.centerx % width, rect.centery % height)

    def tick(self) -> None:
        self.move_hunters()
        inside, (width, height), per = self.field.contains, self.field.size, self.per
        self.found = []
        for movers in self.kinds:
            rows: list[list[FRect]] = [[] for _ in range(int(height * per) + 1)]
            for rect, vx, vy in movers:
                rect.move_ip(vx, vy)
                if not inside(rect):
                    rect.center = (rect.centerx % width, rect.centery % height)
                rows[(rect.centery * per).__trunc__()].append(rect)
            reach = movers[0][0].h / 2
            self.found += [
                (rect, row[at])
                for rect in self.hunters
                for row in rows[
                    max(int((rect.top - reach) * per), 0) : int((rect.bottom + reach) * per) + 1
                ]
                for at in rect.collidelistall(row)
            ]


class PygameCells(PygameRows):
    """The same with square cells."""

    def __init__(self, scene: Scene, cell: int) -> None:
        super().__init__(scene, cell)

    def tick(self) -> None:
        self.move_hunters()
        inside, (width, height), per = self.field.contains, self.field.size, self.per
        found = self.found = []
        for movers in self.kinds:
            columns = range(int(width * per) + 1)
            rows: list[list[list[FRect]]] = [
                [[] for _ in columns] for _ in range(int(height * per) + 1)
            ]
            for rect, vx, vy in movers:
                rect.move_ip(vx, vy)
                if not inside(rect):
                    rect.center = (rect.centerx % width, rect.centery % height)
                x, y = rect.center
                rows[(y * per).__trunc__()][(x * per).__trunc__()].append(rect)
            reach = movers[0][0].h / 2
            for rect in self.hunters:
                left, top, w, h = rect
                first, last = max(int((left - reach) * per), 0), int((left + w + reach) * per) + 1
                for row in rows[
                    max(int((top - reach) * per), 0) : int((top + h + reach) * per) + 1
                ]:
                    for cell in row[first:last]:
                        for at in rect.collidelistall(cell):
                            found.append((rect, cell[at]))
