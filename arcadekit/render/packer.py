"""Packs shots into a drawing."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress

from arcadekit.core.actor_drawing import pack_places, pack_styles
from arcadekit.core.actors import Actor, Color
from arcadekit.core.errors import UserError
from arcadekit.render.assets import Assets
from arcadekit.render.colors import rgba
from arcadekit.render.drawing import Batch, Clip, Drawing, Mixing, Quads, Rect
from arcadekit.render.media import Atlas, Media, NoRoom
from arcadekit.render.shots import Guard, Pass, Shot
from arcadekit.render.styles import Styles

_StylesKey = tuple[Assets, int, Color | None]
_MOST_STYLES_KEPT = 48
_USUAL_LOAD = 3000 * 3000


class Packer:
    """`guard` goes around a view's own painting, which happens later, as the platform draws."""

    def __init__(self, atlas: Atlas, media: Media, guard: Guard = nullcontext) -> None:
        self._media = media
        self._atlas, self._guard = atlas, guard
        self._styles: dict[_StylesKey, Styles] = {}
        self._most_load = _USUAL_LOAD

    def pack(self, shots: Sequence[Shot], size: tuple[int, int]) -> Drawing:
        """If the atlas has grown large, this frees the textures that the frame does not show."""
        held = None
        if self._load() > self._most_load:
            # The old styles stay alive until this frame is packed, so that the textures
            # still in use are not uploaded again.
            held, self._styles = self._styles, {}
        by_shot = self._clips_of_each(shots, suppress(NoRoom))
        if len(by_shot) < len(shots):
            held, self._styles = {}, {}
            by_shot = self._clips_of_each(shots, nullcontext())
        if held is not None:
            self._most_load = _USUAL_LOAD + 2 * self._load()
        return Drawing(size, [clip for clips in by_shot for clip in clips])

    def _clips_of_each(
        self, shots: Sequence[Shot], when_full: AbstractContextManager[None]
    ) -> list[list[Clip]]:
        by_shot = []
        for shot in shots:
            with shot.guard(), when_full:
                by_shot.append(self._clips(shot))
        return by_shot

    def _load(self) -> int:
        return sum([styles.load for styles in self._styles.values()])

    def _clips(self, shot: Shot) -> list[Clip]:
        """One clip for the whole shot, and another each time that its passes change pane."""
        whole = shot.clip or shot.place
        background = rgba(shot.background) if shot.background else None
        clips = [Clip(shot.place, whole, background, [])]
        for each in shot.passes:
            if not (each.content or each.ambient):
                continue
            area = _in_window(each.area, shot).overlap(whole) if each.area else whole
            if area != clips[-1].area:
                clips.append(Clip(shot.place, area, None, []))
            clips[-1].batches.append(self._batch(each, shot))
        return clips

    def _batch(self, each: Pass, shot: Shot) -> Batch:
        sight = Rect(*each.origin, shot.size[0] / each.zoom, shot.size[1] / each.zoom)
        if callable(each.content):
            return Batch(self._guarded(each.content, shot.guard), sight)
        styles = self._styles_for((shot.assets, shot.pixel, each.plain_color))
        blend: Mixing = "screen" if each.ambient else each.blend
        return Batch(_quads(each.content, shot.between, styles), sight, blend, each.ambient)

    def _guarded(self, paint: Callable[[], object], guard: Guard) -> Callable[[], None]:
        def guarded() -> None:
            with self._guard(), guard():
                paint()

        return guarded

    def _styles_for(self, key: _StylesKey) -> Styles:
        # The dict is kept in order of use, so art that `dev` has replaced is dropped in time.
        styles = self._styles.pop(key, None)
        self._styles[key] = Styles(self._atlas, self._media, *key) if styles is None else styles
        if len(self._styles) > _MOST_STYLES_KEPT:
            del self._styles[next(iter(self._styles))]
        return self._styles[key]


def _in_window(pane: Rect, shot: Shot) -> Rect:
    place = shot.place
    across, up = place.width / shot.size[0], place.height / shot.size[1]
    left, bottom = place.left + pane.left * across, place.bottom + pane.bottom * up
    return Rect(left, bottom, pane.width * across, pane.height * up)


def _quads(actors: Sequence[Actor], between: float, styles: Styles) -> Quads:
    try:
        return Quads(pack_places(actors, between), pack_styles(actors, styles))
    except TypeError:
        for actor in actors:
            check_look(actor)
        raise


def check_look(actor: Actor) -> None:
    """Refuse a list where one image, colour or scale belongs."""
    for name in ("image", "color", "scale"):
        if isinstance(value := getattr(actor, name), list):
            advice = "Pick one frame, or use View.animate" if name == "image" else "Use a tuple"
            raise UserError(f"The {name} of {actor!r} is a list: {value!s:.60}. {advice}.")
