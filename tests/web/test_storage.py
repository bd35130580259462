"""What the page remembers."""

import random

import pytest

from arcadekit.cabinet.storage import Record, apply
from tests.support.browser import RUN

REFUSING = "indexedDB.open = () => { throw new DOMException('No.', 'SecurityError') }"
FILLING = """
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
        if (window.full) throw new DOMException("Full.", "QuotaExceededError");
        return put.apply(this, args);
    };
"""


def score(tab, points):
    """Play the toy to its end screen."""
    tab.key("Enter")
    tab.until("ScoredRun")
    for _ in range(points):
        tab.key("Space")
        tab.hurry(0.05)
    tab.key("ArrowDown")
    tab.hurry_to_the_end()


def test_continue_after_hiding_a_reload_and_a_crash(toy_page, site, visit):
    tab = visit(url := site.host(toy_page))
    tab.key("Enter", "Space")
    tab.hurry(1)
    tab.hide()
    assert tab.screen == "Pause"
    digest = tab.digest
    tab.reload()
    tab.until(lambda: "Continue" in tab.status)
    tab.key("Enter")
    tab.until("Pause")
    assert tab.digest == digest

    tab.key("Escape")
    tab.hurry(7)
    tab.python("page.stopped = True\nNone")
    tick = tab.python(f"{RUN}.tick")
    tab.page.close()
    tab = visit(url)
    tab.until(lambda: "Continue" in tab.status)
    tab.key("Enter")
    tab.until("Pause")
    assert 0 <= tick - tab.python(f"{RUN}.tick") <= 150


def test_two_tabs_keep_both_scores_and_another_page_has_its_own(toy_page, site, visit):
    one, two = visit(url := site.host(toy_page)), visit(url)
    score(one, 2)
    score(two, 3)
    one.python("cabinet.settings.change('music_volume', 1)")
    two.python("cabinet.settings.change('shake', False)")
    one.page.close()
    two.reload()
    two.until(lambda: two.scores() == [3, 2])
    assert two.python("cabinet.settings.music_volume, cabinet.settings.shake") == [1, False]
    two.page.goto(site.host(toy_page, "play/it here/another"))
    two.started()
    two.frames(10)
    assert two.scores() == [] and two.python("cabinet.settings.shake")


def test_with_storage_refused_it_plays_and_says_so(toy_page, site, visit):
    tab = visit(site.host(toy_page), script=REFUSING)
    tab.until(lambda: "refuses to store" in tab.notices)
    score(tab, 2)
    tab.python("cabinet.saves(page._entries[0]).refresh()")
    tab.frames(10)
    assert tab.scores() == [2]


@pytest.mark.full
def test_what_did_not_fit_is_stored_once_there_is_room(toy_page, site, visit):
    tab = visit(site.host(toy_page), script=FILLING)
    tab.page.evaluate("window.full = true")
    tab.python("cabinet.settings.change('music_volume', 1)")
    tab.until(lambda: "storage is full" in tab.notices)
    tab.page.evaluate("window.full = false")
    tab.python("cabinet.settings.change('shake', False)")
    tab.until(lambda: "Saving works again" in tab.notices)
    tab.reload()
    tab.until(lambda: tab.python("cabinet.settings.music_volume") == 1)


@pytest.mark.parametrize("script", [FILLING, REFUSING])
def test_writes_mean_what_they_do_on_the_desktop(toy_page, site, visit, script):
    url = site.host(toy_page)
    module = next(toy_page.glob("*/*/storage.js")).relative_to(toy_page)
    tab = visit(f"{url}LICENSES.txt", started=False, script=script)
    chance, stored, steps, expected = random.Random(1), {}, [], []
    for n in range(200):
        keys = chance.choices(["a", "a/", "a/1", "a/2", "a/10", "b", "b/é", "b/😀"], k=3)
        value = chance.choice([None, *[bytes([n])] * 5])
        records = [Record(key, value, chance.randrange(4)) for key in keys[:2]]
        apply(stored, records)
        steps.append([[(k, v and v[0], r) for k, v, r in records], keys[2], chance.random() < 0.3])
        expected.append(
            sorted([k, v[0], r] for k, v, r in stored.values() if k.startswith(keys[2]))
        )
    tab.page.wait_for_load_state()
    found = tab.page.evaluate(
        """async ([module, steps]) => {
            const storage = new (await import(module)).Storage("test", () => {});
            const found = [];
            for (const [records, prefix, full] of steps) {
                window.full = full;
                storage.write(records.map(([k, v, r]) => [k, v === null ? v : [v], r]));
                found.push((await storage.read(prefix)).map(([k, v, r]) => [k, v[0], r]));
            }
            return found;
        }""",
        [f"{url}{module}", steps],
    )
    assert found == expected
