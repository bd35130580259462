"""A maker translates a game, and people play it in different languages."""

import polib
import pytest

from arcadekit import catalog
from arcadekit.render.font import Glyph
from arcadekit.replay.playback import Playback
from tests.support.network import Network
from tests.support.online_phones import OnlinePhone, start
from tests.support.phone import Phone

VAULT = """
from dataclasses import dataclass, field

import arcadekit as ak


@dataclass(frozen=True)
class Mode:
    prize: str = ak.Text("Gem")


@dataclass
class Bag(ak.Progress):
    things: set[str] = field(default_factory=set)

    def locked(self, mode, tuning):
        return "Find the gem" if mode == "slow" and not self.things else ""


class Vault(ak.Game):
    id = "vault"
    size = (320, 240)
    seats = 2
    intro_ticks = 30
    modes = {"quick": Mode(), "slow": Mode()}
    mode_help = {"quick": "One door"}
    progress = Bag()

    def setup(self):
        self.next_round(ak.Text("Door {n}", n=1))
        self.script(self.story())

    def story(self):
        yield self.say("Halt", speaker="Guard")
        self.score = 2 + (yield self.ask("Which way?", ["West", "Music"]))
        self.progress.things.add(self.mode.prize)
        self.emit(ak.Popup(160, 60, "Found"))
        yield 20
        self.finish(ak.Text("{n} key", "{n} keys", n=self.score))

    def watch(self):
        return {"prize": self.mode.prize}


class VaultView(ak.View[Vault]):
    def setup(self):
        self.label("Gold", 160, 20)
        self.label("BEST", 160, 40)
"""
ITALIAN = {
    "Quick": "Veloce", "One door": "Una porta", "Door {n}": "Porta {n}", "Halt": "Alt",
    "Guard": "Guardia", "Which way?": "Da che parte?", "West": "Ovest", "Found": "Trovata",
    "Gold": "Oro", "Gem": "Gemma", "New game": "Nuova partita",
}  # fmt: skip


def write_catalogue(game, code, translations):
    file = polib.POFile()
    file.metadata = {"Plural-Forms": "nplurals=2; plural=(n != 1);"}
    file += [polib.POEntry(msgid=english, msgstr=own) for english, own in translations.items()]
    forms = {0: "{n} chiave", 1: "{n} chiavi"}
    file.append(polib.POEntry(msgid="{n} key", msgid_plural="{n} keys", msgstr_plural=forms))
    path = game.parent / "assets" / "languages" / f"{code}.po"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(str(file), encoding="utf-8")
    return path


@pytest.fixture
def vault(tmp_path):
    game = tmp_path / "vault" / "vault.py"
    game.parent.mkdir()
    game.write_text(VAULT)
    write_catalogue(game, "it", ITALIAN)
    return game


def letters_on(phone):
    """All that is drawn, in the game or over it, without its spaces."""
    passes = (each.content for shot in phone.cabinet.canvas().shots() for each in shot.passes)
    images = (actor.image for actors in passes for actor in actors)
    return "".join(image.character for image in images if isinstance(image, Glyph))


def test_what_rules_and_classes_say_in_english_is_shown_translated(vault):
    phone = Phone([str(vault)], languages=["tlh", "it-CH", "de"]).tap("Vault")
    assert all(words in phone.text for words in ("Nuova partita", "Veloce", "Una porta"))
    assert "Settings" in phone.text, "the cabinet has no Italian of its own"
    phone.tap("New game").wait(5)
    assert "Porta1" in letters_on(phone) and "Oro" in letters_on(phone)
    assert phone.session.run.banner == "Door 1"
    assert "Guardia Alt" in phone.wait(60).text
    assert "Da che parte? Ovest" in phone.tap("go on").wait(5).text
    assert "Trovata" in letters_on(phone.tap("West").wait(5))
    assert "2 chiavi" in phone.until("End").text
    assert phone.cabinet.saves(phone.games[0]).progress.current().things == {"Gem"}


def test_the_cabinets_catalogue_leaves_a_games_plain_words_alone(vault):
    write_catalogue(vault, "de_AT", {"Settings": "Einstellerei"})
    phone = Phone([str(vault)], languages=["de-DE"]).tap("Vault")
    assert "Neues Spiel" in phone.text and "Einstellerei" in phone.text
    phone.tap("New game").wait(60).tap("go on").wait(5)
    assert "Music" in phone.text.split()
    assert "BEST" in letters_on(phone) and "REKORD" in letters_on(phone)


