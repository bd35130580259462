"""Labels that keep themselves up to date."""

from collections.abc import Callable, Sequence

from arcadekit.core.actors import Actor, Color, Sight
from arcadekit.core.text import Text
from arcadekit.view.label import Align, Label
from arcadekit.view.widgets.widget import checked

BEST = Text("BEST {}")


class Readout(Label):
    """A label that says what `read` returns, or nothing for None."""

    def __init__(
        self,
        read: Callable[[], object],
        x: float,
        y: float,
        *,
        scale: float = 2,
        color: Color = "white",
        align: Align = "center",
        outline: bool = True,
    ) -> None:
        super().__init__("", x, y, scale=scale, color=color, align=align, outline=outline)
        self.read = checked(read, self)

    def parts(self, sight: Sight) -> Sequence[Actor]:
        self._lettering = sight.lettering or self._lettering
        reading = self.read()
        self.text = "" if reading is None else reading
        return super().parts(sight)


class BestScore(Readout):
    """The higher of `score()` and `best`, put into `text`.

    Once an earlier record is beaten, it turns to `beaten_color` and says `beaten_text`.
    """

    def __init__(
        self,
        score: Callable[[], int],
        best: int,
        x: float,
        y: float,
        text: str = BEST,
        *,
        beaten_text: str | None = None,
        beaten_color: Color = "yellow",
        scale: float = 2,
        color: Color = "white",
        align: Align = "center",
        outline: bool = True,
    ) -> None:
        checked(score, self)

        def read() -> str:
            beaten = score() > best > 0
            self.color = beaten_color if beaten else color
            pattern = beaten_text if beaten and beaten_text else text
            return self._lettering.language.translate(pattern).format(max(score(), best))

        super().__init__(read, x, y, scale=scale, color=color, align=align, outline=outline)
