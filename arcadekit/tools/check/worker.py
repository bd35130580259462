"""A process that plays the game for a check, and is given up on if the game hangs or kills it."""

import faulthandler
import os
import pickle
import subprocess
import sys
import traceback
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread, main_thread
from time import process_time, sleep
from typing import Any, BinaryIO, Self

from arcadekit.core.errors import UserError
from arcadekit.tools.check.findings import Finding, Lost, Subject
from arcadekit.tools.check.trials import Trials

HANG_CPU_SECONDS = 2.0
"""One tick may compute for this long. Loading the game may take five times as much."""
HANG_SECONDS = 10.0
"""One tick may wait for this long."""
_SILENCE_SECONDS = 30.0
"""A worker that sends no pulse for this long is in a call that lets no other thread run."""
_PULSE_SECONDS = 0.25
_PULSE = "pulse"


class Worker:
    """Calls the methods of a `Trials` in another process. Answers come in the order asked."""

    def __init__(self, subject: Subject, hash_seed: int) -> None:
        self.hash_seed = hash_seed
        self._process = subprocess.Popen(
            # With -P, a game's random.py in the current folder is not taken for Python's.
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": str(hash_seed), "TMPDIR": subject.scratch},
        )
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._unanswered = 0
        self._has_started = False
        self.cpu_seconds = 0.0
        """What its last answer cost."""
        Thread(target=self._listen, daemon=True).start()
        self.ask("load", subject)

    def ask(self, method: str, *args: object) -> None:
        assert self._process.stdin is not None
        self._unanswered += 1
        with suppress(OSError):
            pickle.dump((method, args), self._process.stdin)
            self._process.stdin.flush()

    def answer(self) -> Any:
        """Wait for the answer to the last question."""
        while True:
            try:
                # On a busy machine, Python may take any time to start.
                timeout = _SILENCE_SECONDS if self._has_started else None
                answer, cpu_seconds = self._answers.get(timeout=timeout)
            except Empty:
                cause = "It is stuck inside one call, which the stack above shows."
                raise Lost(Finding("Hang", "the game does not come back", [cause])) from None
            self._has_started = True
            if isinstance(answer, Exception):
                raise answer
            if answer != _PULSE:
                self.cpu_seconds = cpu_seconds
                self._unanswered -= 1
                if not self._unanswered:
                    return answer

    def call(self, method: str, *args: object) -> Any:
        self.ask(method, *args)
        return self.answer()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin is not None
            self._process.stdin.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as answers, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._answers.put(pickle.load(answers))
        ending = f"the game ended Python itself, with status {self._process.wait()}"
        self._answers.put((Lost(Finding("Crash", ending)), 0))


class _Server:
    """Runs in the worker process, and answers what the `Worker` asks."""

    def __init__(self, answers: BinaryIO) -> None:
        self._answers, self._lock = answers, Lock()
        self._trials = Trials()
        self._method = ""

    def serve(self, questions: BinaryIO) -> None:
        Thread(target=self._watch, daemon=True).start()
        with suppress(EOFError, KeyboardInterrupt):
            while True:
                method, args = pickle.load(questions)
                self._trials.steps += 1
                self._method, began = method, process_time()
                try:
                    answer = getattr(self._trials, method)(*args)
                except UserError as error:
                    answer = UserError(str(error))
                self._method = ""
                answer = Lost(answer) if isinstance(answer, Finding) else answer
                self._send(answer, process_time() - began)

    def _watch(self) -> None:
        """Send pulses, and give up on a tick that takes too long."""
        steps, cpu, waited = -1, 0.0, 0.0
        while True:
            # This prints the stack even from inside a call that lets no other thread run.
            faulthandler.dump_traceback_later(_SILENCE_SECONDS - 1)
            sleep(_PULSE_SECONDS)
            # Not by the clock, which also runs while the process is suspended or kept waiting.
            waited += _PULSE_SECONDS
            if steps != self._trials.steps or not self._method:
                steps, cpu, waited = self._trials.steps, process_time(), 0.0
            patience = 5 if self._method == "load" else 1
            used = max((process_time() - cpu) / HANG_CPU_SECONDS, waited / HANG_SECONDS)
            if used > patience:
                stack = traceback.extract_stack(sys._current_frames()[main_thread().ident or 0])
                self._send(Lost(self._trials.hang(stack)))
                os._exit(1)
            self._send(_PULSE)

    def _send(self, answer: object, cpu_seconds: float = 0) -> None:
        try:
            with self._lock:
                pickle.dump((answer, cpu_seconds), self._answers)
                self._answers.flush()
        except OSError:
            # The check itself has been ended.
            os._exit(1)


def _serve() -> None:
    # The game may print or read, which must not reach the pipes.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    faulthandler.enable()
    _Server(answers).serve(questions)


if __name__ == "__main__":
    _serve()
