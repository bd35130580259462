"""Reads gettext's .po files. A page gets what this has read, so it needs no reader of its own."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from string import Formatter

import polib

from arcadekit.core.errors import InputError, UserError
from arcadekit.files import read_text
from arcadekit.render.assets import Assets
from arcadekit.render.language import (
    Catalogue,
    catalogue_files,
    language_code,
    message_key,
    plural_chooser,
)

_KEYWORD = r"(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s+"
_WHOLE_LINE = re.compile(rf'(#.*|({_KEYWORD})?"([^"\\]|\\.)*")?')
_PLURAL_FORMS = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]*);?\s*")
_NUMBERS_TRIED = range(200)


def read_catalogue(file: Path) -> Catalogue:
    """It never raises. A mistake becomes the catalogue's `problem`."""
    try:
        return _read(file, file.stat().st_mtime_ns)[0]
    except OSError as error:
        return Catalogue(problem=f"Cannot read {file}: {error.strerror}.")


def problems_in_catalogues(assets: Assets) -> list[str]:
    """The first mistake in each of a game's .po files."""
    files = (file for folder in assets.folders[:-1] for file in catalogue_files(folder))
    return [problem for file in files if (problem := read_catalogue(file).problem)]


def header_of(file: Path) -> dict[str, str]:
    """The fields of the file's header. A file that cannot be read has none."""
    try:
        return _read(file, file.stat().st_mtime_ns)[1]
    except OSError:
        return {}


@lru_cache(maxsize=64)
def _read(file: Path, saved_at: int) -> tuple[Catalogue, dict[str, str]]:
    try:
        if not language_code(file.stem):
            raise InputError("name the file after its language, such as es.po or pt_BR.po")
        text = _text_of(file)
        entries = _parse(text)
        catalogue, mistakes = _catalogue_of(entries, text)
    except InputError as error:
        return Catalogue(problem=str(error.in_file(file))), {}
    except UserError as error:
        return Catalogue(problem=str(error)), {}
    problem = str(mistakes[0].in_file(file)) if mistakes else ""
    return catalogue._replace(problem=problem), entries.metadata


def _text_of(file: Path) -> str:
    """UTF-8, unless the header names another encoding that the file really has."""
    try:
        return read_text(file)
    except UserError:
        charset = polib.detect_encoding(str(file))
        try:
            return file.read_text(charset)
        except (UnicodeError, LookupError):
            pass
        raise


def _parse(text: str) -> polib.POFile:
    # polib takes a line with no closing quote, and silently drops its last letter.
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if not _WHOLE_LINE.fullmatch(line.strip()):
            if re.match(rf'\s*({_KEYWORD}|")', line):
                cause = 'put the text between two straight quotes, and write \\" for one inside it'
            else:
                cause = "a line must begin with msgid, msgstr, msgctxt, a quote or #"
            raise InputError(cause, number)
    try:
        return polib.pofile(text + "\n")
    except OSError as error:
        place = re.search(r"\(line (\d+)\)", str(error))
        cause = "this line is out of order: each msgid needs its msgstr after it"
        raise InputError(cause, int(place[1]) if place else None) from None


def _catalogue_of(entries: polib.POFile, text: str) -> tuple[Catalogue, list[InputError]]:
    """Entries that are fuzzy, obsolete or not yet translated are passed over, as gettext does."""
    messages: dict[str, list[str]] = {}
    mistakes = []
    rule = Catalogue().plural_rule
    count = None
    for entry in entries.translated_entries():
        key = message_key(entry.msgid, entry.msgctxt)
        forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        try:
            if key in messages:
                raise InputError(f"{entry.msgid!r} is translated twice", _line_of(entry, text))
            if entry.msgid_plural:
                if count is None:
                    count, rule = _plural_forms(entries, text)
                if len(forms) != count:
                    cause = f"{entry.msgid!r} has {len(forms)} forms, and Plural-Forms asks for"
                    raise InputError(f"{cause} {count}", _line_of(entry, text))
            if cause := next(_misfits(entry, forms), ""):
                raise InputError(cause, _line_of(entry, text))
            messages[key] = forms
        except InputError as mistake:
            mistakes.append(mistake)
    return Catalogue(messages, rule), mistakes


def _plural_forms(entries: polib.POFile, text: str) -> tuple[int, str]:
    """How many forms a plural has, and the rule that chooses one."""
    lines = enumerate(text.splitlines(), 1)
    line = next((number for number, each in lines if "Plural-Forms" in each), 1)
    found = _PLURAL_FORMS.fullmatch(entries.metadata.get("Plural-Forms", ""))
    if not found:
        example = "Plural-Forms: nplurals=2; plural=(n != 1);"
        raise InputError(f"plurals need a line in the header such as {example!r}", line)
    count, rule = int(found[1]), found[2].strip()
    try:
        chosen = set(map(plural_chooser(rule), _NUMBERS_TRIED))
    except (ValueError, SyntaxError, ArithmeticError) as error:
        raise InputError(f"the rule in Plural-Forms cannot be used: {error}", line) from None
    if not chosen <= set(range(count)):
        raise InputError(f"the rule in Plural-Forms gives more than nplurals={count} forms", line)
    return count, rule


def _misfits(entry: polib.POEntry, forms: list[str]) -> Iterator[str]:
    """A translation may move placeholders, but not add or change any. So it is safe to format."""
    wanted = _placeholders(entry.msgid)
    if wanted is None:
        return
    wanted |= _placeholders(entry.msgid_plural) or Counter()
    # A form that is for one number only may spell that number out.
    needed = [each for each in wanted if not (entry.msgid_plural and re.match(r"{n\b", each))]
    for form in forms:
        found = _placeholders(form)
        if found is None:
            yield f"the translation of {entry.msgid!r} has a {{ or a }} with no partner"
            continue
        for each, count in found.items():
            # Each nameless placeholder takes the next value, so there cannot be more of them.
            if each not in wanted or (not each[1].isalnum() and count > wanted[each]):
                yield f"the translation of {entry.msgid!r} has {each}, which the English lacks"
        for each in needed:
            if each not in found:
                yield f"the translation of {entry.msgid!r} lacks {each}"


def _placeholders(text: str) -> Counter[str] | None:
    """Each as it is written, such as "{n:02}". None if the braces do not pair up."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return None
    return Counter(
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in parts
        if name is not None
    )


def _line_of(entry: polib.POEntry, text: str) -> int:
    """The line of its msgstr. polib knows only where an entry's comments begin."""
    first = entry.linenum or 1
    lines = enumerate(text.splitlines()[first - 1 :], first)
    return next((number for number, line in lines if line.lstrip().startswith("msgstr")), first)
