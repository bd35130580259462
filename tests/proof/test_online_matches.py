"""Matches with delay, loss, drops and rejoins all end, with one replay between the players."""

from random import Random

import pytest

from tests.online.test_matches import close_the_tab, cut, finish, hide
from tests.support.network import Network
from tests.support.versus import Sprint, Tag, Unsaveable

SHARES = 10


def trouble(network, guests, random):
    guest = random.choice(guests)
    go = random.choice([hide, cut, close_the_tab])
    network.wait(random.uniform(0, 0.8))
    go(guest)
    network.wait(random.choice([0.2, 0.2, 1, 1.6]))
    if go is close_the_tab and random.random() < 0.7:
        guest.reload()
    guest.is_hidden = False


@pytest.mark.parametrize("share", range(SHARES))
def test_no_match_desyncs_or_hangs(share, full):
    for seed in range(share, 10_000 if full else 10, SHARES):
        random = Random(seed)
        network = Network(
            seed, random.choice([0.02, 0.1, 0.2, 0.4]), random.choice([0, 0.02, 0.05])
        )
        game = random.choice([Tag, Tag, Tag, Unsaveable, Sprint])
        people = random.choice([2, 2, 2, 3, 4])
        if game is Sprint:
            guests = network.play(game, people)
        else:
            guests = network.play(game, people, "tiny", seats=random.randint(people, 4))
        for guest in guests:
            guest.round_trip = random.uniform(0.02, 0.4)
        for _ in range(random.randrange(4)):
            if not all(guest.is_done for guest in guests):
                trouble(network, guests, random)
        if game is Sprint:
            network.until(lambda g=guests: all(each.is_done for each in g))
            assert len({tuple(r.match.run.digest() for r in g.match.racers) for g in guests}) == 1
        else:
            finish(network, guests)
        assert all(guest.match.log.desync is None for guest in guests), seed


@pytest.mark.parametrize(
    ("game", "mode"),
    [
        ("snake", "duel"),
        ("homewars", None),
        ("examples/pong.py", None),
        ("examples/tanks.py", None),
    ],
)
def test_the_real_games_stay_in_step(game, mode, full):
    for seed in range(10 if full else 1):
        network = Network(seed, 0.16, 0.02)
        guests = network.play(game, mode=mode, seats=2)
        trouble(network, guests, Random(seed))
        network.wait(120 if full else 8)
        digests = [guest.match.replay.digests for guest in guests]
        shared = min(map(len, digests))
        assert shared >= 4 * 8 and digests[0][:shared] == digests[1][:shared]
        assert all(guest.match.rollback.can_snapshot for guest in guests)
