"""Actors: boxes and circles that move, and what they look like."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from math import sqrt
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from arcadekit.core.pictures import Cutout as Cutout
from arcadekit.core.pictures import Frame as Frame
from arcadekit.core.pictures import Picture as Picture


class Layer(IntEnum):
    """Where each depth range starts. Any depth inside a range will do: `Layer.ENEMIES + 10`."""

    BACKGROUND = 0
    PLAYER = 1000
    MISSILES = 2000
    ENEMIES = 4000
    SCOREBOARD = 5000
    EXPLOSIONS = 6000
    TEXT = 10000


Color: TypeAlias = str | tuple[int, int, int] | tuple[int, int, int, int]
Target: TypeAlias = "Actor | tuple[float, float]"
"""An actor, which stands for its centre, or an (x, y) point."""

SINCE_LAST_MOVE, BEFORE_LAST_MOVE = True, False

# Each actor remembers the look that it was last drawn with, which saves a look-up every frame.
_NEVER_DRAWN: tuple[Any, ...] = (None,) * 8


class _Misnamed:
    """Turns a read of `actor.width` into a helpful error, unless the actor has set its own.

    `__getattr__` would do the same, but it slows every other attribute down.
    """

    def __init__(self, name: str, meant: str) -> None:
        self.name, self.meant = name, meant

    def __get__(self, actor: Any, kind: type[Any]) -> Any:
        try:
            return getattr(super(Actor, kind if actor is None else actor), self.name)
        except AttributeError:
            raise AttributeError(
                f"{kind.__name__} has no {self.name!r}. "
                f"The {self.name} of an actor's box is {self.meant!r}."
            ) from None


# Python lays out each class's slots in alphabetical order. These two bases put the slots that hit
# tests and moves read at the start of an actor, so a large crowd needs less of the processor's
# cache. kernel/c/slots.h has their places.


class _BoxSlots:
    __slots__ = ("h", "w", "x", "y")


class _MoveSlots(_BoxSlots):
    __slots__ = (
        "_was_pushed", "_was_set_back", "_was_vx", "_was_vy", "_was_wrapped_to", "_was_x", "_was_y",
        "vx", "vy",
    )  # fmt: skip


class Actor(_MoveSlots):
    """A box centred on (x, y), with y up. Subclass it or add attributes as you like.

    `image`, `color`, `angle` (degrees clockwise), `alpha` (0 to 1) and `scale` (a number or an
    (x, y) pair; negative mirrors) are its look. They are not in the digest, so a view may set them.
    The one exception is the angle of a TurnedBox.
    """

    __slots__ = (
        "__dict__", "__weakref__", "_arrival", "_drawn_as", "_home", "_is_in_ledge", "_last_x",
        "_last_y", "_map_origin", "_push_x", "_push_y", "_was_late",
        "alive", "alpha", "angle", "color", "image", "scale",
    )  # fmt: skip
    # These hold only numbers or fixed data, so a snapshot need not look inside them.
    _snapshot_skips: ClassVar[tuple[str, ...]] = (
        *_BoxSlots.__slots__, *_MoveSlots.__slots__, "_arrival", "_drawn_as", "_is_in_ledge",
        "_last_x", "_last_y", "_map_origin", "_push_x", "_push_y", "_was_late", "alive",
    )  # fmt: skip

    # The last `move()`, for swept hit tests. Until the actor's first move, _was_x is None.
    _was_x: float | None
    _was_y: float
    _was_vx: float
    _was_vy: float
    _was_wrapped_to: tuple[float, float] | None
    _was_set_back: tuple[float, float] | None
    """How far `collide` has shifted it since that move."""

    # The sum of the pushes from `separate` that `collide` has yet to check against the walls.
    _was_pushed: bool | None
    """SINCE_LAST_MOVE, BEFORE_LAST_MOVE, or None if there are none. A second move forgets them."""
    _push_x: float
    _push_y: float

    _map_origin: Any
    """The `kernel.terrain.Origin` of an actor that a map made, or None."""
    _is_in_ledge: bool
    """Whether the last `collide` left it overlapping one of the blocks that are ledges."""

    if not TYPE_CHECKING:
        width = _Misnamed("width", "w")
        height = _Misnamed("height", "h")

    def __init__(
        self,
        x: float,
        y: float,
        w: float = 0,
        h: float = 0,
        *,
        vx: float = 0.0,
        vy: float = 0.0,
        image: Picture | None = None,
        color: Color | None = None,
        angle: float = 0.0,
        alpha: float = 1.0,
        scale: float | tuple[float, float] = 1.0,
    ) -> None:
        # A frame drawn between two ticks shows the actor between _last and now.
        self.x = self._last_x = x
        self.y = self._last_y = y
        self.w = w
        self.h = h
        self.vx = vx
        self.vy = vy
        self.image = image
        self.color = color
        self.angle = angle
        self.alpha = alpha
        self.scale = scale
        self.alive = True
        self._home: dict[int, Any] | None = None
        self._arrival = 0
        self._drawn_as = _NEVER_DRAWN
        self._was_x = self._was_pushed = self._map_origin = None
        self._was_late = self._is_in_ledge = False
        # Nothing reads these yet, but empty slots make a snapshot several times slower.
        self._was_y = self._was_vx = self._was_vy = self._push_x = self._push_y = 0.0
        self._was_wrapped_to = self._was_set_back = None

    def kill(self) -> None:
        """Take the actor out of its group. Killing it twice does no harm."""
        self.alive = False
        if self._home is not None:
            del self._home[self._arrival]
            self._home = None

    if TYPE_CHECKING:
        # The kernel supplies this method, since it knows every shape.
        def touches(self, other: "Actor") -> bool:
            """Whether the two shapes overlap. Sharing an edge is not enough."""

    def aim(self, target: Target, speed: float) -> None:
        """Set `vx` and `vy` to head for the target. An actor that is already there stops."""
        head_for(self, *centre(target), speed * 1.0)

    def place(self, x: float, y: float) -> None:
        """Jump to (x, y) without being drawn on the way there."""
        self.x = self._last_x = x
        self.y = self._last_y = y
        self._was_pushed = None

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.x:g}, {self.y:g}, {self.w:g}, {self.h:g})"


ACTOR_SLOTS = (*_BoxSlots.__slots__, *_MoveSlots.__slots__, *Actor.__slots__)


class Circle(Actor):
    """An actor with a round hit shape. With no image, it is drawn as a ball."""

    __slots__ = ()

    def __init__(
        self,
        x: float,
        y: float,
        diameter: float,
        *,
        vx: float = 0.0,
        vy: float = 0.0,
        image: Picture | None = None,
        color: Color | None = None,
        angle: float = 0.0,
        alpha: float = 1.0,
        scale: float | tuple[float, float] = 1.0,
    ) -> None:
        super().__init__(
            x, y, diameter, diameter,
            vx=vx, vy=vy, image=image or "ball", color=color, angle=angle, alpha=alpha, scale=scale,
        )  # fmt: skip

    @property
    def diameter(self) -> float:
        """Setting it sets `w` and `h`. If they differ, the shape is a box with round ends."""
        return min(self.w, self.h)

    @diameter.setter
    def diameter(self, diameter: float) -> None:
        self.w = self.h = diameter

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.x:g}, {self.y:g}, {self.diameter:g})"


def distance(a: Target, b: Target) -> float:
    """How far apart two centres are."""
    (ax, ay), (bx, by) = centre(a), centre(b)
    dx, dy = ax - bx, ay - by
    return sqrt(dx * dx + dy * dy)


def centre(target: Target) -> tuple[float, float]:
    """The target as a point of floats. It multiplies by 1.0, since float() would accept text."""
    if isinstance(target, Actor):
        return target.x * 1.0, target.y * 1.0
    try:
        x, y = target
        return x * 1.0, y * 1.0
    except (TypeError, ValueError):
        raise TypeError(f"expected an Actor or an (x, y) point, not {target!r}") from None


def head_for(actor: Actor, x: float, y: float, speed: float) -> None:
    dx, dy = x - actor.x, y - actor.y
    length = sqrt(dx * dx + dy * dy)
    if length > 0.0:
        actor.vx, actor.vy = dx / length * speed, dy / length * speed
    else:
        actor.vx = actor.vy = 0.0


def rounding(actor: Actor) -> float:
    """The diameter of the actor's rounded corners: 0 for a box, and its own for a circle."""
    return min(actor.w, actor.h) * 1.0 if isinstance(actor, Circle) else 0.0


