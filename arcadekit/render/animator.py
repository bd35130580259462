"""Plays what a view has asked to animate, and every image that is itself an animation."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Any
from weakref import ref

from arcadekit.core.actor_drawing import images_of, last_step, trail
from arcadekit.core.actors import Actor
from arcadekit.core.errors import UserError
from arcadekit.core.groups import Group
from arcadekit.core.pictures import Cel, Picture
from arcadekit.core.scene import members_of
from arcadekit.render.animation import TICK, Animation
from arcadekit.render.images import Images

USUAL_TICKS = 6


@dataclass(slots=True)
class _Asked:
    """An animation that a view started with `animate`."""

    actor: "ref[Actor]"
    frames: str | tuple[Picture, ...]
    ticks: int | None
    loop: bool
    animation: Animation
    age: float = 0
    """How far into the animation the next step will be."""
    index: int = 0


class Animator:
    def __init__(self, images: Images) -> None:
        self._images = images
        self._asked: dict[int, _Asked] = {}
        self._named: dict[str, Animation | None] = {}
        self._started: dict[int, tuple[Actor, str, int]] = {}
        """For each actor whose image is an animation: that image, and when it got it."""

    def play(
        self, actor: Actor, frames: str | Sequence[Picture], ticks: int | None, loop: bool
    ) -> None:
        frames = frames if isinstance(frames, str) else tuple(frames)
        asked = self._asked.get(id(actor))
        if not asked or asked.actor() is not actor or (asked.frames, asked.loop) != (frames, loop):
            asked = _Asked(ref(actor), frames, ticks, loop, self._timed(frames, ticks))
            self._asked[id(actor)] = asked
        elif asked.ticks != ticks:
            # The same frames at another pace go on from where they are.
            paced = self._timed(frames, ticks)
            asked.age *= paced.ends[-1] / asked.animation.ends[-1]
            asked.ticks, asked.animation = ticks, paced
        actor.image = asked.animation.pictures[asked.index]

    def stop(self, actor: Actor, now: int) -> None:
        self._asked.pop(id(actor), None)
        actor.image = self._picture_of(actor, now)

    @property
    def playing(self) -> Collection[int]:
        """The ids of the actors that the view has asked to animate."""
        return self._asked.keys()

    def step(self) -> None:
        for key, asked in list(self._asked.items()):
            actor, animation = asked.actor(), asked.animation
            if actor is None or not actor.alive:
                del self._asked[key]
            elif asked.age >= animation.ends[-1] and not asked.loop:
                del self._asked[key]
                actor.kill()
            else:
                if (index := animation.index_at(asked.age)) != asked.index:
                    asked.index, actor.image = index, animation.pictures[index]
                asked.age += TICK

    def notice(self, groups: Iterable[Group[Any]], now: int) -> None:
        """Note which actors have just been given an animated image, so that it starts from 0."""
        before, self._started = self._started, {}
        for group in groups:
            actors = list(members_of(group).values())
            for actor in () if self._are_still(actors) else actors:
                if isinstance(image := actor.image, str) and self._animation(image):
                    known = before.get(id(actor))
                    is_same = known and known[1] == image
                    self._started[id(actor)] = known if known and is_same else (actor, image, now)

    def as_drawn(self, actors: Sequence[Actor], now: int, pixel: int) -> Sequence[Actor]:
        """The actors to draw. An animated one is replaced by a copy that shows the current frame.

        The actor itself is left alone, because the rules may read back the `image` they set.
        """
        if self._are_still(actors):
            return actors
        drawn = []
        for actor in actors:
            picture = self._picture_of(actor, now)
            is_trimmed = isinstance(picture, Cel) and (picture.dx or picture.dy)
            is_plain = picture is actor.image and not is_trimmed
            drawn.append(actor if is_plain else _stand_in(actor, picture, pixel))
        return drawn

    def _are_still(self, actors: Sequence[Actor]) -> bool:
        """Whether none is animated. A crowd shares a few images, so only those are checked."""
        # An `image` that is a list raises TypeError here. Drawing it gives a clear message.
        with suppress(TypeError):
            return not any(
                isinstance(image, Cel) or (isinstance(image, str) and self._animation(image))
                for image in images_of(actors)
            )
        return False

    def _picture_of(self, actor: Actor, now: int) -> Picture | None:
        image = actor.image
        if not isinstance(image, str) or not (animation := self._animation(image)):
            return image
        # The parts of a backdrop or a widget are in no group, so they count from tick 0.
        _, known, start = self._started.get(id(actor), (actor, image, 0))
        return animation.pictures[animation.index_at((now - start) * TICK if known == image else 0)]

    def _animation(self, name: str) -> Animation | None:
        if name not in self._named:
            self._named[name] = None
            # A missing or broken file gets its message when it is drawn.
            with suppress(UserError):
                self._named[name] = self._images.animation(name)
        return self._named[name]

    def _timed(self, frames: str | Sequence[Picture], ticks: int | None) -> Animation:
        loops = True
        if isinstance(frames, str):
            named = self._images.animation(frames)
            if named is None:
                file = self._images.assets.image_path(frames)
                raise UserError(
                    f"{file} is a still image. If it is a sprite sheet, "
                    f"animate ak.frames({frames!r}, columns), or put Aseprite's JSON beside it."
                )
            if ticks is None:
                return named
            frames, loops = named.pictures, named.loops
        if not frames:
            raise ValueError("animate() got no frames. To stop an animation, pass None.")
        each = max(USUAL_TICKS if ticks is None else ticks, 1) * TICK
        return Animation.timed(frames, [each] * len(frames), loops=loops)


def _stand_in(actor: Actor, picture: Picture | None, pixel: int) -> Actor:
    x, y, scale, angle = actor.x, actor.y, actor.scale, actor.angle
    if isinstance(picture, Cel) and (picture.dx or picture.dy):
        across, up = scale if isinstance(scale, tuple) else (scale, scale)
        dx, dy, turn = picture.dx * across * pixel, picture.dy * up * pixel, radians(angle)
        x, y = x + dx * cos(turn) + dy * sin(turn), y + dy * cos(turn) - dx * sin(turn)
    twin = Actor(
        x, y, image=picture, color=actor.color, angle=angle, alpha=actor.alpha, scale=scale
    )
    trail((twin,), *last_step(actor))
    return twin
