"""What a view can ask for: text, animation, tweens, particles, pop-ups, shake and sound."""

from collections.abc import Callable, Iterator, Sequence
from math import cos, radians, sin
from typing import Any, ClassVar, TypeVar, get_args

from arcadekit.core.actors import Actor, Color, Layer, Picture
from arcadekit.core.groups import Edges, Group
from arcadekit.core.scene import Scene
from arcadekit.core.timers import Timer
from arcadekit.render.colors import FLASH, rgba
from arcadekit.render.drawing import Blend
from arcadekit.render.font import Lettering
from arcadekit.render.media import Cue
from arcadekit.render.presenter import Presenter
from arcadekit.render.shapes import FLAT
from arcadekit.render.voices import next_voice
from arcadekit.view.backdrop import Backdrop
from arcadekit.view.easing import EASINGS, Ease
from arcadekit.view.label import Align, Label, use_lettering

A = TypeVar("A", bound=Actor)


class _ViewGroup(Group[Any]):
    """Gives each label that joins it the view's font, so that its `width` is right at once."""

    def __init__(self, layer: int, edges: Edges, lettering: Lettering) -> None:
        super().__init__(layer, edges)
        self._lettering = lettering

    def add(self, actor: Any) -> Any:
        if isinstance(actor, Label):
            use_lettering(actor, self._lettering)
        return super().add(actor)


