"""`arcadekit sim --relay`: takes one seat of an online match, in real time and with no window."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from time import monotonic, sleep
from typing import Any

from arcadekit.core.errors import UserError, printable
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.core.run import Run
from arcadekit.files import check_output, write_for_user
from arcadekit.match.crash import crashes
from arcadekit.match.match import Source
from arcadekit.match.setup import Setup
from arcadekit.online.codes import clean_code
from arcadekit.online.digests import both_replays
from arcadekit.online.endings import explain, explain_outcome
from arcadekit.online.match_log import MatchLog
from arcadekit.online.messages import Entrance, Outcome
from arcadekit.online.plan import Plan
from arcadekit.online.race import Race
from arcadekit.online.room import Room
from arcadekit.online.shared_match import SharedMatch
from arcadekit.platforms.desktop.folder import keep_as_evidence
from arcadekit.platforms.desktop.web_socket import ThreadedSocket
from arcadekit.replay.header import MAX_SEATS
from arcadekit.replay.replay import MAGIC, Replay
from arcadekit.tools.sim import as_json, state_of

Player = Callable[[Run[Any], int], Source]
"""Makes what plays a seat of a run."""
_NAME = "SIM"


def simulate_online(
    setup: Setup, relay: str, code: str, people: int, ticks: int, player: Player, save: Path | None
) -> None:
    """The first to come sets the mode and the seed. Prints the confirmed state as JSON."""
    if save:
        check_output(save, "a replay", MAGIC)
    if (cleaned := clean_code(code)) is None:
        raise UserError(f"--room {code!r}: a code is 1 to 32 letters and digits.")
    plan = Plan.of(_with_seats_for(setup, people))
    room = Room(ThreadedSocket, relay, cleaned, setup.entry, _NAME, Entrance.EITHER)
    try:
        log = _wait_for_a_seat(room, plan, people)
        play = _race if log.started.is_race else _play_together
        run, replay = play(room, log, ticks, player)
    finally:
        room.leave()
    if save:
        write_for_user(save, replay.seal(run).to_bytes())
    print(as_json(state_of(run)))


def _with_seats_for(setup: Setup, people: int) -> Setup:
    """A game for one is raced instead."""
    most = max(setup.traits.seat_choices or (setup.traits.seats,))
    if not 1 <= people <= (MAX_SEATS if most == 1 else most):
        limit = MAX_SEATS if most == 1 else most
        raise UserError(f"The mode {setup.mode!r} is played online by 1 to {limit}, not {people}.")
    return setup if most == 1 else setup.with_people(people)


def _frames(room: Room, speed: Callable[[], float] = lambda: 1) -> Iterator[None]:
    """Yields at the game's rate, for as long as this player is in the room."""
    last = due = monotonic()
    while True:
        due = max(due + 1 / TICKS_PER_SECOND / speed(), monotonic() - 0.2)
        sleep(max(0, due - monotonic()))
        now = monotonic()
        room.update(now - last)
        last = now
        if room.ending:
            raise UserError(explain(room.ending))
        yield


def _wait_for_a_seat(room: Room, plan: Plan, people: int) -> MatchLog:
    frames, has_proposed, has_started = _frames(room), False, False
    while True:
        next(frames)
        log, state = room.match, room.state
        if log and state and log.seats and log.seat_of(state.you) is not None:
            return log
        if room.is_host and not has_proposed:
            has_proposed = True
            room.propose(plan)
        if room.is_host and not has_started and len(room.present) >= people:
            has_started = True
            room.start(plan)


def _play_together(
    room: Room, log: MatchLog, ticks: int, player: Player
) -> tuple[Run[Any], Replay]:
    match = SharedMatch(room, log, last_tick=ticks)
    frames = _frames(room, lambda: match.speed)
    with crashes(room.entry, match.replay):
        match.person = player(match.run, match.seat or 0)
    while not match.is_over:
        next(frames)
        _check_outcome(log, match.replay)
        with crashes(room.entry, match.replay):
            match.tick()
    return match.run, match.replay


def _race(room: Room, log: MatchLog, ticks: int, player: Player) -> tuple[Run[Any], Replay]:
    race = Race(room, log)
    own, frames = race.racers[race.seat or 0], _frames(room)
    run, replay = own.match.run, own.match.replay
    race.seat_person(player(run, 0))
    while not (is_over := run.over or run.tick >= ticks) or own.lane.ticks < run.tick:
        next(frames)
        _check_outcome(log, replay)
        if not is_over:
            with crashes(room.entry, replay):
                own.match.step()
        race.send(at_once=is_over)
    return run, replay


def _check_outcome(log: MatchLog, replay: Replay) -> None:
    if log.desync:
        for each in both_replays(replay, log.desync):
            path = keep_as_evidence(f"{replay.header.game}-desync", each.to_bytes())
            print(printable(f"Saved {path}"), file=sys.stderr)
        print(explain_outcome(Outcome.DESYNC), file=sys.stderr)
        raise SystemExit(1)
    if log.outcome in (Outcome.STOPPED, Outcome.TOO_LONG):
        raise UserError(explain_outcome(log.outcome))
