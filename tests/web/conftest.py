import pytest

from tests.support.browser import SMALL, STEPPED_FRAMES, Site, Tab, chromium
from tests.support.pages import built, write_toy

# Chromium keeps only the last --disable-features, so this repeats those of Playwright that count.
UNWANTED_FEATURES = (
    # Each new window would spend a second of CPU on loading its address bar's hidden pop-ups.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
CHEAPER = (
    # No page lives long enough to repay optimising its WebAssembly.
    "--js-flags=--liftoff-only",
    # WebGL is as before, but the window around it is not drawn through a simulated GPU.
    "--disable-gpu-compositing",
    f"--disable-features={UNWANTED_FEATURES}",
)


@pytest.fixture(scope="session")
def arcade_page(tmp_path_factory):
    """The picker with the bundled games. It is a second build, so only `full` tests use it."""
    return built(tmp_path_factory, "all")


@pytest.fixture(scope="session")
def toy_page(tmp_path_factory):
    return built(tmp_path_factory, "toy", write_toy)


@pytest.fixture(scope="module")
def browser():
    with chromium(*CHEAPER) as browser:
        yield browser


@pytest.fixture
def site(tmp_path):
    """An empty web server. `host` puts pages on it."""
    (tmp_path / "site").mkdir()
    with Site(tmp_path / "site") as site:
        yield site


@pytest.fixture
def visit(browser):
    """Opens a tab. Those of one test share a profile, which has the first one's options."""
    contexts, tabs = [], []

    def visit(url, started=True, script=None, **options):
        if not contexts:
            contexts.append(browser.new_context(**SMALL | options))
            contexts[0].add_init_script(STEPPED_FRAMES)
        if script:
            contexts[0].add_init_script(script)
        tabs.append(Tab(contexts[0], url, started))
        return tabs[-1]

    yield visit
    for context in contexts:
        context.close()
    assert [error for tab in tabs for error in tab.errors] == []
