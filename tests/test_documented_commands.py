"""Every `arcadekit ...` command in the documents is one that the real command line accepts."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from arcadekit.cli.commands import app

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("arcadekit/**/*.md")])
ARCADEKIT = get_command(app)
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
# The program may follow a prompt, `python -m`, `xvfb-run`, a variable, or another command.
COMMAND = re.compile(r"(?:^ *|\$ |-m |xvfb-run |^\w+=\S+ |&& |bin/)arcadekit(?: +|$)([^|&;>]*)")
NUMBERS = {"N", "S", "SECONDS", "TICKS"}


def commands_in(text):
    """Each command's words, and whether it stands in a block, where it must be complete."""
    for language, block in FENCE.findall(text):
        if language in ("", "sh", "bash", "console"):
            for line in block.replace("\\\n", " ").splitlines():
                yield from ((words, True) for words in COMMAND.findall(line))
    for span in re.findall(r"`([^`\n]+)`", FENCE.sub("", text)):
        yield from ((words, False) for words in COMMAND.findall(span))
        # The manual often leaves out the program's name, as in `build --web`.
        if span.partition(" ")[0] in ARCADEKIT.commands and " --" in span:
            yield span, False


def problem_with(line, must_be_complete):
    """Why the command line would refuse it, or None. Nothing is run."""
    words = shlex.split(re.sub(r"[][]", "", line), comments=True)
    words = ["1" if word in NUMBERS else word for word in words if word != "--help"]
    command = ARCADEKIT
    if words and not words[0].startswith("-"):
        command = ARCADEKIT.commands.get(words.pop(0))
    if command is None:
        return "no such command"
    try:
        command.make_context("arcadekit", words)
    except Exception as error:
        # A sentence may mention a command or an option without giving its value.
        lacks_a_value = type(error).__name__ in ("MissingParameter", "BadOptionUsage")
        if must_be_complete or not lacks_a_value:
            return error.format_message()
    return None


def problems_in(text):
    found = {line: problem_with(line, complete) for line, complete in commands_in(text)}
    return {line: problem for line, problem in found.items() if problem}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_parses(page):
    assert problems_in(page.read_text(encoding="utf-8")) == {}


@pytest.mark.parametrize(
    "text",
    [
        "Run `arcadekit web`.",
        "| `arcadekit build GAME [--page]` |",
        "Use `build --page`.",
        "`python -m arcadekit sim snake --ticks many`",
        "```sh\n.venv/bin/arcadekit play  # no game\n```",
        "```sh\ncd mine && arcadekit play snake flappy\n```",
    ],
)
def test_a_wrong_command_is_noticed(text):
    assert len(problems_in(text)) == 1
