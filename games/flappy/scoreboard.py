"""What is written over the game: the score, the best, the next medal and the opening prompt."""

import arcadekit as ak
from games.flappy.course import CEILING, WIDTH
from games.flappy.modes import MEDALS
from games.flappy.rules import FLAP, Flappy

DIGITS = ak.frames("digits", 10)
DIGIT_WIDTH = 30
BEADS = dict(zip(MEDALS, ak.frames("bead", len(MEDALS)), strict=True))
MEDAL_IMAGES = dict(zip(MEDALS, ak.frames("medal", len(MEDALS)), strict=True))
SCORE_Y = CEILING - 64
STRIP_Y = 16
PROMPT_Y = 424


class Scoreboard:
    """The score is at the top. The rest is drawn over the ground, where it hides no pipes."""

    def __init__(self, view: ak.View[Flappy]) -> None:
        self.view = view
        self.digits = view.group(ak.Layer.SCOREBOARD)
        self.bead = ak.Actor(WIDTH - 64, STRIP_Y)
        self.goal = 0
        self.intro: list[ak.Actor] = []
        game, y = view.game, STRIP_Y
        best = ak.BestScore(
            lambda: game.score, view.best, 48, y, "Best {}", beaten_text="New best {}", align="left"
        )
        bar = ak.Gauge(lambda: game.score / self.goal, WIDTH - 122, y, color="gold", track="slate")
        goal = ak.Readout(lambda: self.goal, WIDTH - 48, y, align="left")
        for actor in (ak.Actor(28, y, image="crown"), best, bar, self.bead, goal):
            view.spawn(actor, ak.Layer.SCOREBOARD)
        self.show_score(game.score)

    def show_score(self, score: int) -> None:
        medal = next((name for name in MEDALS if score < MEDALS[name]), "Platinum")
        self.bead.image, self.goal = BEADS[medal], MEDALS[medal]
        self.digits.clear()
        text = str(score)
        for index, digit in enumerate(text):
            x = WIDTH / 2 + (index - (len(text) - 1) / 2) * DIGIT_WIDTH
            actor = self.digits.add(ak.Actor(x, SCORE_Y + 10, image=DIGITS[int(digit)]))
            self.view.tween(actor, 12, ease="back", y=SCORE_Y)

    def show_medal(self, medal: str) -> None:
        """Hold up a medal just won, for a moment."""
        view, y = self.view, STRIP_Y + 44
        image = ak.Actor(WIDTH / 2, y, image=MEDAL_IMAGES[medal], scale=0.2)
        for actor in (image, ak.Label(medal, WIDTH / 2, STRIP_Y, color="yellow")):
            view.particle(actor, 100, layer=ak.Layer.SCOREBOARD)
        view.tween(image, 14, ease="back", scale=1)
        view.burst(WIDTH / 2, y, count=20, speed=6, ticks=36, layer=ak.Layer.SCOREBOARD - 1)

    def show_intro(self, text: str) -> None:
        view, x = self.view, WIDTH / 2
        # The picture has the English words drawn in it.
        heading = ak.Actor(x, 486, image="ready")
        if view.translate(text) != text:
            heading = ak.Label(text, x, 486, scale=5, color="yellow")
        self.intro = [
            view.spawn(heading, ak.Layer.TEXT),
            view.hint("{} to flap", FLAP, x, PROMPT_Y, scale=3),
        ]

    def hide_intro(self) -> None:
        for actor in self.intro:
            self.view.tween(actor, 10, alpha=0, then=actor.kill)
        self.intro = []
