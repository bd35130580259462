"""The five translations are whole, and the pixel font can draw them."""

import json
from functools import cache
from pathlib import Path

import pytest

from arcadekit import catalog
from arcadekit.platforms.desktop.languages import language_name
from arcadekit.platforms.desktop.po_files import read_catalogue
from arcadekit.render.assets import SHIPPED
from arcadekit.tools.words import cabinet_messages, game_messages
from games.snake.modes import MODES

CODES = ("de", "es", "fr", "pt", "ru")
FOLDERS = ("common", "flappy", "homewars", "snake")
GAMES = Path(__file__).parents[2] / "games"


@cache
def keys_shown(folder):
    if folder == "common":
        return {message.key for message in cabinet_messages()}
    messages = game_messages(catalog.find(folder), (GAMES / folder).glob("*.py"))
    # Snake's mazes have their titles in their own texts, where the template cannot find them.
    stages = [stage for mode in MODES.values() for stage in mode.stages if folder == "snake"]
    return {message.key for message in messages} | {stage.maze.title for stage in stages} - {""}


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_catalogue_has_every_text_that_is_shown_and_no_other(folder):
    for code in CODES:
        file = SHIPPED / folder / "languages" / f"{code}.po"
        catalogue = read_catalogue(file)
        assert not catalogue.problem
        assert not keys_shown(folder) - set(catalogue.messages), f"{file} lacks these"
        assert not set(catalogue.messages) - keys_shown(folder), f"{file} has these to spare"
        assert "Model-translated" in file.read_text(encoding="utf-8")


def test_the_pixel_font_has_every_letter():
    font = json.loads((SHIPPED / "common" / "font.json").read_bytes())
    texts = ["ЁёЪъЩщЭэßçã¿"]
    for file in SHIPPED.glob("*/languages/*.po"):
        texts.append(language_name(file))
        texts += [form for forms in read_catalogue(file).messages.values() for form in forms]
    letters = {letter for letter in "".join(texts) if not letter.isspace()}
    # The games put some of their words in capitals. That of ß is SS.
    assert not {*letters, *"".join(letters).upper()} - set(font)
