"""Whole matches over a simulated network."""

from itertools import chain, repeat

import pytest

import arcadekit as ak
from arcadekit.match.match import Script
from arcadekit.online import messages as m
from arcadekit.online.digests import both_replays
from arcadekit.online.messages import Ending, Entrance, Outcome
from arcadekit.replay.playback import Diverged, Playback
from arcadekit.replay.replay import Replay
from tests.support.network import Network
from tests.support.versus import Sprint, Tag, Unsaveable


def finish(network, guests):
    """Play to the end, and return the one replay that all of them have."""
    network.until(lambda: all(guest.is_done for guest in guests))
    (data,) = {guest.replay().to_bytes() for guest in guests}
    Playback(replay := Replay.from_bytes(data, "It"), guests[0].entry.game).verify()
    return replay


def idle(run, seat):
    return Script(repeat(ak.Pad()))


@pytest.mark.parametrize("game", [Tag, Unsaveable])
@pytest.mark.parametrize(("people", "seats"), [(2, 2), (2, 4), (4, 4)])
def test_everyone_ends_with_the_same_replay_and_it_verifies(game, people, seats):
    network = Network(round_trip=0.15, loss=0.02)
    guests = network.play(game, people, seats=seats)
    replay = finish(network, guests)
    assert (replay.header.people, replay.header.seats) == (people, seats)
    assert all(any(pads[seat].pressed for pads in replay.tape) for seat in range(seats))
    assert all(guest.match.rollback.rollbacks for guest in guests)
    assert guests[0].match.rollback.can_snapshot == (game is Tag)


@pytest.mark.parametrize("round_trip", [0.02, 0.2])
def test_your_own_press_shows_in_the_tick_that_you_make_it(round_trip):
    network = Network(round_trip=round_trip)
    guest = network.play(Tag, mode="long", source=idle)[1]
    network.wait(3)
    guest.match.person = Script(chain([ak.Pad(pressed=[ak.Button.A])], repeat(ak.Pad())))
    assert ak.Sound("hop 1") in guest.match.tick()


def test_no_sound_comes_twice_and_no_change_of_phase_is_guessed():
    network = Network(round_trip=0.2, loss=0.02)
    guests = network.play(Tag, mode="long")
    playback, true = Playback(finish(network, guests), Tag), []
    while not playback.done:
        true += playback.replay_tick()
    for guest in guests:
        for kind in (ak.Sound, ak.PhaseChanged):
            shown, real = ([e for e in each if type(e) is kind] for each in (guest.events, true))
            assert sorted(map(repr, shown)) == sorted(map(repr, real))


def ticks_in_each_frame(network, guest, seconds):
    """How far the guest's run moves on in each frame, after the phase that it is then in."""
    steps = []
    for _ in range(seconds * 60):
        before = guest.run.tick
        network.wait(1 / 60)
        steps.append((guest.run.phase, guest.run.tick - before))
    return steps


class Rounds(ak.Game):
    id = "rounds"
    seats = 2
    intro_ticks = 60

    def play(self, pad):
        if self.play_ticks % 50 == 0:
            self.next_round("Next")


def test_play_starts_after_a_banner_with_no_jump():
    network = Network(round_trip=0.2)
    guest = network.play(Rounds)[0]
    steps = ticks_in_each_frame(network, guest, 8)
    assert {ticks for phase, ticks in steps if phase is ak.Phase.PLAY} == {0, 1}
    phases = [event.new for event in guest.events if isinstance(event, ak.PhaseChanged)]
    assert phases[:9] == [ak.Phase.TEXT_INTRO, ak.Phase.INIT_PLAYER, ak.Phase.PLAY] * 3


def test_an_actor_that_comes_with_the_start_of_play_is_never_made_anew():
    made = []

    class Entrances(Rounds):
        def init_player(self):
            self.hero = self.spawn(ak.Actor(0, 0, 8, 8))

    network = Network(round_trip=0.2)
    guest = network.play(Entrances)[0]
    for _ in range(480):
        network.wait(1 / 60)
        if guest.run.phase is ak.Phase.PLAY and guest.run.game.hero not in made:
            made.append(guest.run.game.hero)
    starts = [e for e in guest.events if isinstance(e, ak.PhaseChanged) and e.new is ak.Phase.PLAY]
    assert len(made) == len(starts) > 2


