"""Play Flappy: `python -m games.flappy`."""

import arcadekit as ak
from games.flappy.rules import Flappy

if __name__ == "__main__":
    ak.launch(Flappy)
