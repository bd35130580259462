"""A page takes any sound that the desktop plays, whatever its suffix says."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from arcadekit.core.errors import UserError
from arcadekit.tools.web.assets import convert_sounds

pytestmark = pytest.mark.linux


@pytest.mark.parametrize(("kind", "name"), [("mp3", "a.wav"), ("ogg", "a.mp3"), ("wav", "a.ogg")])
def test_a_sound_is_converted_by_its_content(tmp_path, kind, name):
    samples = Path(find_spec("arcade").origin).parent.glob(f"resources/assets/*/*.{kind}")
    original = min(samples, key=lambda file: file.stat().st_size)
    misnamed = shutil.copy(original, tmp_path / name)
    converted = convert_sounds({"original": original, "misnamed": misnamed}, tmp_path)
    assert converted["misnamed"] == converted["original"]


def test_a_file_that_is_no_sound_is_refused(tmp_path):
    (file := tmp_path / "a.wav").write_text("Not a sound")
    with pytest.raises(UserError, match=r"a\.wav cannot be read as a sound"):
        convert_sounds({"a": file}, tmp_path)
