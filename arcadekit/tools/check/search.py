"""The search: one worker plays new runs, while another plays each again to see that it repeats."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from math import isfinite
from pathlib import Path
from tempfile import TemporaryDirectory

from arcadekit.core.errors import UserError
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.platforms.desktop.folder import keep_as_evidence
from arcadekit.tools.check.difference_cause import (
    changed_by_rollbacks,
    find_cause,
    first_difference,
    use_of_global_random,
)
from arcadekit.tools.check.findings import Finding, Lost, Player, Report, Subject, Trial
from arcadekit.tools.check.trials import About, Played, Replayed
from arcadekit.tools.check.worker import Worker

MOST_FINDINGS = 20
HASH_SEEDS = 7
"""The second worker is restarted with this many, as two may order a small set alike by chance."""
_FIRST_HASH_SEED = 1
# Who plays, whether the view is attached, and for how many seconds of game time at most.
_ROUNDS: tuple[tuple[Player, bool, int], ...] = (
    ("monkey", True, 20),
    ("bot", True, 120),
    ("monkey", False, 60),
    ("monkey", True, 60),
    ("both", True, 60),
    ("monkey", False, 30),
    ("both", False, 600),
)


def check_game(
    game: str, seconds: float = 10, first_seed: int = 0, level: Path | None = None
) -> Report:
    """Search for this many seconds of processor time, and until every mode has been played.

    So a busy machine takes longer over a check, but searches as far.
    """
    if not (isfinite(seconds) and seconds > 0):
        raise UserError(f"--seconds must be above 0, not {seconds:g}.")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, ExitStack() as workers:
        search = _Search(Subject(game, level, scratch), seconds)
        try:
            search.run(workers, first_seed)
        except Lost as lost:
            search.note(lost.finding)
            search.report.cut_short = True
    return search.finish()


class _Search:
    def __init__(self, subject: Subject, seconds: float) -> None:
        self._subject, self._seconds = subject, seconds
        self._spent = 0.0
        self.report = Report(subject.game)
        self._about: About | None = None
        self._found: dict[tuple[str, str], Finding] = {}
        self._repeats = True
        self._global_random: Finding | None = None

    def run(self, workers: ExitStack, first_seed: int) -> None:
        first = workers.enter_context(Worker(self._subject, _FIRST_HASH_SEED))
        second = workers.enter_context(Worker(self._subject, _FIRST_HASH_SEED + 1))
        self._about = about = first.answer()
        if not about.modes:
            raise UserError(f"{about.title} has no modes.")
        self.report.title = about.title
        trials = self._trials(about, first_seed)
        first.ask("explore", next(trials))
        second_began, going = 0.0, True
        while going:
            played: Played = first.answer()
            self._spent += first.cpu_seconds
            if going := (trial := next(trials, None)) is not None:
                first.ask("explore", trial)
            self.report.runs += 1
            self.report.ticks += played.ticks
            for finding in played.findings:
                self.note(finding)
            if self._repeats:
                cpu_seconds = self._compare(played, second)
                # The two work side by side, so only the slower one's time counts.
                self._spent += max(0, cpu_seconds - first.cpu_seconds)
                if going and self._spent - second_began > max(1, self._seconds / HASH_SEEDS):
                    second.close()
                    second = workers.enter_context(Worker(self._subject, second.hash_seed + 1))
                    second_began = self._spent
        for finding in first.call("conclude"):
            self.note(finding)

    def note(self, finding: Finding) -> None:
        self._found.setdefault((finding.kind, finding.key or finding.headline), finding)

    def finish(self) -> Report:
        if self._repeats and self._global_random:
            self.note(self._global_random)
        found = self._found.values()
        self.report.findings = [each for each in found if not each.is_hint][:MOST_FINDINGS]
        self.report.hints = [each for each in found if each.is_hint][:MOST_FINDINGS]
        for finding in self.report.findings:
            self._save_replay(finding)
        return self.report

    def _trials(self, about: About, first_seed: int) -> Iterator[Trial]:
        seeds, modes = count(first_seed), about.modes
        share = self._seconds / len(modes) / len(_ROUNDS)
        for turn in count():
            player, viewed, length = _ROUNDS[turn % len(_ROUNDS)]
            for mode in modes:
                left = self._seconds - self._spent
                # However short the time, the monkey, the bot and each number of seats get a turn.
                if left <= 0 and turn >= max(2, *modes.values()):
                    return
                if left <= 0 and turn >= max(2, modes[mode]):
                    continue
                self.report.modes.add(mode)
                yield Trial(
                    mode,
                    next(seeds),
                    turn,
                    player if about.has_bot else "monkey",
                    viewed,
                    length * TICKS_PER_SECOND,
                    min(share * min(1, length / 240), left / 2),
                )

    def _compare(self, played: Played, second: Worker) -> float:
        """Play the run twice more, once with rollbacks. Returns the processor time that took.

        After only one, both workers would have the same state left over from earlier runs.
        """
        question = "replay", played.replay, set(played.trace)
        again = second.call(*question)
        cpu_seconds = second.cpu_seconds
        if not self._note_difference(played, again, second):
            rolled_back = second.call(*question, "", True)
            cpu_seconds += second.cpu_seconds
            findings = rolled_back.findings
            if first_difference(played.trace, rolled_back.trace) is not None:
                # The rollbacks are to blame only if the run repeats without them.
                if self._note_difference(played, second.call(*question), second):
                    return cpu_seconds
                findings = [*findings, changed_by_rollbacks(played, rolled_back)]
            for finding in findings:
                self.note(finding)
        return cpu_seconds

    def _note_difference(self, played: Played, again: Replayed, second: Worker) -> bool:
        """Whether there is one."""
        for finding in again.findings:
            self.note(finding)
        self._global_random = self._global_random or use_of_global_random(again)
        if first_difference(played.trace, again.trace) is None:
            return False
        self._repeats = False
        self.note(find_cause(self._subject, played, again, (_FIRST_HASH_SEED, second.hash_seed)))
        return True

    def _save_replay(self, finding: Finding) -> None:
        if finding.replay and self._about:
            path = keep_as_evidence(f"{self._about.id}-{finding.kind.lower()}", finding.replay)
            game = ["--game", self._about.path] if self._about.path else []
            finding.command = ["replay", str(path), *game, *finding.command] if path else []
