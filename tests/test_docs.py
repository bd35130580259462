import ast
import json
import re
import shlex
from pathlib import Path

import pytest

import arcadekit as ak

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def name_of(node):
    return getattr(node, "name", None) or (isinstance(node, ast.Assign) and node.targets[0].id)


def follow(program, step):
    """Change the program as the tutorial tells its reader to."""
    for index, node in enumerate(step):
        old = next(
            (each for each in program if name_of(node) and name_of(each) == name_of(node)), None
        )
        if old:
            replaced = {name_of(member) for member in node.body}
            old.body = [m for m in old.body if name_of(m) not in replaced] + node.body
        elif any(name_of(later) == "Starfall" for later in step[index:]):
            program.insert([name_of(each) for each in program].index("Starfall"), node)
        else:
            program.insert(-1, node)


def test_the_tutorial_works_at_every_step(tmp_path, cli, python, monkeypatch):
    page = ROOT / "docs" / "tutorial.md"
    first, *steps, test = blocks(page, "python")
    program, outcomes = ast.parse(first).body, []
    for number, step in enumerate(["", *steps]):
        follow(program, ast.parse(step).body)
        (folder := tmp_path / str(number)).mkdir()
        (folder / "starfall.py").write_text(ast.unparse(ast.Module(program, [])))
        monkeypatch.chdir(folder)
        result = cli("sim", "starfall.py", "--monkey", "--ticks", 5000, "--screenshot", "last.png")
        outcome = json.loads(result.stdout)
        outcomes.append((outcome["score"] > 0, outcome["phase"]))
    assert outcomes == [(False, "play"), (True, "play"), *[(True, "end_screen")] * 4]

    (folder / "test_starfall.py").write_text(test)
    assert "1 passed" in python("-m", "pytest", cwd=folder).stdout
    sim, check = (shlex.split(line) for line in blocks(page, "sh")[0].splitlines())
    assert json.loads(cli(*sim[1:]).stdout)["score"] > 0
    assert python("-m", *check, "--seconds", 1, cwd=folder).returncode == 0


def test_the_reference_has_every_public_name():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`(.+?)`", reference))))
    run = ak.Run(ak.Game)
    objects = [
        run,
        run.game,
        run.game.group(0),
        ak.View(run),
        ak.Bot(run),
        ak.Actor(0, 0),
        ak.Pad(),
    ]
    members = {name for each in objects for name in dir(each) if name[0] != "_"}
    assert {*ak.__all__, *members} - documented == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_code_uses_real_names(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!http)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    assert set(re.findall(r"\bak\.(\w+)", text)) <= set(ak.__all__)
