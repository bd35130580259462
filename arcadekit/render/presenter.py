"""Runs a view: it gets each tick's events after the tick is played, and makes the shot."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from arcadekit.core.actor_drawing import remember_places
from arcadekit.core.actors import Actor, Color
from arcadekit.core.controls import Stick
from arcadekit.core.game import Game
from arcadekit.core.groups import Group
from arcadekit.core.pad import TICKS_PER_SECOND, Button
from arcadekit.core.scene import Scene, bus_of, carry_attached, followed_by, groups_of, timers_of
from arcadekit.render.animator import Animator
from arcadekit.render.arranging import Staging, arrange
from arcadekit.render.assets import assets_of
from arcadekit.render.camera import Camera
from arcadekit.render.custom_fonts import face_of
from arcadekit.render.drawing import Rect
from arcadekit.render.font import Lettering
from arcadekit.render.images import read_images
from arcadekit.render.language import Language
from arcadekit.render.media import Cue, Media, Wreckage
from arcadekit.render.particles import Particles
from arcadekit.render.shots import Shot
from arcadekit.render.voices import Voice

# More than three flashes a second can cause seizures.
FLASH_GAP = TICKS_PER_SECOND // 3 + 1


class Hooks(Protocol):
    """What a presenter reads of its view, which is also the scene of its cosmetic actors."""

    @property
    def background(self) -> Color | None: ...
    @property
    def pixel(self) -> int: ...
    def update(self) -> None: ...


class Headline(NamedTuple):
    """A figure that the cabinet may repeat in large letters, outside the game's picture."""

    caption: str
    read: Callable[[], object]
    color: Color


class Presenter:
    def __init__(
        self, scene: Scene, hooks: Hooks, game: Game, media: Media, language: Language
    ) -> None:
        self._scene, self._hooks, self._game = scene, hooks, game
        self._game_world = game.world_size
        self._last_flash = -FLASH_GAP
        self.assets = assets_of(type(game))
        self.media = media
        self.images = read_images(self.assets, media)
        self.lettering = Lettering(
            face_of(type(hooks), type(game), media), media=media, language=language
        )
        self.animator = Animator(self.images)
        self.staging = Staging()
        self.camera = Camera(game.size)
        self.camera.centre_small_world(game.world_size)
        self.particles = Particles()
        self.wreckage: Wreckage | None = None
        self.sounds: list[Cue] = []
        """The sounds that the latest tick asked for."""
        self.voices: list[Voice] = []
        """The loops that the latest tick asked for."""
        self.music_fade: tuple[str | None, int] = (None, 0)
        """The music that the view last faded to, and over how many ticks."""
        self.headlines: list[Headline] = []
        self.name_control: Callable[[Button | Stick, int], str] | None = None
        """Names a seat's control for a hint. The cabinet sets it while people are playing."""
        self.now = 0
        self.shakes = self.flashes = True
        self.announces_end = True
        """Whether the view shows the ending's banner. False where an end screen shows that text."""

    @property
    def groups(self) -> list[Group[Any]]:
        return [*groups_of(self._game), *groups_of(self._scene)]

    @property
    def followed(self) -> Actor | None:
        first_pane = self.camera.panes[0]
        return first_pane.actor or followed_by(self._scene) or followed_by(self._game)

    def begin(self) -> None:
        """Call it once the view is set up."""
        self._hooks.update()
        self.camera.centre_small_world(self._scene.world_size)
        self.camera.follow(self.followed, self._scene.world_size, pull=1)
        self._notice_animations()
        self._remember_places()

    def before_tick(self) -> None:
        self.sounds.clear()
        self._remember_places()

    def show(self, events: Iterable[object] = ()) -> None:
        """Show a tick that has been played. With no events, only the effects move on."""
        scene = self._scene
        if self._game.world_size != self._game_world:
            scene.world_size = self._game_world = self._game.world_size
        self.now += 1
        self.voices = []
        self.camera.settle()
        self.particles.step()
        scene.move()
        if self.wreckage:
            self.wreckage.step()
        bus_of(scene).queue += events
        bus_of(scene).deliver()
        self._hooks.update()
        self.animator.step()
        timers_of(scene).tick()
        carry_attached(scene)
        self._notice_animations()
        self.camera.step_zoom()
        self.camera.centre_small_world(scene.world_size)
        self.camera.follow(self.followed, scene.world_size)
        self.camera.jolt(scene.random, self.shakes)

    def shot(
        self, place: Rect, between: float = 1.0, *, bare: bool = False, ghosts: Sequence[Actor] = ()
    ) -> Shot:
        """This frame. A `bare` one, as behind a menu, has no HUD or banner."""
        size, now = self._game.size, self.now
        lettering = self.lettering._replace(zoom=place.width / size[0] or 1)
        passes = arrange(
            self.groups, self.staging, self.camera, between, now, lettering, ghosts, bare=bare
        )
        for each in passes if self.images.may_animate else ():
            if not callable(each.content):
                each.content = self.animator.as_drawn(each.content, now, self._hooks.pixel)
        background = self._hooks.background or "ink"
        return Shot(size, place, passes, background, None, between, self.assets, self._hooks.pixel)

    def may_flash_screen(self) -> bool:
        """Whether the screen may flash now. If so, the flash is taken to have happened."""
        if allowed := self.flashes and self.now - self._last_flash >= FLASH_GAP:
            self._last_flash = self.now
        return allowed

    def _notice_animations(self) -> None:
        if self.images.may_animate:
            self.animator.notice(self.groups, self.now)

    def _remember_places(self) -> None:
        self.camera.remember()
        remember_places(self.groups)
