"""The window tests that have more cases than an ordinary run has time for."""

# ruff: noqa: F401
import pytest

from tests.window.test_dense_screens import (
    test_letterbox_crt_and_a_drag_are_true_to_the_pixel,
    test_the_picker_on_the_screen_is_the_picker_as_it_is_drawn_offscreen,
)
from tests.window.test_faults import start, test_initials_are_the_latin_letters_printed_on_the_keys

pytestmark = pytest.mark.full