class Hurdles(ak.Game):
    """The second seat must press in every 40th tick, and at no other time will do."""

    id = "hurdles"
    seats = 2
    intro_ticks = 1

    def play(self, pad):
        if self.play_ticks % 40 == 0 and not self.pads[1].pressed:
            self.lose_life()


class Hurdler(ak.Bot[Hurdles]):
    def pad(self):
        return ak.Pad(pressed=[ak.Button.A] if self.game.play_ticks % 40 >= 37 else [])


def test_another_players_escape_at_the_last_moment_does_not_stop_the_game():
    def leaps(run, seat):
        return Script(repeat(ak.Pad(pressed=[ak.Button.A])))

    network = Network(round_trip=0.2)
    guest = network.play(Hurdles, source=leaps)[0]
    network.wait(3)
    assert [ticks for _, ticks in ticks_in_each_frame(network, guest, 3)].count(0) < 5


def test_an_error_on_guessed_pads_is_no_crash():
    class Brittle(Tag):
        def play(self, pad):
            super().play(pad)
            if ak.Button.B in self.pads[1].held and self.play_ticks > 40:
                raise ZeroDivisionError

    def holds_b_for_a_while(run, seat):
        return Script(chain([ak.Pad(held=ak.Button.B)] * 47, repeat(ak.Pad(pressed=[ak.Button.A]))))

    network = Network(round_trip=0.2)
    finish(network, network.play(Brittle, source=holds_b_for_a_while))


def test_whoever_is_ahead_eases_off():
    network = Network(round_trip=0.1)
    first, second = network.play(Tag, mode="long")
    second.is_hidden = True
    network.wait(0.4)
    second.is_hidden = False
    network.wait(8)
    ahead = [guest.run.tick - guest.match.rollback.confirmed for guest in (first, second)]
    assert abs(first.run.tick - second.run.tick) <= 4 and max(ahead) <= 12


def hide(guest):
    guest.is_hidden = True


def cut(guest):
    guest.socket.is_cut = True


def close_the_tab(guest):
    guest.socket.close()
    guest.socket.is_closed = guest.is_hidden = True


@pytest.mark.parametrize("who", [0, 1], ids=["the host", "a guest"])
@pytest.mark.parametrize("go", [hide, cut, close_the_tab])
def test_a_bot_keeps_a_seat_warm_and_its_player_gets_it_back(who, go):
    network = Network()
    guests = network.play(Tag, mode="long")
    gone, other = guests[who], guests[1 - who]
    network.wait(2)
    go(gone)
    network.wait(4)
    assert other.match.absent_seats == [who] and other.frozen < 70
    assert ak.Button.RIGHT in other.run.game.pads[who].held
    if go is close_the_tab:
        gone.reload()
    gone.is_hidden = False
    network.until(lambda: not other.match.absent_seats, 8).wait(1.5)
    gone.match.person = Script(repeat(ak.Pad(held=ak.Button.X, pressed=[ak.Button.A])))
    network.wait(1)
    assert other.run.game.pads[who].held == ak.Button.X
    finish(network, guests)


def test_the_match_outlives_its_host_and_waits_while_nobody_is_there():
    network = Network()
    host, guest = network.play(Tag, mode="long")
    host.room.leave()
    network.wait(3)
    close_the_tab(guest)
    tick = guest.run.tick
    network.wait(60)
    guest.reload()
    guest.is_hidden = False
    network.wait(1)
    assert guest.room.is_host and tick <= guest.run.tick < tick + 120
    finish(network, [guest])


def test_an_intro_that_waits_for_an_absent_first_player_starts_anyway():
    class Patient(Tag):
        def text_intro(self, pad):
            return ak.Button.A in pad.pressed and not pad.held

    network = Network()
    host, guest = network.play(Patient, source=idle)
    host.room.leave()
    network.until(lambda: guest.run.phase is ak.Phase.PLAY, 10)


