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
STORE_AS_1_1 = """([name, records]) => new Promise((done) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("records");
    request.onsuccess = () => {
        const transaction = request.result.transaction("records", "readwrite");
        for (const [key, text, rank] of records) {
            const record = [key, new TextEncoder().encode(text), rank];
            transaction.objectStore("records").put(record, [key, rank]);
        }
        transaction.oncomplete = () => done(request.result.close());
    };
})"""
AFTER_EARLIER_WRITES = """(name) => new Promise((done) => {
    const request = indexedDB.open(name);
    request.onsuccess = () => {
        const count = request.result.transaction("records").objectStore("records").count();
        count.onsuccess = () => done(request.result.close());
    };
})"""
OPEN = """async ([scripts, release]) => {
    const { Storage } = await import(`${scripts}/storage.js`);
    const { databaseName, folderDatabases } = await import(`${scripts}/database-names.js`);
    window.notices = [];
    const tell = (notice) => notices.push(notice);
    window.storage = new Storage(databaseName(release), tell, () => folderDatabases(release));
}"""
# As on iOS: the next connection to be used fails from then on, and gets no event.
KILL_CONNECTION = """(death) => {
    const transaction = IDBDatabase.prototype.transaction;
    let dead;
    window.completed = 0;
    IDBDatabase.prototype.transaction = function (...args) {
        dead ??= this;
        if (this === dead && death === "transaction throws") {
            throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
        }
        const made = transaction.apply(this, args);
        if (this === dead) made.commit = () => {};
        if (this === dead) queueMicrotask(() => made.abort());
        else made.addEventListener("complete", () => { completed += args[1] === "readwrite" });
        return made;
    };
}"""


def score(tab, points):
    """Play the toy to its end screen."""
    tab.key("Enter")
    tab.until("ScoredRun")
    for _ in range(points):
        tab.key("Space")
        tab.hurry(0.05)
    tab.key("ArrowDown")
    tab.hurry_to_the_end()


def test_continue_after_hiding_and_a_new_upload_or_a_crash(toy_page, site, visit, full):
    tab = visit(site.host(toy_page, "html/1"))
    tab.key("Enter", "Space")
    tab.hurry(1)
    tab.hide()
    assert tab.screen == "Pause"
    digest = tab.digest
    tab.page.goto(url := site.host(toy_page, "html/2"))
    tab.started()
    tab.until(lambda: "Continue" in tab.status)
    tab.key("Enter")
    tab.until("Pause")
    assert tab.digest == digest
    if not full:
        return

    tab.key("Escape")
    tab.hurry(11)
    tab.python("page.stopped = True\nNone")
    tick = tab.python(f"{RUN}.tick")
    # Those seconds passed in no time, so the browser is given time to store what it was sent.
    tab.page.evaluate(AFTER_EARLIER_WRITES, "arcadekit game toy")
    tab.page.close()
    tab = visit(url)
    tab.until(lambda: "Continue" in tab.status)
    tab.key("Enter")
    tab.until("Pause")
    assert 0 <= tick - tab.python(f"{RUN}.tick") <= 150


@pytest.mark.full
def test_two_tabs_keep_both_scores(toy_page, site, visit):
    one, two = visit(url := site.host(toy_page)), visit(url)
    score(one, 2)
    score(two, 3)
    one.python("cabinet.settings.change('music_volume', 1)")
    two.python("cabinet.settings.change('shake', False)")
    one.page.close()
    two.reload()
    two.until(lambda: two.scores() == [3, 2])
    assert two.python("cabinet.settings.music_volume, cabinet.settings.shake") == [1, False]


@pytest.mark.full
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


class Origin:
    """One host with many folders, as itch.io is. It runs the page's storage, and no Python."""

    def __init__(self, toy_page, site, visit):
        self._url = site.host(toy_page, "html/10")
        self._scripts = self._url + str(next(toy_page.glob("*/*/")).relative_to(toy_page))
        self.page = visit(f"{self._url}LICENSES.txt", started=False).page
        self.page.wait_for_load_state()

    def store_as_1_1(self, folder, game, *records):
        self.page.evaluate(STORE_AS_1_1, [f"arcadekit {folder} {game}", records])

    def open(self, game, saves_by="id"):
        self.page.evaluate(OPEN, [self._scripts, {"id": game, "savesBy": saves_by}])
        return self.read()

    def write(self, key, text, rank=0):
        code = "([k, v, r]) => storage.write([[k, v && new TextEncoder().encode(v), r]])"
        self.page.evaluate(code, [key, text, rank])

    def read(self):
        code = "storage.read('').then(all => all.map(([k, v]) => [k, new TextDecoder().decode(v)]))"
        return dict(self.page.evaluate(code))


@pytest.fixture
def origin(toy_page, site, visit):
    return Origin(toy_page, site, visit)


def test_saves_under_a_folders_name_are_brought_over_once_and_left_whole(origin):
    origin.store_as_1_1("/html/9/", "toy", ["best", "high", 9], ["look", "old", 0], ["run", "r", 0])
    origin.store_as_1_1("/html/10/", "toy", ["best", "low", 1], ["look", "new", 0])
    origin.store_as_1_1("/html/7/", "my toy", ["strangers", "no", 0])
    origin.store_as_1_1("/html/8/", "arcadekit", ["pickers", "yes", 0])
    assert origin.open("toy") == {"best": "high", "look": "new", "run": "r"}
    origin.write("run", None)
    origin.write("look", "newest")
    origin.read()
    origin.store_as_1_1("/html/9/", "toy", ["late", "yes", 0])
    assert origin.open("toy") == {"best": "high", "look": "newest", "late": "yes"}

    assert origin.open("arcadekit", "picker") == {"pickers": "yes"}
    assert origin.open("another") == {}
    # A game with no written id has only what its own folder holds, which nothing has changed.
    assert origin.open("toy", "folder") == {"best": "low", "look": "new"}
    names = origin.page.evaluate("indexedDB.databases().then(all => all.map(each => each.name))")
    assert "arcadekit /html/10/ another" not in names


@pytest.mark.parametrize("death", ["transaction throws", "transaction aborts"])
def test_a_connection_that_dies_in_silence_is_opened_again(origin, death):
    origin.open("toy")
    origin.page.evaluate(KILL_CONNECTION, death)
    origin.write("before", "1")
    origin.page.wait_for_function("completed > 0", polling=10)
    origin.page.evaluate(KILL_CONNECTION, death)
    assert origin.read() == {"before": "1"}
    assert origin.page.evaluate("notices") == []
    assert origin.open("toy") == {"before": "1"}
