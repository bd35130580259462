"""Sending a run or a level: as a link where the platform has links, and else as a file."""

from collections.abc import Callable

from arcadekit.cabinet.cabinet import Cabinet
from arcadekit.cabinet.saves.records import Score
from arcadekit.cabinet.saves.score_tables import ScoreTables
from arcadekit.cabinet.saves.settings import Settings
from arcadekit.cabinet.screens.initials import Initials
from arcadekit.catalog import Entry
from arcadekit.core.text import Text
from arcadekit.files import fresh_name
from arcadekit.match.setup import Setup
from arcadekit.replay.level_link import SUFFIX as LEVEL_SUFFIX
from arcadekit.replay.level_link import SharedLevel, make_level_link
from arcadekit.replay.link import make_link
from arcadekit.replay.replay import SUFFIX, Replay


def can_share(cabinet: Cabinet) -> bool:
    return bool(cabinet.platform.share_link or cabinet.platform.save_file)


def can_share_score(cabinet: Cabinet, scores: ScoreTables, score: Score) -> bool:
    """Only a score that today's game still gives. Whoever opened any other would be refused."""
    holds = scores.is_judged(score) and not scores.is_outdated(score) and not score.stuck_at
    return can_share(cabinet) and holds


def can_send_level(cabinet: Cabinet, setup: Setup) -> bool:
    return can_share(cabinet) and setup.level is not None and setup.level.text is not None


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
        cabinet.screens.push(Initials(cabinet, Text("Who is this from?"), sign, then=send_signed))
    else:
        _send(cabinet, entry, replay, initials)


def send_level(cabinet: Cabinet, setup: Setup) -> None:
    """Send the player's level that `setup` has, without any run of it."""
    assert setup.level is not None
    platform, game = cabinet.platform, setup.entry.game
    level = SharedLevel(game.id, setup.mode, setup.level.name, setup.level.text or "")
    link = make_level_link(level)
    if link is None:
        cabinet.toasts.show(Text("This level is too large for a link"), 6)
    elif platform.share_link:
        sentence = Text("{game}: here is a level for you.", game=game.title)
        platform.share_link(link, cabinet.language.render(sentence))
    elif platform.save_file:
        platform.save_file(fresh_name(game.id, LEVEL_SUFFIX), f"#{link}\n".encode())


def _send(cabinet: Cabinet, entry: Entry, replay: Replay, initials: str) -> None:
    platform = cabinet.platform
    if platform.share_link:
        if link := make_link(replay, entry.game, initials):
            platform.share_link(link, cabinet.language.render(_invitation(entry, replay)))
            return
        if platform.save_file:
            cabinet.toasts.show(Text("This run is too long for a link, so it goes as a file"), 6)
        else:
            cabinet.toasts.show(Text("This run is too long for a link"), 6)
    if platform.save_file:
        platform.save_file(fresh_name(entry.game.id, SUFFIX), replay.to_bytes())


def _invitation(entry: Entry, replay: Replay) -> str:
    result = replay.claimed_result(entry.game)
    if result.amount is not None:
        return Text("{game}: {result}. Can you beat it?", game=entry.game.title, result=result.text)
    return Text("{game}: I did not reach the finish. Can you?", game=entry.game.title)
