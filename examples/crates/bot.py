"""The player of the title screen's demo, and of `sim --bot`."""

import arcadekit as ak

from .puzzle import Puzzle
from .rules import Crates

BY_LETTER = {"u": ak.Button.UP, "d": ak.Button.DOWN, "l": ak.Button.LEFT, "r": ak.Button.RIGHT}


class Beachcomber(ak.Bot[Crates]):
    """It knows the way through each island. Anywhere else, it strolls about."""

    def pad(self) -> ak.Pad:
        screen = self.game.screen
        if self.run.tick % 20 != 0:
            return ak.Pad()
        if isinstance(screen, Puzzle) and screen.level:
            letters_left = screen.level.solution[self.game.score :]
            return ak.Pad(pressed=[BY_LETTER[letter] for letter in letters_left[:1]])
        return ak.Pad(pressed=[self.random.choice(list(BY_LETTER.values()))])