class Effects(Scene):
    """Cosmetic actors move by their velocity each tick. Times are in ticks, angles in degrees."""

    pixel: ClassVar[int] = 1
    """How many game pixels one pixel of an image covers."""
    size: tuple[int, int]
    music: str | None
    _presenter: Presenter

    def group(self, layer: int, edges: Edges = None) -> Group[Any]:
        """A new group of cosmetic actors, drawn at depth `layer`."""
        group = _ViewGroup(layer, edges, self._presenter.lettering)
        self._groups.append(group)
        return group

    def label(
        self,
        text: object,
        x: float,
        y: float,
        *,
        scale: float = 2,
        color: Color = "white",
        align: Align = "center",
        max_width: float | None = None,
        wrap: bool = False,
        outline: bool = True,
        layer: int = Layer.SCOREBOARD,
    ) -> Label:
        """Put up a text. Keep the label to change or kill it."""
        label = Label(
            text,
            x,
            y,
            scale=scale,
            color=color,
            align=align,
            max_width=max_width,
            wrap=wrap,
            outline=outline,
        )
        return self.spawn(label, layer)

    def backdrop(
        self,
        image: Picture,
        *,
        y: float | None = None,
        vx: float = 0,
        vy: float = 0,
        parallax: float = 1,
        layer: int = Layer.BACKGROUND,
    ) -> Actor:
        """Tile an image over the screen, or in one strip whose bottom edge is at `y`.

        Move the returned actor to scroll it. At `parallax` 0 it stays put as the camera moves.
        """
        w, h = (side * self.pixel for side in self._presenter.images.size(image))
        backdrop = Backdrop(image, (y or 0) + h / 2, w, h, y is None)
        backdrop.vx, backdrop.vy, backdrop.parallax = vx, vy, parallax
        return self.spawn(backdrop, layer)

    def animate(
        self,
        actor: A,
        frames: Sequence[Picture] | str | None,
        ticks: int | None = None,
        *,
        loop: bool = True,
    ) -> A:
        """Play a list of images, an animated file or an Aseprite "sheet:tag". None stops it.

        Asking for what is already playing does not restart it. Each frame shows for `ticks`: by
        default 6, or as long as its file says. Without `loop`, the actor dies after the last frame.
        """
        if frames is None:
            self._presenter.animator.stop(actor, self._presenter.now)
        else:
            self._presenter.animator.play(actor, frames, ticks, loop)
        return actor

    def tween(
        self,
        target: object,
        ticks: int,
        *,
        ease: Ease = "out",
        then: Callable[[], object] | None = None,
        **goals: float,
    ) -> Timer:
        """Glide numeric attributes to new values: `tween(label, 20, y=300, alpha=0)`."""
        starts = {name: getattr(target, name) for name in goals}
        curve = EASINGS[ease]

        def steps() -> Iterator[None]:
            for tick in range(1, ticks):
                share = curve(tick / ticks)
                for name, start in starts.items():
                    setattr(target, name, start + (goals[name] - start) * share)
                yield None
            for name, goal in goals.items():
                setattr(target, name, goal)
            if then:
                then()

        return self.script(steps())

    def particle(
        self,
        actor: A,
        ticks: int,
        *,
        gravity: float = 0,
        drag: float = 0,
        spin: float = 0,
        layer: int = Layer.EXPLOSIONS,
    ) -> A:
        """Show an actor for `ticks`, fading over the last third. `drag` is speed lost per tick."""
        self._presenter.particles.add(actor, ticks, gravity, drag, spin)
        return self.spawn(actor, layer)

    def burst(
        self,
        x: float,
        y: float,
        colors: Sequence[Color] = ("white", "yellow", "orange"),
        *,
        count: int = 12,
        speed: float = 4,
        ticks: int = 24,
        size: float = 4,
        gravity: float = 0,
        direction: float = 0,
        spread: float = 360,
        layer: int = Layer.EXPLOSIONS,
    ) -> None:
        """Throw out square sparks, within `spread` around `direction` (0 is right, 90 is up)."""
        random = self.random
        for _ in range(count):
            heading = radians(direction + random.uniform(-spread, spread) / 2)
            pace = speed * random.uniform(0.35, 1)
            spark = Actor(x, y, size, size, vx=cos(heading) * pace, vy=sin(heading) * pace)
            spark.image = FLAT
            spark.color = colors if isinstance(colors, str) else random.choice(colors)
            life = round(ticks * random.uniform(0.6, 1))
            self.particle(spark, life, gravity=gravity, drag=0.06, layer=layer)

    def popup(
        self, x: float, y: float, text: object, color: Color = "yellow", scale: float = 2
    ) -> None:
        """A text that floats up and fades, kept inside the world."""
        label = Label(text, x, min(y, self.world_size[1] - 20 * scale), scale=scale, color=color)
        use_lettering(label, self._presenter.lettering)
        margin = label.width / 2 + 2
        label.x = max(margin, min(self.world_size[0] - margin, x))
        label.vy = scale
        self.particle(label, 42, drag=0.07, layer=Layer.EXPLOSIONS + 500)

    def tumble(
        self, actor: A, *, spin: float = 0, gravity: float = 0.35, floor: float | None = None
    ) -> A:
        """Throw a cosmetic actor at its velocity, as a rigid box, until it is killed.

        `floor` sets the height of the ground, for this actor and every other that tumbles.
        """
        wreckage = self._presenter.wreckage = (
            self._presenter.wreckage or self._presenter.media.wreckage()
        )
        if floor is not None:
            wreckage.set_floor(floor)
        wreckage.add(actor, spin, gravity)
        return actor

    def debris(
        self,
        x: float,
        y: float,
        images: Sequence[Picture],
        *,
        speed: float = 4,
        ticks: int = 60,
        floor: float | None = None,
        layer: int = Layer.EXPLOSIONS,
    ) -> None:
        """Throw one tumbling piece for each image."""
        random = self.random
        for image in images:
            piece = Actor(x, y, 8, 8, image=image, angle=random.uniform(0, 360))
            piece.vx, piece.vy = random.uniform(-speed, speed), random.uniform(0.2, 1.3) * speed
            self.particle(piece, ticks, layer=layer)
            self.tumble(piece, spin=random.uniform(-15, 15), floor=floor)

    def zoom_to(self, zoom: float, ticks: int = 0) -> None:
        """Magnify the world, though not the HUD, at once or over `ticks`."""
        self._presenter.camera.zoom_to(zoom, ticks)

    def order_by_height(self, layer: int) -> None:
        """At this depth, draw actors that stand lower in the world over those behind them."""
        self._presenter.staging.by_height.add(layer)

    def dim(self, amount: float, color: Color = "#000000") -> None:
        """Darken the world toward `color`, from 0 (daylight) to 1, except where a Light shines.

        The HUD and the EXPLOSIONS range lie over the dark.
        """
        if not 0 <= amount <= 1:
            raise ValueError(f"dim() takes an amount from 0 to 1, not {amount}")
        red, green, blue = (round(255 + (end - 255) * amount) for end in rgba(color)[:3])
        self._presenter.staging.ambient = (red, green, blue, 255) if amount else None

    def blend(self, layer: int, mode: Blend) -> None:
        """How this depth mixes with what is below it: "add" brightens, and "multiply" darkens."""
        if mode not in get_args(Blend):
            raise ValueError(f'blend() takes "add", "multiply" or "normal", not {mode!r}')
        self._presenter.staging.blends[layer] = mode

    def shake(self, pixels: float = 6) -> None:
        """Shake the world, though not the HUD, unless the player has turned that off."""
        self._presenter.camera.shake(pixels)

    def flash(self, actor: Actor, ticks: int = 3) -> None:
        """Show an actor as a white silhouette for a moment."""
        if actor.color != FLASH and self._presenter.flashes:
            before, actor.color = actor.color, FLASH

            def restore() -> None:
                if actor.color == FLASH:
                    actor.color = before

            self.after(ticks + 1, restore)

    def flash_screen(self, color: Color = "white", alpha: float = 0.6) -> None:
        """Flash the screen, at most three times a second, unless the player has turned that off."""
        if self._presenter.may_flash_screen():
            w, h = self.size
            veil = Actor(w / 2, h / 2, w, h, image=FLAT, color=color, alpha=alpha)
            self.tween(self.spawn(veil, Layer.TEXT), 12, alpha=0, then=veil.kill)

    def sound(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        """Play the sound of this name."""
        self._presenter.sounds.append(Cue(self._presenter.assets.sound_path(name), volume, pitch))

    def voice(self, name: str, volume: float = 1, pitch: float = 1, pan: float = 0) -> None:
        """Keep a sound looping. Call it in `update`, on every tick in which it should be heard.

        `pitch` runs from 0.25 to 2, and `pan` from -1 (left) to 1 (right). Each call in a tick is
        a voice of its own, and carries on from the same call in the tick before.
        """
        voices, path = self._presenter.voices, self._presenter.assets.sound_path(name)
        voices.append(next_voice(voices, path, volume, pitch, pan))

    def fade_music(self, name: str | None, ticks: int = 60) -> None:
        """Set `music`, and fade across to it. None fades out. Asking again changes nothing."""
        if not ticks >= 0:
            raise ValueError(f"fade_music() takes 0 ticks or more, not {ticks}")
        self.music = name
        self._presenter.music_fade = (name, ticks)
