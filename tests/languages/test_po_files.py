"""A maker's .po files, as real tools save them and as people spoil them."""

import pytest

import arcadekit as ak
from arcadekit.platforms.desktop.languages import language_name, system_languages
from arcadekit.platforms.desktop.po_files import read_catalogue
from arcadekit.render.language import Language

RULE = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
POEDIT = f"""\
# Polish translations, as Poedit saves them.
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: {RULE[:40]}"
"{RULE[40:]}\\n"
"X-Generator: Poedit 3.4.2\\n"

#. A comment from the code
#: rules.py:10 rules.py:31
#, python-brace-format
msgid "{{n}} key"
msgid_plural "{{n}} keys"
msgstr[0] "jeden klucz"
msgstr[1] "{{n}} klucze"
msgstr[2] "{{n}} kluczy"

msgctxt "a door"
msgid "Open"
msgstr "Otwórz"

msgid "Open"
msgstr ""
"Otwarte "
"\\"całkiem\\""

#, fuzzy
#| msgid "Shut it"
msgid "Shut"
msgstr "Zgadnięte"

msgid "Not yet"
msgstr ""

msgid "Hello, {{name}}"
msgstr "Cześć, {{name}}"

#~ msgid "Gone"
#~ msgstr "Nie ma"
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", name="pl.po"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_catalogue(tmp_path / name)

    return read


def keys(n):
    return ak.Text("{n} key", "{n} keys", n=n)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (POEDIT, "utf-8"),
        (POEDIT.replace("\n", "\r\n"), "utf-8-sig"),
        (POEDIT.rstrip(), "utf-8"),
        (POEDIT.replace("UTF-8", "ISO-8859-2"), "iso-8859-2"),
        # msginit writes these two under the C locale, whatever is typed into the file later.
        (POEDIT.replace("UTF-8", "ASCII"), "utf-8"),
        (POEDIT.replace("UTF-8", "CHARSET"), "utf-8"),
    ],
    ids=["plain", "windows", "no last newline", "latin-2", "ascii", "no charset"],
)
def test_a_file_as_tools_save_it(read, text, encoding):
    catalogue = read(text, encoding)
    translate = Language("pl", [catalogue]).translate
    assert catalogue.problem == ""
    plurals = [translate(keys(n)) for n in (1, 2, 5, 22)]
    assert plurals == ["jeden klucz", "2 klucze", "5 kluczy", "22 klucze"]
    assert translate(ak.Text("Open", context="a door")) == "Otwórz"
    assert translate("Open") == 'Otwarte "całkiem"'
    assert translate(ak.Text("Hello, {name}", name="{Open}")) == "Cześć, {Open}"
    assert [translate(word) for word in ("Shut", "Not yet", "Gone")] == ["Shut", "Not yet", "Gone"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Otwórz"', '"Otwórz', "line 21: put the text between two straight quotes"),
        ('"Otwórz"', "“Otwórz”", "line 21: put the text between two straight quotes"),
        ('msgstr "Otwórz"', "Otwórz", "line 21: a line must begin with msgid"),
        ('msgstr "Otwórz"', "", "line 23: this line is out of order"),
        ('msgctxt "a door"', "", "line 24: 'Open' is translated twice"),
        ('msgstr[2] "{n} kluczy"', "", "line 15: '{n} key' has 2 forms, and Plural-Forms asks"),
        ("nplurals=3", "nplurals=INTEGER", "line 6: plurals need a line in the header"),
        ("nplurals=3", "nplurals=2", "line 6: the rule in Plural-Forms gives more than"),
        ("n==1", "1/n", "line 6: the rule in Plural-Forms cannot be used"),
        ("Cześć, {name}", "Cześć", "line 37: the translation of 'Hello, {name}' lacks {name}"),
        ("Cześć, {name}", "Cześć, {name", "line 37: the translation of 'Hello, {name}' has a {"),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_cause(read, tmp_path, old, new, message):
    assert read(POEDIT.replace(old, new)).problem.startswith(f"{tmp_path / 'pl.po'}, {message}")


def test_a_wrong_name_or_encoding_is_told(read):
    assert "such as es.po" in read(POEDIT, name="polish.po").problem
    assert "line 21: not UTF-8" in read(POEDIT, "iso-8859-2").problem


@pytest.mark.parametrize("bad", ["{imię}", "{}", "{0}", "{name.upper}", "{name:>999}", "{name!r}"])
def test_a_placeholder_that_does_not_fit_leaves_that_one_text_in_english(read, bad):
    catalogue = read(POEDIT.replace("Cześć, {name}", "Cześć, {name} " + bad))
    translate = Language("pl", [catalogue]).translate
    assert f"has {bad}, which the English lacks" in catalogue.problem
    assert translate(ak.Text("Hello, {name}", name="Ann")) == "Hello, Ann"
    assert translate(keys(2)) == "2 klucze"


def test_plural_forms_never_runs_code(read, capsys):
    catalogue = read(POEDIT.replace("n==1", "print(7)"))
    assert "cannot be used" in catalogue.problem
    assert Language("pl", [catalogue]).translate(keys(2)) == "2 keys"
    assert capsys.readouterr().out == ""


def test_a_rule_that_fails_only_for_a_large_number_gives_english(read):
    catalogue = read(POEDIT.replace("n==1", "n==1+0/(n-1000)"))
    assert Language("pl", [catalogue]).translate(keys(1000)) == "1000 keys"


def test_a_language_is_named_in_itself(read, tmp_path):
    read(POEDIT.replace("X-Generator: Poedit 3.4.2", "X-Language-Name: Ślōnski"), name="szl.po")
    names = [language_name(tmp_path / name) for name in ("pl.po", "pt-br.po", "szl.po")]
    assert names == ["Polski", "Português (BR)", "Ślōnski"]


def test_the_systems_languages(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ca:es_MX")
    monkeypatch.setenv("LC_ALL", "de_AT.UTF-8@euro")
    assert system_languages() == ["ca", "es_MX"]
    monkeypatch.setenv("LANGUAGE", "")
    assert system_languages() == ["de_AT"]