def test_a_press_from_before_a_question_was_seen_does_not_answer_it():
    network = Network()
    hammering = lambda run, seat: Script(repeat(ak.Pad(pressed=[ak.Button.A])))  # noqa: E731
    playback = Playback(finish(network, network.play(Tag, source=hammering)), Tag)
    longest = 0
    while not playback.done:
        playback.replay_tick()
        longest = max(longest, playback.run.question.ticks if playback.run.question else 0)
    assert longest == 20


def test_a_latecomer_watches_and_plays_in_the_rematch():
    network = Network()
    guests = network.play(Tag)
    network.wait(2)
    late = network.join(Tag)
    finish(network, [*guests, late])
    assert late.match.seat is None
    first = late.match
    guests[0].start()
    network.until(lambda: all(each.match.log is not first.log for each in [late])).wait(1)
    assert [each.match.seat for each in (*guests, late)] == [0, None, 1]
    finish(network, [*guests, late])


def lead_astray(guest):
    """No snapshot is left from before the change, or a rollback would undo it."""
    assert guest.run.tick == guest.match.rollback.confirmed == 0
    guest.run.game.score += 1


def test_a_desync_is_noticed_and_gives_both_replays():
    network = Network()
    guests = network.play(Tag, mode="long")
    lead_astray(guests[1])
    network.until(lambda: all(guest.match.log.outcome is Outcome.DESYNC for guest in guests), 4)
    verdicts = []
    for replay in both_replays(guests[0].match.replay, guests[0].match.log.desync):
        playback = Playback(Replay.from_bytes(replay.to_bytes(), "It"), Tag)
        try:
            playback.seek(replay.header.ticks)
            verdicts.append("holds")
        except Diverged:
            verdicts.append("differs")
    assert sorted(verdicts) == ["differs", "holds"]


def test_a_member_can_press_only_their_own_seat_and_only_the_host_rules_the_room():
    network = Network()
    host, guest = network.play(Tag, mode="long", source=idle)
    number, forged = guest.match.log.started.match, b"\x00\x02" + bytes(17)
    guest.room.send(m.Pads(number, [m.SeatPads(0, 0, forged * 500)]))
    for order in (m.Stop(), m.Close(), m.Remove(host.room.state.you), m.Lock(True)):
        guest.room.send(order)
    network.wait(4)
    assert not any(pads[0].held for pads in host.match.replay.tape) and host.run.tick > 200
    assert not host.room.ending and not host.room.state.is_locked


def test_a_game_for_one_is_a_race_that_a_reload_does_not_end():
    network = Network(loss=0.02)
    guests = network.play(Sprint, people=3)
    network.wait(1)
    guests[1].reload()
    cut(guests[2])
    network.until(lambda: all(guest.is_done for guest in guests)).wait(2)
    tables = {tuple(racer.match.run.game.score for racer in g.match.racers) for g in guests}
    assert len(tables) == 1 and len(set(*tables)) == 3
    assert {racer.match.run.seed for racer in guests[0].match.racers} == {guests[0].run.seed}
    assert guests[0].match.log.outcome is Outcome.FINISHED


def test_a_race_has_eight_places_and_notices_a_desync():
    network = Network()
    guests = network.play(Sprint, people=9)
    assert {guest.match.seat for guest in guests} == {*range(8), None}
    guests[0].run.game.score += 1
    network.until(lambda: guests[0].match.log.desync, 4)
    assert not any(guest.match.log.desync for guest in guests[1:])


@pytest.mark.parametrize("odd", range(3))
def test_one_who_differs_from_two_others_does_not_end_their_match(odd):
    network = Network()
    guests = network.play(Tag, people=3, seats=3)
    lead_astray(astray := guests.pop(odd))
    finish(network, guests)
    assert astray.match.log.desync and not any(guest.match.log.desync for guest in guests)


def test_a_false_digest_does_not_undo_a_finished_match():
    network = Network()
    host, guest = guests = network.play(Tag)
    finish(network, guests)
    guest.room.send(m.Digest(guest.match.log.started.match, 0, 60, bytes(8)))
    network.wait(1)
    assert host.match.log.outcome is Outcome.FINISHED and not host.match.log.desync


