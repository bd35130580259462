"""`arcadekit words`: a gettext template of the words that a game shows."""

import ast
import re
from collections.abc import Iterable, Iterator
from inspect import cleandoc
from pathlib import Path
from typing import NamedTuple

import polib

from arcadekit.cabinet.captions import shown_name
from arcadekit.cabinet.input.touch_controls import button_caption
from arcadekit.catalog import Entry
from arcadekit.core.controls import purpose_of
from arcadekit.core.errors import printable
from arcadekit.core.modes import ranking_of, traits_of
from arcadekit.core.results import counted
from arcadekit.core.text import Text, as_text
from arcadekit.files import check_output, write_for_user
from arcadekit.platforms.desktop.po_files import read_catalogue
from arcadekit.render.assets import assets_of
from arcadekit.render.language import FOLDER, catalogue_files, message_key
from arcadekit.render.theme import theme_of
from arcadekit.tools.build import load_game
from arcadekit.tools.imports import parse
from arcadekit.tools.manifest import manifest_of
from arcadekit.tools.source import FRAMEWORK, Source
from arcadekit.tools.web.languages import script_words

_OPENING = "# A template, made by `arcadekit words`. Translate a copy of it, such as es.po."
_SHOWN_ARGUMENTS: dict[str, tuple[int | str, ...]] = {
    "ask": (0, 1, "title", "options", "cancel"),
    "Banner": (0, "text"),
    "BestScore": (4, "text", "beaten_text"),
    "button": (0, "text"),
    "finish": (0, "text"),
    "headline": (0, "caption"),
    "hint": (0, "text"),
    "Label": (0, "text"),
    "label": (0, "text"),
    "next_round": (0, "text"),
    "Popup": (2, "text"),
    "popup": (2, "text"),
    "say": (0, "text", "speaker"),
    "show_banner": (0, "text"),
    "translate": (0,),
}
"""For each call that shows words, the places and the names of the arguments that it shows."""


class Message(NamedTuple):
    english: str
    plural: str | None = None
    context: str = ""
    place: str = ""

    @property
    def key(self) -> str:
        return message_key(self.english, self.context)


def write_template(name: str, out: Path | None, with_cabinet: bool) -> None:
    source = Source(name)
    entry = load_game(source)
    code = manifest_of(source, entry, ()).code
    messages = game_messages(entry, code.values())
    wanted = _distinct([*messages, *cabinet_messages()]) if with_cabinet else messages
    assets = assets_of(entry.game)
    out = out or assets.folders[0] / FOLDER / "template.pot"
    check_output(out, "a template of words", re.escape(_OPENING.encode()[:16]))
    write_for_user(out, template(entry.game.title, wanted).encode())
    print(printable(f"Made {out}, with {len(wanted)} texts."))
    for file in (file for folder in assets.folders[:-1] for file in catalogue_files(folder)):
        catalogue = read_catalogue(file)
        done = sum(message.key in catalogue.messages for message in messages)
        print(printable(catalogue.problem or f"{file} has {done} of the game's {len(messages)}."))


def game_messages(entry: Entry, code: Iterable[Path]) -> list[Message]:
    """What the game's classes declare, each Text in its code, and the strings that it shows."""
    declared = (Message(text.english, text.plural, text.context) for text in _declared(entry))
    written = (message for file in sorted(code) for message in _written_in(file))
    return _distinct([*declared, *written])


def cabinet_messages() -> list[Message]:
    """The framework's own words, and those of the page's script."""
    files = sorted(set(FRAMEWORK.rglob("*.py")) - set((FRAMEWORK / "tools").rglob("*.py")))
    written = [message for file in files for message in _written_in(file)]
    # Many games have these, as the names of their modes or difficulties.
    usual = [Message(name) for name in ("Easy", "Normal", "Hard")]
    return _distinct([*written, *usual, *map(Message, script_words("translate", "tell"))])


def template(title: str, messages: Iterable[Message]) -> str:
    file = polib.POFile()
    file.header = _OPENING.removeprefix("# ")
    file.metadata = {
        "Project-Id-Version": title,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;",
    }
    for message in messages:
        entry = polib.POEntry(msgid=message.english, msgctxt=message.context or None)
        if message.plural:
            entry.msgid_plural, entry.msgstr_plural = message.plural, {0: "", 1: ""}
        if message.place:
            name, _, line = message.place.rpartition(":")
            entry.occurrences = [(name, line)]
        file.append(entry)
    return str(file)


def _distinct(messages: Iterable[Message]) -> list[Message]:
    """Each message once. One with no words outside its placeholders needs no translation."""
    found: dict[str, Message] = {}
    for message in messages:
        outside = "".join(part.rpartition("}")[2] for part in message.english.split("{"))
        is_better = message.key not in found or (message.plural and not found[message.key].plural)
        if is_better and any(map(str.isalpha, outside)):
            found[message.key] = message
    return list(found.values())


def _declared(entry: Entry) -> Iterator[Text]:
    game, theme = entry.game, theme_of(entry.view)
    yield as_text(game.how_to_play)
    for purpose in map(purpose_of, game.controls.values()):
        yield from (as_text(purpose), button_caption(purpose))
    for name, tuning in game.modes.items():
        traits, ranking = traits_of(tuning), ranking_of(tuning)
        yield from (shown_name(name), as_text(game.mode_help.get(name, "")))
        yield from map(shown_name, traits.difficulties)
        for offer in traits.offers:
            yield from map(shown_name, (offer.label, *offer.values))
            if not offer.cosmetic:
                yield from (as_text(str(value)) for value in offer.values)
        if ranking.unit:
            yield from (as_text(ranking.caption), counted(0, ranking.unit))
    for row in theme.rows:
        yield from (as_text(row.label), as_text(row.hint))
    for page in (theme.credits, *(row.text for row in theme.rows)):
        yield page if isinstance(page, Text) else Text(cleandoc(page or ""))


def _written_in(file: Path) -> Iterator[Message]:
    nodes = list(ast.walk(parse(file)))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        arguments = dict[int | str | None, ast.expr](enumerate(call.args))
        arguments |= {each.arg: each.value for each in call.keywords}
        place = f"{file.name}:{call.lineno}"
        if name == "Text":
            plural, context = (next(_strings_in(arguments.get(key)), "") for key in (1, "context"))
            for english in _strings_in(arguments.get(0)):
                yield Message(english, plural or None, context, place)
        for key in _SHOWN_ARGUMENTS.get(name, ()):
            yield from (Message(each, place=place) for each in _strings_in(arguments.get(key)))
    for method in nodes:
        if isinstance(method, ast.FunctionDef) and method.name == "locked":
            for line in (node for node in ast.walk(method) if isinstance(node, ast.Return)):
                place = f"{file.name}:{line.lineno}"
                yield from (Message(each, place=place) for each in _strings_in(line.value))


def _strings_in(node: ast.expr | None) -> Iterator[str]:
    """A string that is written out, or those of a list, or of both sides of an `if`."""
    match node:
        case ast.Constant(str(string)):
            yield string
        case ast.List(parts) | ast.Tuple(parts):
            yield from (string for part in parts for string in _strings_in(part))
        case ast.IfExp(_, first, second):
            yield from (*_strings_in(first), *_strings_in(second))
