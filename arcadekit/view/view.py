"""The base class of a game's look and sound."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from arcadekit.core.actors import Actor, Color, Layer
from arcadekit.core.controls import Stick
from arcadekit.core.errors import UserError
from arcadekit.core.events import Explosion, PhaseChanged, Popup, Sound
from arcadekit.core.flow import Phase
from arcadekit.core.game import Game, buttons_of
from arcadekit.core.pad import Button, Pad
from arcadekit.core.pictures import Font, Picture, frames
from arcadekit.core.push_buttons import ButtonPressed, SelectionMoved
from arcadekit.core.run import Run
from arcadekit.core.spelling import check_spelling, check_untouched
from arcadekit.render.color_roles import bright, roles_of
from arcadekit.render.drawing import Rect
from arcadekit.render.language import ENGLISH, Language
from arcadekit.render.media import Media, desktop
from arcadekit.render.panes import MOST_PANES, Pane
from arcadekit.render.presenter import Headline, Presenter
from arcadekit.render.theme import SOUNDS, Theme, theme_of
from arcadekit.view.button_faces import ButtonFaces
from arcadekit.view.effects import Effects
from arcadekit.view.hud import Hud
from arcadekit.view.label import Align, Label
from arcadekit.view.seats import Rival, Seats, seats_of
from arcadekit.view.widgets.readouts import Readout

G = TypeVar("G", bound=Game)

EXPLOSION_FRAMES = frames("explosion", 8)
BUTTONS_DEPTH = Layer.SCOREBOARD + 500
_HOOKS = ("setup", "update", "background")
_KEPT = ("best", "size", "game", "run", "label", "popup", "burst", "shake", "sound", "move")


class View(Effects, Generic[G]):
    """Shows a run. By default it draws the game's actors, a HUD, banners and stock effects.

    A view reads `self.game` and may set its actors' look, but changes nothing else. It can be
    attached at any tick (Continue, seeking in a replay), so it takes the state of things from
    the game and uses events only for passing effects.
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
    """Whether a press on the end screen plays again at once, unless the run set a record."""
    frame_time: float = 0.0
    """The seconds of work that recent frames took. It stays 0 when there is no window."""
    _platform_media: Media | None = None
    _given_language = ENGLISH
    _given_rivals: tuple[Rival, ...] = ()
    _given_seats: Seats | None = None
    _ghosts_taken = 0

    def __init__(self, run: Run[G], best: int = 0, ghost: Run[G] | None = None) -> None:
        check_spelling(type(self), View, _HOOKS)  # type: ignore[arg-type]
        self.run = run
        self.game = run.game
        self.best = best
        """The best score, time or count in this run's table as the run began, or 0."""
        self._ghost_run = ghost
        self.size = self.game.size
        self._prepare(run.seed ^ 0x5EED, self.game.world_size)
        media = self._platform_media or desktop("media")
        self._presenter = Presenter(self, self, self.game, media, self._given_language)
        self._banner: Label | None = None
        _furnish(self)
        _set_up(self)
        _announce(self, run.phase)
        self._presenter.begin()

    # These are cached properties so that a view may still use their names for something else.

    @cached_property
    def ghost(self) -> Run[G] | None:
        """A challenge's rival or a daily mode's best run, played in step with this one.

        A view that takes it is the one to draw it. Otherwise the cabinet does.
        """
        self._ghosts_taken = max(self._ghosts_taken, 1)
        return self._ghost_run

    @cached_property
    def rival_name(self) -> str:
        """Whose run `ghost` is, in a challenge or a race. It is empty in any other run."""
        return self._given_rivals[0].name if self._given_rivals else ""

    @cached_property
    def rivals(self) -> tuple[Rival, ...]:
        """Every run beside this one: `ghost`, or in an online race all the other players'.

        A view that takes them is the one to draw them. Otherwise the cabinet does.
        """
        self._ghosts_taken = len(self._given_rivals)
        if self._ghost_run and not self._given_rivals:
            return (Rival(self._ghost_run, "", "cyan"),)
        return self._given_rivals

    @cached_property
    def local_seats(self) -> tuple[int, ...]:
        """The seats that are played on this device: the people's, or online just this player's."""
        return seats_in(self).local

    @cached_property
    def seat_names(self) -> tuple[str, ...]:
        """A short name for each seat, such as "P1" or "CPU". Online, a player's initials."""
        return seats_in(self).names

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
            (width, height), least = self.size, _text_scale(self.size)
            lettering = self._presenter.lettering
            text = lettering.language.translate(text)
            fitting = int(width * 0.9 / max(lettering.text_width(text), 1))
            scale = max(least, min(2 * least, fitting))
            text = "\n".join(lettering.wrap(text, width * 0.92 / scale))
            y = round(height * 0.58)
            self._banner = self.label(text, width // 2, y, scale=scale, layer=Layer.TEXT + 10)
            colors = roles_of(theme_of(type(self)))
            self._banner.color = bright(colors.fill) if colors.is_themed else "yellow"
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

    def translate(self, text: str) -> str:
        """The text in the player's language, to cut up or measure. Labels need no such call."""
        return self._presenter.lettering.language.translate(text)

    def paint(self, layer: int, painter: Callable[[], object]) -> None:
        """Call `painter` each frame, above depth `layer`. It may make any Arcade drawing call."""
        self._presenter.staging.painters.append((layer, painter))

    def split(self, *actors: Actor) -> list[Pane]:
        """Give each seat a pane that follows its actor, and return the panes that are shown.

        The actors come in the order of their seats. If anyone plays on this device, bots and
        players elsewhere get no pane. With no actors, the screen is whole again.
        """
        if len(actors) > MOST_PANES or not all(isinstance(actor, Actor) for actor in actors):
            raise TypeError("split() takes up to four actors, one for each seat: split(*cars)")
        local = seats_in(self).local
        shown = {
            seat: actor
            for seat, actor in enumerate(actors)
            if not local or seat in local or seat >= self.run.seats
        }
        # A player whose seat was given no actor watches the others.
        self._presenter.camera.split(shown or dict(enumerate(actors)), self.world_size)
        return list(self._presenter.camera.panes)

    def hint(
        self,
        text: str,
        control: Button | Stick,
        x: float,
        y: float,
        *,
        seat: int | None = None,
        scale: float = 2,
        color: Color = "white",
        align: Align = "center",
        outline: bool = True,
        layer: int = Layer.TEXT,
    ) -> Label:
        """Put up a text such as "{} to jump", with the player's own control in place of {}.

        It follows their device and their bindings, and shows only while a person has that seat.
        With no `seat`, it is for the first one that is played on this device.
        """
        if not isinstance(control, Button | Stick):
            raise TypeError('hint() takes a text and a button: hint("{} to jump", Button.A, x, y)')
        presenter = self._presenter

        def read() -> str | None:
            whose = next(iter(seats_in(self).local), 0) if seat is None else seat
            name = presenter.name_control and presenter.name_control(control, whose)
            language = presenter.lettering.language
            return language.translate(text).replace("{}", language.render(name)) if name else None

        readout = Readout(read, x, y, scale=scale, color=color, align=align, outline=outline)
        return self.spawn(readout, layer)

    def headline(self, caption: str, read: Callable[[], object], color: Color = "sky") -> None:
        """Name a figure to show in large letters above a wide game on an upright phone.

        There is room for four. One whose `read` returns None is left out.
        """
        if not callable(read):
            raise TypeError('headline() takes a function: headline("FUEL", lambda: self.game.fuel)')
        self._presenter.headlines.append(Headline(caption, read, color))

    def step(self, *pads: Pad) -> list[object]:
        """Play one tick of the run, show it, and return its events."""
        self._presenter.before_tick()
        events = self.run.step(*pads)
        self._presenter.show(events)
        return events

    def picture(self) -> Any:
        """The current frame as a Pillow image, drawn with no window."""
        offscreen = desktop("offscreen")
        shots = [self._presenter.shot(Rect(0, 0, *self.size))]
        if question := self.run.question:
            shots += offscreen.question_shots(question, self.size, type(self), type(self.game))
        return offscreen.picture(shots, self.size)

    @property
    def camera(self) -> Actor:
        """The middle of what is in sight. Move it yourself, or have it `follow` an actor."""
        return self._presenter.camera.eye

    @camera.setter
    def camera(self, actor: Actor) -> None:
        self._presenter.camera.eye = actor


def open_view(
    view_class: type[View[G]],
    media: Media,
    run: Run[G],
    best: int = 0,
    rivals: Sequence[Rival] = (),
    seats: Seats | None = None,
    language: Language = ENGLISH,
) -> View[G]:
    """Make a view that uses this platform's media. A plain `View(run)` uses the desktop's."""
    # A maker's subclass may have an __init__ of its own, so these cannot be arguments of it.
    view = view_class.__new__(view_class)
    view._platform_media = media  # noqa: SLF001
    view._given_rivals = tuple(rivals)  # noqa: SLF001
    view._given_language = language  # noqa: SLF001
    view._given_seats = seats  # noqa: SLF001
    view_class.__init__(view, run, best, rivals[0].run if rivals else None)
    return view


def seats_in(view: View[Any]) -> Seats:
    return view._given_seats or seats_of(view.run)  # noqa: SLF001


def ghosts_drawn_by(view: View[Any]) -> int:
    """How many of its first rivals the view draws by itself."""
    return view._ghosts_taken  # noqa: SLF001


def presenter_of(view: View[Any]) -> Presenter:
    return view._presenter  # noqa: SLF001


# These are functions and not methods, so that they cannot clash with a maker's own methods.


def _text_scale(size: tuple[int, int]) -> int:
    return max(1, round(min(size) / 260))


def _furnish(view: View[Any]) -> None:
    """What every view has before its own `setup`."""
    if view.background is None:
        stars = view.backdrop("stars", parallax=0, layer=Layer.BACKGROUND - 1)
        stars.scale = 2 / view.pixel
        stars.w = stars.h = stars.w * stars.scale
    if view.hud:
        hud = Hud(view, view.run, view.best, _text_scale(view.size))
        presenter_of(view).headlines += hud.headlines
    _show_buttons(view)
    view.on(Explosion, view.explode)
    view.on(Sound, lambda event: view.sound(event.name, event.volume))
    view.on(Popup, lambda event: view.popup(event.x, event.y, event.text))
    view.on(PhaseChanged, lambda event: _phase_changed(view, event))


def _show_buttons(view: View[Any]) -> None:
    theme, presenter = theme_of(type(view)), presenter_of(view)
    # A game with chunky pixels gets buttons to match. Words at scale 1 would be too small on a
    # phone, unless the whole game is small.
    least = 2 if min(view.size) >= 300 else 1
    buttons, unit = buttons_of(view.run.game), max(_text_scale(view.size), view.pixel, least)
    faces = ButtonFaces(buttons, presenter, roles_of(theme), unit)
    view.spawn(faces, BUTTONS_DEPTH)

    def sound(occasion: str) -> None:
        if name := theme.sounds.get(occasion, SOUNDS[occasion]):
            view.sound(name)

    view.on(ButtonPressed, faces.sink)
    view.on(ButtonPressed, lambda _: sound("select"))
    view.on(SelectionMoved, lambda _: sound("move"))


def _set_up(view: View[Any]) -> None:
    kept = {name: getattr(view, name) for name in _KEPT}
    view.setup()
    check_untouched(view, View, kept)
    misplaced = (vars(view).get("theme"), vars(type(view.game)).get("theme"))
    if any(isinstance(each, Theme) for each in misplaced):
        raise UserError(
            "The menus would not find this theme. Write it under the line of the View's class: "
            "theme = ak.Theme(...)"
        )
    for owner in (view, view.game):
        if isinstance(own := vars(owner).get("font"), Font):
            raise UserError(
                f"{type(owner).__name__}.setup sets self.font, but the menus need it sooner. "
                f"Write it under the class line: font = ak.Font({own.name!r})"
            )


def _phase_changed(view: View[Any], event: PhaseChanged) -> None:
    if event.old is not Phase.TITLE:
        _announce(view, event.new)
    if view.run.destination and not view.run.finished:
        return
    if event.new in view.jingles:
        if view.jingles[event.new]:
            view.sound(view.jingles[event.new])
    elif event.new is Phase.END_SCREEN:
        has_won = view.run.finished and view.run.winner in (None, *seats_in(view).local)
        view.sound("win" if has_won else "game_over")


def _announce(view: View[Any], phase: Phase) -> None:
    ends = phase is Phase.END_SCREEN and presenter_of(view).announces_end
    view.show_banner(view.run.banner if ends or phase is Phase.TEXT_INTRO else "")
