"""The colours that screens name by their job, and how a theme's few colours give them all."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from arcadekit.core.actors import Color
from arcadekit.render.colors import rgba
from arcadekit.render.theme import Theme

Rgb: TypeAlias = tuple[int, int, int]
BLACK, WHITE, PAPER = (0, 0, 0), (255, 255, 255), (246, 240, 226)
# Ratios of contrast, as the Web Content Accessibility Guidelines measure it.
AMPLE, FOR_TEXT, FOR_COLORED_TEXT, FOR_FAINT_TEXT = 7.0, 4.5, 3.5, 3.0
_STEPS = 20


class Roles(NamedTuple):
    """The defaults are the cabinet's own look."""

    # Surfaces
    panel: Color = "night"
    raised: Color = "dusk"
    """A button, or the band behind a heading."""
    sunken: Color = "ink"
    """A slot, or the track of a bar."""
    selection: Color = "navy"
    selection_rim: Color = "blue"
    key: Color = "slate"
    """The face of a key that stands out from the buttons."""
    border: Color = "slate"
    highlight: Color = "gray"
    """The edge that catches the light."""
    shade: Color = "ink"
    """Shadows, and the veil over a covered screen."""
    fill: Color = "gold"
    """The full part of a bar."""

    # Words, each of which can be read on the panel and on raised, sunken and selected parts
    text: Color = "white"
    prose: Color = "mist"
    muted: Color = "silver"
    faint: Color = "gray"
    heading: Color = "gold"
    accent: Color = "yellow"
    hint: Color = "sky"
    good: Color = "lime"
    warning: Color = "coral"

    is_themed: bool = False

    def readable(self, color: Color, ratio: float = FOR_COLORED_TEXT) -> Color:
        """A colour that has no role, such as a player's, made fit for words on these surfaces."""
        if not self.is_themed:
            return color
        surfaces = (self.panel, self.raised, self.sunken, self.selection)
        return _moved_toward(ink_on(self.panel), color, surfaces, ratio)

    def words_on(self, surface: Color) -> Color:
        """The text's colour, or black or white where that could not be read."""
        is_fit = not self.is_themed or contrast(self.text, surface) >= FOR_TEXT
        return self.text if is_fit else ink_on(surface)


@lru_cache(maxsize=32)
def roles_of(theme: Theme) -> Roles:
    if not theme.colors:
        return Roles()
    panel = _panel_of(theme)
    ink = ink_on(panel)
    is_dark = ink == WHITE
    opposite = BLACK if is_dark else WHITE
    text = _moved_toward(ink, theme.text or mix(ink, panel, 0.12), (panel,), FOR_TEXT)
    accent = rgba(theme.accent or ("gold" if is_dark else "rust"))[:3]

    # On a panel of middling brightness, a surface that is any nearer to the text would hide it.
    is_middling = contrast(panel, ink) < AMPLE
    raised = mix(panel, opposite, 0.2) if is_middling else mix(panel, text, 0.1)
    selection = theme.selection or mix(panel, accent, 0.3)
    border = theme.border or mix(panel, text, 0.3 if is_dark else 0.55)
    surfaces = Roles(
        panel=panel,
        raised=raised,
        sunken=mix(panel, opposite, 0.45),
        selection=_moved_toward(opposite, selection, (ink,), AMPLE),
        selection_rim=accent,
        key=mix(panel, opposite, 0.4) if is_middling else mix(panel, text, 0.24),
        border=border,
        highlight=mix(border, WHITE, 0.2),
        shade=mix(panel, BLACK, 0.6 if is_dark else 0.8),
        fill=accent,
        is_themed=True,
    )
    readable = surfaces.readable
    return surfaces._replace(
        text=readable(text, FOR_TEXT),
        prose=readable(mix(text, panel, 0.1), FOR_TEXT),
        muted=readable(theme.muted or mix(text, panel, 0.25), FOR_TEXT),
        faint=readable(mix(text, panel, 0.5), FOR_FAINT_TEXT),
        heading=readable(accent),
        accent=readable(accent),
        hint=readable(mix(mix(text, accent, 0.45), panel, 0.1), FOR_TEXT),
        good=readable(theme.good or ("lime" if is_dark else "green")),
        warning=readable(theme.warning or ("coral" if is_dark else "red")),
    )


def _panel_of(theme: Theme) -> Rgb:
    has_dark_text = theme.text is not None and ink_on(theme.text) == WHITE
    panel = rgba(theme.panel or (PAPER if has_dark_text else "night"))[:3]
    # Light words on a strong red or green are kept light, and the panel gives way a little.
    if not has_dark_text and contrast(panel, WHITE) >= FOR_FAINT_TEXT:
        return _moved_toward(BLACK, panel, (WHITE,), FOR_TEXT + 1)
    return panel


def mix(color: Color, other: Color, share: float) -> Rgb:
    """`share` is how much of the other colour goes in."""
    pairs = zip(rgba(color)[:3], rgba(other)[:3], strict=True)
    red, green, blue = (round(own + (theirs - own) * share) for own, theirs in pairs)
    return red, green, blue


def contrast(color: Color, other: Color) -> float:
    """From 1, for colours that are equally bright, to 21 for black and white."""
    darker, lighter = sorted((_luminance(color), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(surface: Color) -> Rgb:
    """Black or white, whichever shows better."""
    return WHITE if contrast(WHITE, surface) >= contrast(BLACK, surface) else BLACK


def bright(color: Color) -> Rgb:
    """The colour, light enough for outlined words that lie over a game's picture."""
    return _moved_toward(WHITE, color, ("ink",), AMPLE)


@lru_cache(maxsize=256)
def _moved_toward(goal: Rgb, color: Color, against: tuple[Color, ...], ratio: float) -> Rgb:
    """The colour, mixed with just enough of `goal` to stand out from all of `against`."""
    for step in range(_STEPS):
        mixed = mix(color, goal, step / _STEPS)
        if all(contrast(mixed, each) >= ratio for each in against):
            return mixed
    return goal


@lru_cache(maxsize=256)
def _luminance(color: Color) -> float:
    red, green, blue = (_linear(channel / 255) for channel in rgba(color)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)
