"""The bullet storm."""

import arcadekit as ak
from examples.storm import Pilot, Sky, Storm, Weather


def test_the_hurricane_fills_up_and_shows_its_count_and_frame_time():
    view = Sky(ak.Run(Storm, 1, "hurricane"))
    view.frame_time, pilot = 0.0123, Pilot(view.run)
    for _ in range(330):
        view.step(pilot.pad())
    assert 9800 < len(view.game.bullets) <= 10_000
    shown = int(view.count.text.removesuffix(" ACTORS").replace(",", ""))
    assert 0 < shown - len(view.game.bullets) < 100
    assert view.frame.text == "12.3 MS A FRAME"


def test_shooting_puts_out_the_eye_and_doing_nothing_loses():
    idle, played = (ak.Run(Storm, 1, Weather(bullets=500)) for _ in range(2))
    pilot = Pilot(played)
    for _ in range(1500):
        idle.step()
        played.step(pilot.pad())
    assert (idle.banner, idle.game.score) == ("Game Over", 0)
    assert played.game.level == 2
