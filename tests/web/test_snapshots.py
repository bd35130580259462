"""The page's trimmed library has all that a snapshot needs."""

PROGRAM = """
import arcadekit as ak

class Counting(ak.Game):
    intro_ticks = 1

    def setup(self):
        self.script(1 for self.score in [5, 6, 7, 8, 9])

run = ak.Run(Counting)
run.step()
start, scores = run.snapshot(), []
for _ in range(2):
    for _ in range(3):
        run.step()
    scores.append(run.game.score)
    run.restore(start)
    scores.append(run.game.score)
"""


def test_a_script_is_rolled_back_on_the_page(toy_page, site, visit):
    tab = visit(site.host(toy_page))
    scores = tab.python(f"(lambda names: exec({PROGRAM!r}, names) or names['scores'])({{}})")
    assert scores == [8, 5, 8, 5]
