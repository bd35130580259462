"""Installing, playing offline, and taking an update."""

import json
import re

import pytest

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise(then => worker.addEventListener("statechange", then));
    }
}"""
NEWER = "0123456789abcdef"
LINK = "run=AAAA"
"""It is damaged, so that whichever version opens it says so at once."""


def version(tab):
    return json.loads(tab.page.text_content("#release"))["version"]


def install(toy_page, site, visit):
    tab = visit(site.host(toy_page, "toy"))
    tab.until(lambda: tab.page.evaluate("!!navigator.serviceWorker.controller"))
    return tab


def publish_a_newer_version(site):
    """Its game has another name, so that it must be fetched. Returns that file."""
    page = site.folder / "toy"
    old = re.search(r'"version": "(\w+)"', (page / "index.html").read_text())[1]
    pack = next(page.glob("*/*-game.pack"))
    site.edit("toy", old, NEWER)
    site.edit("toy", pack.name, "newer-game.pack")
    return pack.rename(pack.with_name("newer-game.pack"))


def paste_a_link_and_see_the_newer_version_open_it(tab):
    with tab.page.expect_event("domcontentloaded"):
        tab.page.evaluate("link => { location.hash = link }", LINK)
    tab.started()
    tab.until("Message")
    assert version(tab) == NEWER


def test_it_installs_and_takes_an_update_whole_before_opening_a_link(toy_page, site, visit):
    tab = install(toy_page, site, visit)
    files = (file for file in toy_page.rglob("*") if "-language-" not in file.name)
    assert sum(path.endswith((".pack", ".ogg")) for path in site.asked) == len(
        [file for file in files if file.suffix in (".pack", ".ogg")]
    )
    assert not any(path.endswith(("decoder.js", "preview.png")) for path in site.asked)
    about = tab.cdp.send("Page.getAppManifest")
    assert about["errors"] == [] and json.loads(about["data"])["name"] == "Toy <b>& </script>"
    hindrances = tab.cdp.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in hindrances} <= {"in-incognito"}

    pack = publish_a_newer_version(site)
    pack.write_bytes(pack.read_bytes()[::-1])
    tab.page.evaluate(UPDATE)
    site.down = True
    tab.reload()
    assert version(tab) != NEWER

    pack.write_bytes(pack.read_bytes()[::-1])
    site.down, site.asked = False, []
    tab.key("ArrowDown")
    paste_a_link_and_see_the_newer_version_open_it(tab)
    assert not any("python.pack" in path for path in site.asked)


@pytest.mark.full
def test_an_update_waits_for_someone_who_has_begun_and_for_nobody_else(toy_page, site, visit):
    tab = install(toy_page, site, visit)
    tab.reload()
    tab.key("ArrowDown")
    publish_a_newer_version(site)
    tab.page.evaluate(UPDATE)
    tab.until(lambda: "A new version is ready" in tab.notices)
    site.down = True
    tab.reload()
    assert version(tab) == NEWER

    # The browser would join the next search for an update to one that is still failing.
    tab.page.evaluate(f"({UPDATE})().catch(() => {{}})")
    site.host(toy_page, "toy")
    site.down = False
    tab.page.goto("about:blank")
    tab.page.goto(f"{site.url}toy/#{LINK}", wait_until="commit")
    is_the_other = f"!document.querySelector('#release').text.includes('{NEWER}')"
    tab.page.wait_for_function(f"window.python && {is_the_other}", polling=50)
    tab.until("Message")


@pytest.mark.full
def test_with_no_service_worker_a_link_still_gets_the_newer_version(toy_page, site, visit):
    tab = visit(site.host(toy_page, "toy"), script="delete Navigator.prototype.serviceWorker")
    publish_a_newer_version(site)
    paste_a_link_and_see_the_newer_version_open_it(tab)
