import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.core.errors import UserError

RULES = """\
import arcadekit as ak

class Ping: pass

class Pinger(ak.Game):
    def setup(self):
        self.emit(Ping())
"""
VIEW = """\
import arcadekit as ak
from {rules} import Ping, Pinger

class PingerView(ak.View[Pinger]):
    def setup(self):
        self.heard = []
        self.on(Ping, self.heard.append)
"""


@pytest.mark.parametrize(("folder", "rules"), [("plain folder", "rules"), ("pinger", ".rules")])
def test_a_view_beside_the_rules_is_found_and_hears_their_events(tmp_path, folder, rules):
    (home := tmp_path / folder).mkdir()
    (home / "rules.py").write_text(RULES)
    (home / "view.py").write_text(VIEW.format(rules=rules))
    if rules.startswith("."):
        (home / "__init__.py").touch()
    entry = catalog.find(str(home))
    view = entry.view(ak.Run(entry.game))
    view.step()
    assert len(view.heard) == 1


def test_only_a_written_id_is_inherited():
    class Base(ak.Game):
        title = "Family"

    class Child(Base):
        pass

    assert (Base.id, Child.id, Child.title) == ("base", "child", "Family")


@pytest.mark.parametrize(
    "wrong", [{"size": (0, 9)}, {"size": 800}, {"modes": {}}, {"controls": ["A"]}]
)
def test_a_wrong_declaration_is_named(wrong):
    with pytest.raises(UserError, match=f"Odd: {next(iter(wrong))} must"):
        catalog.entry_for(type("Odd", (ak.Game,), wrong))
