"""A synthesiser, and the sound effects made with it."""

from arcadekit.tools.sound.effects import KINDS, make_sound

__all__ = ["KINDS", "make_sound"]
