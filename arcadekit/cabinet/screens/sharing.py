"""Sending a run to somebody: as a link where the platform has links, and else as a file."""

from collections.abc import Callable

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.saves.score_tables import ScoreTables
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.screens.initials import Initials
from arcadekit.catalog import Entry
from arcadekit.files import fresh_name
from arcadekit.replay.link import make_link
from arcadekit.replay.replay import SUFFIX, Replay


def can_share(cabinet: Cabinet) -> bool:
    return bool(cabinet.platform.share_link or cabinet.platform.save_file)


def can_share_score(cabinet: Cabinet, scores: ScoreTables, score: Score) -> bool:
    """Only a score that today's game still gives. Whoever opened any other would be refused."""
    holds = scores.is_judged(score) and not scores.is_outdated(score) and not score.stuck_at
    return can_share(cabinet) and holds


def share(
    cabinet: Cabinet,
    entry: Entry,
    replay: Replay,
    initials: str,
    sign: Callable[[str], object] | None = None,
) -> None:
    """A link says who sent it, so a player who has given no initials is asked for them first.

    `sign` gets the new initials too, for a run that is in a score table.
    """

    def send_signed() -> None:
        _send(cabinet, entry, replay, cabinet.settings.initials)

    if cabinet.platform.share_link and initials == Settings.initials:
        cabinet.screens.push(Initials(cabinet, "Who is this from?", sign, then=send_signed))
    else:
        _send(cabinet, entry, replay, initials)


def is_timed(entry: Entry, replay: Replay) -> bool:
    return replay.claimed_result(entry.game).ranking.kind == "time"


def result_text(entry: Entry, replay: Replay) -> str | None:
    """The score or the time. A time trial that was not finished has neither."""
    result = replay.claimed_result(entry.game)
    return None if result.amount is None else result.text


def _send(cabinet: Cabinet, entry: Entry, replay: Replay, initials: str) -> None:
    platform = cabinet.platform
    if platform.share_link:
        if link := make_link(replay, entry.game, initials):
            platform.share_link(link, _invitation(entry, replay))
            return
        if platform.save_file:
            cabinet.toasts.show("This run is too long for a link, so it goes as a file", 6)
        else:
            cabinet.toasts.show("This run is too long for a link", 6)
    if platform.save_file:
        platform.save_file(fresh_name(entry.game.id, SUFFIX), replay.to_bytes())


def _invitation(entry: Entry, replay: Replay) -> str:
    if result := result_text(entry, replay):
        return f"{entry.game.title}: {result}. Can you beat it?"
    return f"{entry.game.title}: I did not reach the finish. Can you?"