def test_settings_name_each_language_in_itself_and_remember_the_choice(vault):
    phone = Phone([str(vault)], languages=["it"]).start().wait(60).tap("pause", "Settings")
    names = []
    for _ in range(8):
        phone.tap("Language ▶")
        names += [item.value for item in phone.cabinet.screens.top.items()[2:3]]
    assert names == [
        *("Deutsch", "English", "Español", "Français", "Italiano", "Português", "Русский"),
        "Automatic",
    ]
    phone.tap("Language ◀", "Back")
    assert "Продолжить" in phone.text
    assert "Gold" in letters_on(phone) and "ОЧКИ" in letters_on(phone)
    assert "Настройки" in Phone(["flappy"], languages=["fr"], storage=phone.storage).text


def test_a_match_between_two_languages_stays_in_step(vault):
    network, game = Network(round_trip=0.15), catalog.find(str(vault)).game
    ann, bob = (OnlinePhone(network, game, languages=[code]) for code in ("it", "ru"))
    ann.tap("Vault", "Play online", "Host a room").reads("Invite friends")
    bob.open(ann.address).reads("Позвать друзей")
    network.wait(0.3)
    start([ann, bob])
    ann.reads("Guardia Alt")
    network.wait(0.5)
    bob.reads("Guard Halt").key("space")
    ann.reads("Da che parte?")
    network.wait(0.5)
    ann.tap("Music")
    replays = [each.reaches("MatchResult").session.sealed() for each in (ann, bob)]
    assert "3 chiavi" in ann.text and "3 keys" in bob.text
    assert replays[0].to_bytes() == replays[1].to_bytes()
    Playback(replays[0], game).verify()


def test_the_same_run_is_stored_the_same_in_any_language(vault):
    def stored(code):
        phone = Phone([str(vault)], languages=[code]).start().wait(60).tap("go on").wait(5)
        phone.tap("West").until("End")
        records = phone.storage.records
        return b" ".join(key.encode() + record.value for key, record in records.items())

    for code in ("it", "ru"):
        everything = stored(code).decode(errors="ignore")
        assert "quick" in everything and "Gem" in everything
        assert not any(words in everything for words in ("Veloce", "Gemma", "chiavi", "игрок"))


def test_a_bad_catalogue_gets_one_message_and_the_game_goes_on(vault, cli):
    file = write_catalogue(vault, "it", ITALIAN | {"Door {n}": "Porta {numero}"})
    phone = Phone([str(vault)], languages=["it"]).start().wait(5)
    (message,) = phone.cabinet.toasts
    assert message.startswith(f"{file}, line ") and "{numero}" in message
    assert "Door1" in letters_on(phone) and "Oro" in letters_on(phone)
    result = cli("build", vault)
    assert (result.returncode, result.stderr) == (2, f"{message}\n")


@pytest.mark.full
def test_check_finds_a_bad_catalogue(vault, cli):
    file = write_catalogue(vault, "it", {"Door {n}": "Porta"})
    result = cli("check", vault, "--seconds", 1)
    assert result.returncode == 1 and f"{file}, line " in result.stdout


def test_the_template_has_the_games_words(vault, cli):
    result = cli("words", vault)
    entries = polib.pofile(str(vault.parent / "assets" / "languages" / "template.pot"))
    assert {entry.msgid for entry in entries} == {
        *ITALIAN.keys() - {"New game"},
        *("Move", "Action", "Slow", "Music", "BEST", "{n} key", "Find the gem"),
    }
    assert entries.find("{n} key").msgid_plural == "{n} keys"
    assert "it.po has 11 of the game's 17" in result.stdout
    assert cli("words", vault).returncode == 0, "a template may replace a template"
    translation = vault.parent / "assets" / "languages" / "it.po"
    assert "left as it is" in cli("words", vault, "--out", translation).stderr


def test_a_text_as_the_name_of_a_mode_is_refused(vault, cli):
    vault.write_text(VAULT.replace('"slow":', 'ak.Text("slow"):'))
    assert "a mode's name must be a plain string" in cli("sim", vault).stderr


def test_a_language_that_is_not_there_is_refused(vault, cli):
    result = cli("play", vault, "--language", "klingon")
    assert result.returncode == 2
    assert "Choose from: de, en, es, fr, it, pt, ru." in result.stderr
