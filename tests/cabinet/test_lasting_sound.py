"""What the cabinet asks a platform to keep playing: voices, and music that fades."""

import pytest

import arcadekit as ak
from arcadekit.cabinet.screens.viewer import Viewer


class Hum(ak.Game):
    id = "hum"
    intro_ticks = 0

    def setup(self):
        self.ticks, self.is_on, self.tune = 0, True, "win"

    def play(self, pad):
        self.ticks += 1
        self.is_on ^= ak.Button.A in pad.pressed
        if ak.Button.DOWN in pad.pressed:
            self.finish("Done")


class HumView(ak.View[Hum]):
    def update(self):
        self.fade_music(self.game.tune, 20)
        if self.game.is_on:
            self.voice("ready", 0.5, pitch=1 + self.game.ticks / 1000, pan=-3)
            self.voice("ready", 0.25, pitch=9)


class HumBot(ak.Bot[Hum]):
    pass


def output(player, frames=1):
    for _ in range(frames):
        player.cabinet.input.idle_seconds = 0
        last = player.cabinet.frame(1 / 60)
    return last


def music(player, frames):
    return {cue.path.stem: cue.volume for cue in output(player, frames).music}


def test_voices_sound_only_while_asked_for_in_a_run_that_is_being_played(player):
    assert not output(player.open(Hum), 30).voices, "the title screen's demo is silent"
    first, second = output(player.choose("New game"), 10).voices
    assert (first.path.stem, first.number, first.pan) == ("ready", 0, -1)
    assert first.pitch == 1 + player.run.game.ticks / 1000 > 1
    assert (second.number, second.pitch, second.volume) == (1, 2, first.volume / 2)

    for silence, bring_back in (("space", "space"), ("escape", "escape")):
        assert not output(player.key(silence), 2).voices
        assert output(player.key(bring_back), 2).voices
    player.cabinet.settings.change("muted", True)
    assert not output(player).voices
    player.cabinet.settings.change("muted", False)
    assert not output(player.key("down"), 120).voices and player.run.over


def test_a_replay_has_voices_only_while_it_plays(player):
    session = player.start(Hum).wait(100).session
    player.cabinet.screens.push(Viewer(player.cabinet, session.entry, session.sealed()))
    assert output(player, 10).voices
    assert not output(player.key("enter"), 2).voices
    assert output(player.key("enter"), 2).voices
    assert not output(player, 150).voices


def test_only_the_loudest_voices_are_kept_and_a_bad_number_is_named(player):
    view = player.start(Hum).session.view
    view.update = lambda: [view.voice("ready", number / 20) for number in range(20)]
    assert [voice.number for voice in output(player, 3).voices] == list(range(19, 11, -1))
    with pytest.raises(ValueError, match="pitch=nan"):
        view.voice("ready", pitch=float("nan"))


def test_music_fades_across_at_an_even_loudness_and_a_pause_ends_the_fade(player):
    (full,) = music(player.open(Hum), 1).values()
    assert music(player.choose("New game"), 5).keys() == {"menu_music", "win"}
    assert music(player, 20) == {"win": full}

    player.run.game.tune = "game_over"
    early, late = music(player, 5), music(player, 10)
    assert early["win"] > early["game_over"] > 0 and late["game_over"] > late["win"] > 0
    assert sum(volume**2 for volume in late.values()) == pytest.approx(full**2)
    assert music(player.key("escape"), 1) == {}
    assert music(player.key("escape"), 1) == {"game_over": full}

    player.run.game.tune = None
    assert 0 < music(player, 10)["game_over"] < full
    assert music(player, 15) == {}
