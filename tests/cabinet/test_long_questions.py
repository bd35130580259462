"""No word of a question is lost, however long it is and however small the screen."""

import pytest

import arcadekit as ak
from tests.support.phone import Phone


def words(letter, count):
    return [f"{letter}{number}" for number in range(count)]


TITLE, FIRST, SECOND = words("t", 400), words("a", 300), words("b", 30)


class Contract(ak.Game):
    intro_ticks = 1

    def setup(self):
        self.answers = []
        self.ask(" ".join(TITLE), [" ".join(FIRST), " ".join(SECOND)], self.answers.append)


class Speech(ak.Game):
    def setup(self):
        self.say(" ".join(TITLE * 2))


@pytest.mark.parametrize("size", [(960, 640), (240, 300)])
def test_keys_go_through_every_word_and_give_only_the_pads_of_the_answer(player, size):
    player.cabinet.size = size
    player.start(Contract)
    seen = set(player.text.split())
    while not seen >= {*SECOND}:
        seen |= {*player.key("down").wait().text.split()}
    assert seen >= {*TITLE, *FIRST}
    while "t0" not in player.text.split():
        player.key("up").wait()
    presses = 0
    while not player.run.game.answers:
        presses += 1
        player.key("enter").wait()
    assert presses > 2, "Enter reads on before it answers"
    pressed = [button for (pad,) in player.session.replay.tape for button in pad.pressed]
    assert pressed in ([ak.Button.A], [ak.Button.DOWN, ak.Button.UP, ak.Button.A])


@pytest.mark.parametrize("size", [(320, 568), (844, 340)])
def test_a_finger_reaches_every_word(size):
    phone = Phone([Contract], size).start()
    seen = set(phone.text.split())
    for _ in range(30):
        seen |= {*phone.tap("▼").text.split()}
    assert seen >= {*TITLE, *FIRST, *SECOND}
    assert phone.tap(" ".join(SECOND)).session.run.game.answers == [1]


def test_a_long_text_waits_for_each_of_its_pages_to_be_read():
    phone = Phone([Speech], (844, 340)).start().wait(5000)
    assert "t0" in phone.text.split()
    seen = set()
    while phone.session.run.question:
        seen |= {*phone.text.split()}
        phone.tap("go on")
    assert seen >= {*TITLE}


def test_a_views_picture_shows_its_question():
    run = ak.Run(Contract)
    with_question = ak.View(run).picture()
    run.step(ak.Pad(pressed=[ak.Button.A]))
    assert with_question.tobytes() != ak.View(run).picture().tobytes()
