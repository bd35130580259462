"""A page follows the browser's language, downloads only that, and keeps it for offline play."""

import re


def languages_asked_for(site):
    return sorted({path.split("-language-")[1] for path in site.asked if "-language-" in path})


def test_a_page_downloads_only_the_language_in_use_and_plays_offline_in_it(
    toy_page, site, visit, full
):
    tab = visit(site.host(toy_page, "toy"), locale="de-AT")
    assert "Neues Spiel" in tab.status, "the first frame is not in English"
    assert tab.frame.get_attribute("html", "lang") == "de"
    assert tab.frame.text_content("#link button") == "Fertig"
    tab.frame.evaluate("navigator.serviceWorker.ready")
    assert languages_asked_for(site) == ["de.pack"]

    tab.python("cabinet.settings.change('language', 'ru')")
    tab.until(lambda: "Новая игра" in tab.status)
    assert tab.frame.text_content("#link button") == "Готово"
    tab.python("page.tell('Saved in your downloads as {name}', 'a.txt')")
    tab.until(lambda: "Сохранено в загрузках: a.txt" in tab.status)
    assert languages_asked_for(site) == ["de.pack", "ru.pack"]

    if full:
        check_that_it_plays_offline(tab, site)
        check_that_an_update_fetches_the_languages_in_use(tab, site)


def check_that_an_update_fetches_the_languages_in_use(tab, site):
    page = site.folder / "toy"
    site.edit("toy", re.search(r'"version": "(\w+)"', (page / "index.html").read_text())[1], "new")
    for code in ("ru", "pt"):
        pack = next(page.glob(f"*/*-language-{code}.pack"))
        site.edit("toy", pack.name, pack.rename(pack.with_name(f"0-language-{code}.pack")).name)
    site.down = False
    tab.frame.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    tab.until(lambda: "Новая версия" in tab.status)
    assert [path[-7:] for path in site.asked if "/0-language-" in path] == ["ru.pack"]


def check_that_it_plays_offline(tab, site):
    site.down = True
    tab.reload()
    assert "Новая игра" in tab.status
    tab.python("cabinet.settings.change('language', 'fr')")
    tab.until(lambda: "New game" in tab.status)
    tab.key("ArrowDown")
    tab.python("cabinet.settings.change('language', 'ru')")


def test_a_page_that_cannot_download_says_so_in_the_browsers_language(toy_page, site, visit):
    url = site.host(toy_page)
    for pack in site.folder.rglob("*.pack"):
        pack.unlink()
    tab = visit(url, started=False, locale="es-MX")
    tab.frame.wait_for_selector("#trouble:not([hidden])")
    assert "No se pudo descargar el juego" in tab.trouble and "Reintentar" in tab.trouble
