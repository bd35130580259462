"""Lets a Text be stored wherever a string can."""

from arcadekit.core.text import Text


def english_of(value: object) -> str:
    """msgspec's `enc_hook`. Only the English is stored, so nothing depends on the language."""
    if isinstance(value, Text):
        return value[:]
    raise TypeError(f"Encoding objects of type {type(value).__name__} is unsupported")
