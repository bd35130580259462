"""The base class of a game's look and sound."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from arcadekit.core.actors import Actor, Color, Layer
from arcadekit.core.events import Explosion, PhaseChanged, Popup, Sound
from arcadekit.core.flow import Phase
from arcadekit.core.game import Game
from arcadekit.core.pad import Button, Pad
from arcadekit.core.pictures import Picture, frames
from arcadekit.core.run import GAME_OVER, Run
from arcadekit.core.spelling import check_spelling, check_untouched
from arcadekit.render import font
from arcadekit.render.drawing import Rect
from arcadekit.render.media import desktop
from arcadekit.render.presenter import Presenter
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
        self._presenter = Presenter(self, self, self.game)
        self._animations = {}
        self._banner: Label | None = None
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
        self._presenter.begin()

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
            if self._presenter.now:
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
        self._presenter.painters.append((layer, painter))

    def step(self, *pads: Pad) -> list[object]:
        """Play one tick of the run, show it, and return its events."""
        self._presenter.before_tick()
        events = self.run.step(*pads)
        self._presenter.show(events)
        return events

    def picture(self) -> Any:
        """The current frame as a Pillow image, drawn with no window."""
        shot = self._presenter.shot(Rect(0, 0, *self.size))
        return desktop("offscreen").picture([shot], self.size)

    @property
    def camera(self) -> Actor:
        """The middle of what is in sight. Move it yourself, or have it `follow` an actor."""
        return self._presenter.camera.eye

    @camera.setter
    def camera(self, actor: Actor) -> None:
        self._presenter.camera.eye = actor

    def _phase_changed(self, event: PhaseChanged) -> None:
        if event.old is not Phase.TITLE:
            self._announce(event.new)
        if event.new in self.jingles:
            if self.jingles[event.new]:
                self.sound(self.jingles[event.new])
        elif event.new is Phase.END_SCREEN:
            self.sound("game_over" if self.run.banner == GAME_OVER else "win")

    def _announce(self, phase: Phase) -> None:
        ends = phase is Phase.END_SCREEN and self._presenter.announces_end
        self.show_banner(self.run.banner if ends or phase is Phase.TEXT_INTRO else "")


def presenter_of(view: View[Any]) -> Presenter:
    return view._presenter  # noqa: SLF001
