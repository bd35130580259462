import json

import pytest

import arcadekit as ak
from arcadekit.core.bots import Monkey
from tests.support.toys import Story

A, DOWN, UP = (ak.Pad(pressed=[button]) for button in (ak.Button.A, ak.Button.DOWN, ak.Button.UP))


def at_the_question():
    run = ak.Run(Story)
    while not run.question:
        run.step()
    return run


def test_play_and_timers_wait_and_a_script_gets_the_index():
    run = at_the_question()
    frozen = (run.game.played, run.game.beats, run.time)
    assert (run.question.title, run.question.options) == ("They are coming.", ())
    for pad in [ak.Pad()] * 200 + [A, DOWN, DOWN, UP]:
        run.step(pad)
    assert (run.question.title, run.question.selected) == ("Take one", 1)
    run.step(A)
    assert (run.question, run.game.taken) == (None, 1)
    assert (run.game.played, run.game.beats, run.time) == frozen
    run.step()
    assert run.game.played == frozen[0] + 1


def test_questions_take_turns_and_the_ending_waits_for_them():
    class Brief(ak.Game):
        intro_ticks = 0

        def play(self, pad):
            self.ask("First", ["x", "z"], then=lambda index: setattr(self, "score", index))
            self.say("Bye")
            self.finish()

    run, seen = ak.Run(Brief), []
    for pad in (ak.Pad(), UP, A, A):
        run.step(pad)
        seen.append((run.question and run.question.title, run.over))
    assert seen == [("First", False), ("First", False), ("Bye", False), (None, True)]
    assert run.game.score == 1


class Blind(ak.Bot):
    def pad(self):
        return self.hold(ak.Button.LEFT)


class Picky(ak.Bot):
    def pad(self):
        return self.answer(2) if self.run.question else ak.Pad()


class Presser(ak.Bot):
    def pad(self):
        question = self.run.question
        return (
            ak.Pad() if not question else DOWN if question.options and not question.selected else A
        )


@pytest.mark.parametrize(
    ("kind", "taken"), [(Blind, {0}), (Picky, {2}), (Presser, {1}), (Monkey, {0, 1, 2})]
)
def test_bots_get_through_and_can_choose(kind, taken):
    bot = kind(run := ak.Run(Story))
    for _ in range(200):
        run.step(bot.pad())
    assert run.game.taken in taken


def test_a_games_own_ask_say_and_progress_are_its_own():
    class Old(ak.Game):
        progress = 0

        def ask(self):
            self.progress += 1

        def setup(self):
            self.say = "hi"
            self.every(1, self.ask)

    run = ak.Run(Old)
    for _ in range(89):
        run.step()
    assert (run.game.progress, run.question) == (10, None)


def test_sim_starts_from_a_progress_file_and_prints_the_last(cli, tmp_path):
    (game := tmp_path / "game.py").write_text("from tests.support.toys import Story")
    (file := tmp_path / "start.json").write_bytes(b'\xef\xbb\xbf{"gold": 5}\r\n')
    (inputs := tmp_path / "inputs.txt").write_text("20 a\n21 down\n22 a\n")
    args = ("sim", game, "--ticks", 30, "--inputs", inputs, "--progress", file)
    outcome = json.loads(cli(*args, "--save", tmp_path / "run").stdout)
    assert outcome["progress"]["gold"] == 15
    assert (
        json.loads(cli("replay", tmp_path / "run", "--verify", "--game", game).stdout)["progress"]
        == outcome["progress"]
    )
    for text, message in (
        ('{"glod": 1}', "no field 'glod'. Did you mean 'gold'?"),
        ('{"gold": "x"}', "gold does not fit"),
        ('{"gold": 1,}', "line 1, column "),
        ("[]", "must be a JSON object"),
    ):
        file.write_text(text)
        result = cli(*args)
        assert result.returncode == 2 and str(file) in result.stderr and message in result.stderr
