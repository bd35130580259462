"""Words that are translated where they are shown."""

from collections.abc import Iterable
from typing import Any, Self


class Text(str):
    """An English text that remembers how it was put together, so that it can be translated.

    `Text("Level {n}", n=3)` is the string "Level 3" to rules, replays and tests, whatever the
    player's language. With a `plural`, the value `n` chooses the form. A `context` tells apart
    two texts that are the same in English. A value that is itself a Text is translated too.
    """

    english: str
    plural: str | None
    context: str
    values: dict[str, Any]

    def __new__(
        cls, english: str, plural: str | None = None, /, *, context: str = "", **values: Any
    ) -> Self:
        if plural is not None and not isinstance(values.get("n"), int | float):
            raise TypeError('a Text with a plural needs a number: Text("{n} key", "{n} keys", n=2)')
        form = english if plural is None or values["n"] == 1 else plural
        try:
            text = super().__new__(cls, form.format_map(values) if values else form)
        except (KeyError, IndexError, ValueError) as error:
            given = ", ".join(values)
            raise TypeError(f"Text({form!r}) cannot be filled in from {given}: {error!r}") from None
        text.english, text.plural, text.context, text.values = english, plural, context, values
        return text

    def __str__(self) -> str:
        # Code that takes any object and calls `str` on it must not lose the translation.
        return self


class Capitalized(Text):
    """A text that gets a capital first letter once it has been translated."""

    def __new__(cls, words: str) -> Self:
        text = str.__new__(cls, words[:1].upper() + words[1:])
        text.english, text.plural, text.context, text.values = "{words}", None, "", {"words": words}
        return text


def as_text(words: str) -> Text:
    """A maker's plain string as a Text. One that is a Text already keeps its values."""
    return words if isinstance(words, Text) else Text(words)


def joined(separator: str, parts: Iterable[str]) -> Text:
    """Like `separator.join`, but each Text stays translatable. Empty parts are left out."""
    values = {f"part{index}": part for index, part in enumerate(parts) if part}
    pattern = "{separator}".join(f"{{{name}}}" for name in values)
    return Text(pattern, separator=separator, **values)