@pytest.mark.parametrize("trickles", [False, True])
def test_nobody_can_hold_a_match_up_for_long(trickles):
    class Endless(Tag):
        def rain(self):
            yield 10**6

    network = Network()
    host, guest = network.play(Endless, source=idle)
    network.wait(1)
    guest.is_hidden, number = True, guest.match.log.started.match
    for _ in range(40):
        tick = host.match.log.lanes[0].ticks
        guest.room.send(m.Attend(number))
        if trickles:
            guest.room.send(m.Pads(number, [m.SeatPads(1, tick, bytes(m.PAD_BYTES))]))
        network.wait(0.5)
    assert host.run.tick > 14 * 60


@pytest.mark.parametrize("game", [Tag, Sprint])
def test_a_reload_gets_the_seat_back_before_the_relay_knows_that_the_line_died(game):
    network = Network()
    _, guest = network.play(game, mode="long" if game is Tag else None)
    cut(guest)
    network.wait(3)
    guest.reload(is_noticed=False)
    network.until(lambda: guest.match, 2)
    assert guest.match.seat == 1 and len(guest.room.state.members) == 2


def test_a_hidden_window_whose_seat_a_new_one_took_comes_back_as_a_watcher():
    network = Network()
    host, old = network.play(Tag)
    hide(old)
    new = network.wait(2.5).join(Tag, earlier=[old.room.token])
    network.wait(1)
    old.is_hidden = False
    network.wait(1)
    assert (new.match.seat, old.match.seat) == (1, None)
    finish(network, [host, old, new])


def test_a_first_socket_that_hangs_gets_a_second_try():
    network = Network()
    host = network.join(Tag, entrance=Entrance.CREATE)
    host.frame()
    cut(host)
    network.until(lambda: host.room.state, 7)


def test_visitors_who_have_gone_do_not_fill_a_room():
    network = Network()
    guests = network.play(Tag, people=m.MOST_MEMBERS, mode="long")
    for guest in guests[1:]:
        close_the_tab(guest)
    late = network.wait(0.5).join(Tag)
    network.until(lambda: late.room.state, 1)
    assert set(late.room.match.started.people) < {each.id for each in late.room.state.members}


def opened(network, game=Tag):
    host = network.join(game, entrance=Entrance.CREATE)
    network.until(lambda: host.room.state)
    return host


def ending_of(network, guest):
    network.until(lambda: guest.room.ending, 60)
    return guest.room.ending.ending


def test_each_refusal_has_its_cause():
    class Changed(Tag):
        id = Tag.id
        modes = {"other": Tag.modes["long"]}

    network = Network()
    assert ending_of(network, network.join(Tag)) is Ending.NO_ROOM
    host = opened(network)
    assert ending_of(network, network.join(Tag, entrance=Entrance.CREATE)) is Ending.CODE_TAKEN
    assert ending_of(network, network.join(Sprint)) is Ending.OTHER_GAME
    assert ending_of(network, network.join(Changed)) is Ending.OTHER_VERSION
    guests = [network.join(Tag) for _ in range(15)]
    network.wait(1)
    assert ending_of(network, network.join(Tag)) is Ending.ROOM_FULL
    assert host.room.state.wrong_versions == 1
    host.room.send(m.Remove(guests[0].room.state.you))
    assert ending_of(network, guests[0]) is Ending.REMOVED
    guests[0].reload()
    assert ending_of(network, guests[0]) is Ending.REMOVED
    host.room.send(m.Lock(True))
    assert ending_of(network.wait(1), network.join(Tag)) is Ending.ROOM_LOCKED
    host.room.send(m.Close())
    assert ending_of(network, guests[1]) is Ending.ROOM_CLOSED
    assert not network.wait(1).relay.rooms


def test_a_room_waits_for_a_host_who_has_gone_to_send_the_link():
    network = Network()
    close_the_tab(host := opened(network))
    guest = network.wait(60).join(Tag)
    network.wait(30)
    host.is_hidden = False
    network.wait(3)
    assert host.room.is_host and len(guest.room.present) == 2
    assert 90 <= guest.room.present[1].ping <= 140
    close_the_tab(host)
    network.until(lambda: guest.room.is_host, 125)


def test_a_relay_that_is_dead_or_dies_is_given_up_on():
    network = Network()
    cut(host := opened(network))
    network.is_up = False
    assert ending_of(network, network.join(Tag)) is Ending.NO_RELAY
    assert ending_of(network, host) is Ending.NO_RELAY
