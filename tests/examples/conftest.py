import pytest

import arcadekit as ak


@pytest.fixture
def playing():
    """Makes a run that is past its banner and any opening words."""

    def start(game_class, **options):
        run = ak.Run(game_class, **options)
        while run.phase is not ak.Phase.PLAY:
            run.step()
        while run.question:
            run.step(ak.Pad(pressed=[ak.Button.A]))
        return run, run.game

    return start
