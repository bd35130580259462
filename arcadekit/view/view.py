"""The base class of a game's look and sound."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Generic, TypeVar

from PIL.Image import Image

from arcadekit.core.actors import Actor, Color, Layer, Picture, frames
from arcadekit.core.events import Explosion, PhaseChanged, Popup, Sound
from arcadekit.core.flow import Phase
from arcadekit.core.game import Game
from arcadekit.core.maths import clamp
from arcadekit.core.pad import Button, Pad
from arcadekit.core.run import GAME_OVER, Run
from arcadekit.core.spelling import check_spelling, check_untouched
from arcadekit.platforms.desktop.display import offscreen_stage
from arcadekit.render import font
from arcadekit.render.assets import assets_of
from arcadekit.render.shots import FIXED_RANGES, Rect, Shot, arrange
from arcadekit.view.effects import Effects
from arcadekit.view.hud import Hud
from arcadekit.view.label import Label

G = TypeVar("G", bound=Game)

EXPLOSION_FRAMES = frames("explosion", 8)
_HOOKS = ("setup", "update", "background")
_KEPT = ("best", "size", "game", "run", "label", "popup", "burst", "shake", "sound", "move")


class View(Effects, Generic[G]):
    """Shows a run. As it is, it draws the game's actors with a HUD, banners and stock effects.

    A view reads `self.game` and may set its actors' look, but changes nothing else. It can be
    attached at any tick (Continue, seeking in a replay), so it takes the state of things from
    the game and uses events only for what passes.
    """

    background: Color | None = None
    """The colour behind everything. None gives a starfield."""
    hud: ClassVar[bool] = True
    music: str | None = "menu_music"
    """The loop that is playing. Set it at any time."""
    jingles: ClassVar[Mapping[Phase, str]] = {
        Phase.TEXT_INTRO: "ready",
        Phase.REMOVE_PLAYER: "lose_life",
    }
    """The sound that opens a phase. The end screen plays "win" or "game_over" unless listed."""
    gestures: ClassVar[bool] = False
    """Whether a swipe presses a direction and a tap goes to `tap`. Otherwise a click is A."""
    quick_restart: ClassVar[bool] = False
    """Whether the end screen offers initials as a choice, so that a press plays again at once."""
    frame_time: float = 0.0
    """The seconds of work that recent frames took. It stays 0 when there is no window."""

    def __init__(self, run: Run[G], best: int = 0, ghost: Run[G] | None = None) -> None:
        check_spelling(type(self), View, _HOOKS)  # type: ignore[arg-type]
        self.run = run
        self.game = run.game
        self.best = best
        """The best score in this run's table, as the run began."""
        self.ghost = ghost
        """In a daily mode, the day's best run, played in step with this one."""
        self.size = self.game.size
        self._prepare(run.seed ^ 0x5EED, self.game.world_size)
        self._prepare_effects(assets_of(type(self.game)))
        self._painters: list[tuple[int, Callable[[], object]]] = []
        self._banner: Label | None = None
        self.camera = Actor(self.size[0] / 2, self.size[1] / 2)
        """The middle of what is in sight. Move it yourself, or have it `follow` an actor."""
        self._game_world = self.game.world_size
        self._jolt = (0.0, 0.0)
        self._shake_allowed = True
        self._announces_end = True
        self._text_scale = max(1, round(min(self.size) / 260))

        if self.background is None:
            stars = self.backdrop("stars", parallax=0, layer=Layer.BACKGROUND - 1)
            stars.scale = 2 / self.pixel
            stars.w = stars.h = stars.w * stars.scale
        if self.hud:
            Hud(self, self.game, best, self._text_scale)
        self.on(Explosion, self.explode)
        self.on(Sound, lambda event: self.sound(event.name, event.volume))
        self.on(Popup, lambda event: self.popup(event.x, event.y, event.text))
        self.on(PhaseChanged, self._phase_changed)
        kept = {name: getattr(self, name) for name in _KEPT}
        self.setup()
        check_untouched(self, View, kept)
        self._announce(run.phase)
        self.update()
        self._aim_camera(1.0)
        self._remember_places()

    # Hooks

    def setup(self) -> None:
        """Called once. Put up scenery and subscribe to events here."""

    def update(self) -> None:
        """Called after `setup`, and after each tick's events."""

    def explode(self, event: Explosion) -> None:
        """Show an Explosion."""
        size = event.size
        fireball = Actor(event.x, event.y, angle=self.random.uniform(0, 360))
        fireball.scale = size / 32 / self.pixel
        self.animate(self.spawn(fireball, Layer.EXPLOSIONS), EXPLOSION_FRAMES, 3, loop=False)
        self.burst(event.x, event.y, count=min(round(size / 5), 24), speed=size / 12)
        if size >= 48:
            self.shake(min(size / 14, 10))
        self.sound("explosion" if size >= 48 else "explosion_small")

    def show_banner(self, text: str) -> None:
        """Show the intro's text. An empty one takes the banner down."""
        if self._banner:
            self._banner.kill()
        if text:
            width, height = self.size
            scale = self._text_scale * 2
            if font.text_width(text) * scale > width * 0.9:
                scale = max(self._text_scale, int(width * 0.9 / font.text_width(text)))
            text = "\n".join(font.wrap(text, width * 0.92 / scale))
            y = round(height * 0.58)
            self._banner = self.label(text, width // 2, y, scale=scale, layer=Layer.TEXT + 10)
            self._banner.color = "yellow"
            if self._now:
                self._banner.y += 12 * scale
                self.tween(self._banner, 14, ease="back", y=y)

    def tap(self, x: float, y: float) -> Button | None:
        """With `gestures`, the button that a tap on this game pixel presses."""
        return Button.A

    def award(self) -> tuple[Picture, str] | None:
        """An image and a caption for the end screen, such as a medal."""
        return None

    # What views can ask for, beside the effects

    def paint(self, layer: int, painter: Callable[[], object]) -> None:
        """Call `painter` each frame, above depth `layer`. It may make any Arcade drawing call."""
        self._painters.append((layer, painter))

    def step(self, *pads: Pad) -> list[object]:
        """Play one tick of the run, show it, and return its events."""
        self._sounds.clear()
        self._remember_places()
        events = self.run.step(*pads)
        self._show_tick(events)
        return events

    def picture(self) -> Image:
        """The current frame as a Pillow image, drawn with no window."""
        return offscreen_stage().picture([self._shot(Rect(0, 0, *self.size))], self.size)

    # What the cabinet calls

    def _show_tick(self, events: Iterable[object]) -> None:
        if self.game.world_size != self._game_world:
            self.world_size = self._game_world = self.game.world_size
        self._step_effects()
        self._bus.queue += events
        self._bus.deliver()
        self.update()
        self._timers.tick()
        self._aim_camera(0.14)
        reach = self._shake if self._shake_allowed else 0
        self._jolt = (
            round(self.random.uniform(-reach, reach)),
            round(self.random.uniform(-reach, reach)),
        )

    def _shot(self, place: Rect, between: float = 1.0, *, bare: bool = False) -> Shot:
        """This frame. A `bare` one, as behind a menu, has no HUD or banner."""
        groups = [*self.game._groups, *self._groups]
        hidden = FIXED_RANGES if bare else ()
        passes = arrange(groups, self._painters, self.size, self._origin(between), hidden)
        background = self.background or "ink"
        return Shot(self.size, place, passes, background, None, between, self._assets, self.pixel)

    def _origin(self, between: float) -> tuple[float, float]:
        camera = self.camera
        x = camera._last_x + (camera.x - camera._last_x) * between
        y = camera._last_y + (camera.y - camera._last_y) * between
        return (
            round(x - self.size[0] / 2) + self._jolt[0],
            round(y - self.size[1] / 2) + self._jolt[1],
        )

    def _remember_places(self) -> None:
        self.camera.place(self.camera.x, self.camera.y)
        for group in (*self.game._groups, *self._groups):
            for actor in group._actors.values():
                actor._last_x = actor.x
                actor._last_y = actor.y

    def _aim_camera(self, pull: float) -> None:
        if target := self._followed or self.game._followed:
            camera, (w, h), (world_w, world_h) = self.camera, self.size, self.world_size
            camera.x += (clamp(target.x, w / 2, max(w / 2, world_w - w / 2)) - camera.x) * pull
            camera.y += (clamp(target.y, h / 2, max(h / 2, world_h - h / 2)) - camera.y) * pull

    def _phase_changed(self, event: PhaseChanged) -> None:
        if event.old is not Phase.TITLE:
            self._announce(event.new)
        if event.new in self.jingles:
            if self.jingles[event.new]:
                self.sound(self.jingles[event.new])
        elif event.new is Phase.END_SCREEN:
            self.sound("game_over" if self.run.banner == GAME_OVER else "win")

    def _announce(self, phase: Phase) -> None:
        shown = phase is Phase.TEXT_INTRO or (phase is Phase.END_SCREEN and self._announces_end)
        self.show_banner(self.run.banner if shown else "")
