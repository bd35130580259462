"""The benchmark's contenders do the same work."""

AGREE = """
from benchmarks import drawing, ticks
from benchmarks.ours import Arcadekit
from benchmarks.peers import SETUPS
from benchmarks.scene import of_size

scene = of_size(200, (120, 90))
contenders = {"arcadekit": Arcadekit(scene)}
contenders |= {f"{name} {i}": s(scene) for name in SETUPS for i, s in enumerate(SETUPS[name])}
frames, found = drawing.Frames(300), 0
for _ in range(20):
    for work in (*(each.tick for each in contenders.values()), frames.ours, frames.theirs):
        work()
    ticks.check_agreement(contenders)
    frames.check()
    found += len(contenders["arcadekit"].pairs())
print(found)

contenders["pygame-ce 0"].tick()
ticks.check_agreement(contenders)
"""


def test_contenders_agree_and_one_that_strays_is_caught(python, pytestconfig):
    result = python(
        "-c", AGREE, cwd=pytestconfig.rootpath,
        ARCADE_HEADLESS="1", PYGLET_AUDIO="silent", PYGAME_HIDE_SUPPORT_PROMPT="1",
    )  # fmt: skip
    assert "pygame-ce 0 and arcadekit found different pairs" in result.stderr
    assert int(result.stdout) > 500