def corners_meet(a: Actor, b: Actor) -> bool:
    """For two actors whose boxes overlap, whether they still do with their corners rounded."""
    if not (isinstance(a, Circle) or isinstance(b, Circle)):
        return True
    across = rounding(a) + rounding(b)
    # Each shape is an inner box plus its rounding. These are twice the gaps between those boxes.
    gap_x = abs(a.x - b.x) * 2.0 - (a.w + b.w - across)
    gap_y = abs(a.y - b.y) * 2.0 - (a.h + b.h - across)
    return gap_x <= 0.0 or gap_y <= 0.0 or gap_x * gap_x + gap_y * gap_y < across * across


@dataclass(slots=True)
class Sight:
    """The part of the world that one pane of a frame shows, and how many ticks its view has run."""

    left: float
    bottom: float
    right: float
    top: float
    tick: int = 0
    lettering: Any = None
    """The `render.font.Lettering` in which text is to be laid out."""
    zoom: float = 1
    pane: int = 0
    lights: list[Actor] = field(default_factory=list)
    """Each Light adds itself to these when it is asked for its parts."""


class Composite(Actor):
    """An actor that is drawn as many, such as a line of text or a tile map."""

    def parts(self, sight: Sight) -> Sequence[Actor]:
        """What to draw when this much of the world is in sight."""
        raise NotImplementedError
