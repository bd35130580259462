"""Installing, playing offline, and taking an update."""

import json
import shutil

from tests.support.pages import built, write_toy

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise(then => worker.addEventListener("statechange", then));
    }
}"""


def version(tab):
    tab.key("ArrowDown", "ArrowUp")
    return tab.python("page._entries[0].game.release")


def test_it_installs_plays_offline_and_takes_an_update_whole(
    toy_page, site, visit, tmp_path_factory
):
    newer = built(tmp_path_factory, "newer toy", lambda folder: write_toy(folder, 2))
    tab = visit(site.host(toy_page, "toy"))
    tab.until(lambda: tab.page.evaluate("!!navigator.serviceWorker.controller"))
    assert sum(path.endswith((".pack", ".ogg")) for path in site.asked) == len(
        [file for file in toy_page.rglob("*") if file.suffix in (".pack", ".ogg")]
    )
    about = tab.cdp.send("Page.getAppManifest")
    assert about["errors"] == [] and json.loads(about["data"])["name"] == "Toy <b>& </script>"
    hindrances = tab.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in hindrances} <= {"in-incognito"}

    site.host(newer, "toy")
    damaged = next((site.folder / "toy").glob("*/*-game.pack"))
    damaged.write_bytes(damaged.read_bytes()[::-1])
    tab.page.evaluate(UPDATE)
    site.down = True
    tab.reload()
    assert version(tab) == 1

    site.down, site.asked = False, []
    shutil.copy(next(newer.glob("*/*-game.pack")), damaged)
    tab.page.evaluate(UPDATE)
    tab.until(lambda: "A new version is ready" in tab.notices)
    assert not any("python.pack" in path for path in site.asked)
    site.down = True
    tab.reload()
    assert version(tab) == 2

    # Someone who has not begun gets an update straight away.
    site.host(toy_page, "toy")
    site.down = False
    tab.page.reload()
    tab.page.wait_for_function("window.python?.runPython('page._entries[0].game.release') === 1")
