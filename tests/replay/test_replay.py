import zlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import arcadekit as ak
from arcadekit.core.errors import UserError
from arcadekit.replay.playback import Diverged, NotVerified, Playback
from arcadekit.replay.replay import MAX_BYTES, Replay
from examples.dodge import Dodge
from tests.support.replays import forged, put_together, recorded, scoring, taken_apart
from tests.support.toys import Tally

GOOD = recorded(Tally).to_bytes()
TUNING = taken_apart(GOOD)[0]["tuning"]

axes = st.none() | st.floats(-2, 2)
pads = st.builds(
    ak.Pad,
    held=st.integers(0, 1023).map(ak.Button),
    pressed=st.lists(st.sampled_from(list(ak.Button)), max_size=12),
    x=axes,
    y=axes,
    aim=st.none() | st.tuples(st.floats(-2, 2), st.floats(-2, 2)),
    pointer=st.none() | st.tuples(st.integers(-99_999, 99_999), st.floats(0, 640)),
)


@given(st.lists(st.tuples(pads, st.sampled_from([1, 2, 255, 256, 600])), min_size=1, max_size=5))
def test_a_replay_gives_back_exactly_the_pads_that_the_rules_saw(stretches):
    played = [pad for pad, ticks in stretches for _ in range(ticks)]
    replay = Replay.from_bytes(recorded(Tally, pads=played).to_bytes(), "test")
    assert [seats[0] for seats in replay.tape] == played
    Playback(replay, Tally).verify()


def test_a_minute_of_frantic_play_takes_under_5_kb():
    assert len(recorded(Dodge, 3600).to_bytes()) < 5000


def test_rebalancing_does_not_break_a_replay(monkeypatch):
    replay = scoring(Tally, 3)
    monkeypatch.setitem(Tally.modes, "plain", replace(Tally.modes["plain"], points=99))
    playback = Playback(replay, Tally)
    playback.verify()
    assert playback.run.game.score == 30


def test_changed_rules_are_caught_in_the_first_second_that_differs():
    class Changed(Tally):
        def play(self, pad):
            super().play(pad)
            self.score += len(self.seen) == 130

    with pytest.raises(Diverged, match="second 3 "):
        Playback(recorded(Tally, pads=[ak.Pad()] * 400), Changed).verify()


def test_a_forged_score_is_recomputed():
    replay = Replay.from_bytes(forged(scoring(Tally, 3).to_bytes(), score=9000), "test")
    with pytest.raises(NotVerified, match="claims 9000, not 30"):
        Playback(replay, Tally).verify()


BOMB = put_together(taken_apart(GOOD)[0], bytes(24) + zlib.compress(bytes(50_000_000)))
BAD_FILES = {
    "empty": (b"", "not an arcadekit replay"),
    "foreign": (b"\x89PNG\r\n" * 9, "not an arcadekit replay"),
    "cut early": (GOOD[:12], "cut short"),
    "cut late": (GOOD[:-1], "cut short"),
    "extended": (GOOD + b"\n", "edited"),
    "edited": (GOOD.replace(b'"seed":3', b'"seed":4'), "edited"),
    "newer": (put_together(*taken_apart(GOOD), version=4), "needs a newer arcadekit"),
    "a billion ticks": (forged(GOOD, ticks=10**9), "limit is 10 days"),
    "a day of ticks": (forged(GOOD, ticks=5_000_000), "does not hold the 5000000 ticks"),
    "zip bomb": (BOMB, "does not hold"),
    "deeply nested": (put_together(b'{"tuning":' + b"[" * 200_000, b""), "header is damaged"),
    "negative seed": (forged(GOOD, seed=-1), "header is damaged"),
    "other game": (forged(GOOD, game="snake"), "replay of 'snake'"),
    "unknown mode": (forged(GOOD, mode="x"), "no mode 'x'"),
    "past Limits": (forged(GOOD, tuning=TUNING | {"points": 1001}), "points = 1001, outside 0 to"),
    "absurd": (forged(GOOD, tuning=TUNING | {"reach": 1e300}), "reach = 1e.300, outside"),
    "wrong type": (forged(GOOD, tuning=TUNING | {"points": "os.system"}), "does not fit the mode"),
    "wrong seats": (forged(GOOD, tuning=TUNING | {"players": 2}), "pads for 1"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_by_name_and_cause(kind, tmp_path):
    data, cause = BAD_FILES[kind]
    (file := tmp_path / "run.akreplay").write_bytes(data)
    with pytest.raises(UserError, match=rf"run\.akreplay: .*{cause}"):
        Replay.load(file).start(Tally)


def test_an_oversized_file_is_refused(tmp_path):
    with (file := tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(MAX_BYTES + 1)
    with pytest.raises(UserError, match="limit of 256 MB"):
        Replay.load(file)
