"""Phones and a TV in a real Chromium, beside the real touchscreen.

Playwright has a thread of its own. The test's thread is the Table's, and keeps it going meanwhile.
"""

import atexit
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, wraps
from pathlib import Path

import kivy
from playwright.sync_api import expect, sync_playwright

from companion.engine.step import Setup
from companion.files import convert
from companion.games import rules_of

PHONE = {"viewport": {"width": 390, "height": 750}, "is_mobile": True, "has_touch": True}
TV = {"viewport": {"width": 1280, "height": 720}, "has_touch": True}
PATIENCE_MS = 20_000
PAUSE_MS = 400
"""Between two taps of an unhurried player, on the page's own clock."""

_NEEDLESS = (
    "MediaRouter,OptimizationHints,Translate,HttpsUpgrades,PaintHolding,"
    # Each of a window's unseen toolbars would cost more than the page in it.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
)
_FLAGS = [
    f"--disable-features={_NEEDLESS}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""

_thread = ThreadPoolExecutor(1, "playwright")


@cache
def _chromium():
    """One for the whole run. Its only font is Roboto, which is Android's and comes with Kivy."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "Chromium is not installed: run scripts/system-packages.sh"
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    fonts = f"<dir>{kivy.kivy_data_dir}/fonts</dir><cachedir>{folder}</cachedir>"
    (folder / "fonts.conf").write_text(f"<fontconfig>{fonts}</fontconfig>")
    environment = {**os.environ, "FONTCONFIG_FILE": str(folder / "fonts.conf")}
    expect.set_options(timeout=PATIENCE_MS)
    chromium = sync_playwright().start().chromium
    return chromium.launch(executable_path=program, args=_FLAGS, env=environment)


def start(player, game, names, **options):
    rules = rules_of(game)
    player.shell.start(Setup(rules, tuple(names), convert(options, rules.options)))
    player.wait(0.4)


def in_browser(method):
    """It runs on Playwright's thread, which alone may use a page."""

    @wraps(method)
    def run(self, *arguments, **more):
        future = _thread.submit(method, self, *arguments, **more)
        while wait([future], 0.004).not_done:
            self.site.turn()
        return future.result()

    return run


class Browser:
    """The pages that are open on one site. Each has a storage of its own, as each phone does."""

    def __init__(self, site):
        self.site, self.pages = site, []

    @in_browser
    def open(self, address=None, language="en", device=PHONE):
        context = _chromium().new_context(locale=language, **device)
        context.set_default_timeout(PATIENCE_MS)
        context.clock.install()
        self.pages.append(page := Page(self, context.new_page()))
        page.tab.goto(address or self.site.link)
        return page

    def phone(self, name, language="en"):
        """Scan the code, and tap this name."""
        page = self.open(language=language)
        page.tap(name)
        page.shows(".bar .badge", name)
        return page

    def tv(self, language="en"):
        return self.open(f"{self.site.address}/tv#{self.site.code}", language, TV)

    def phones(self, names):
        return [self.phone(name) for name in names]

    @in_browser
    def close(self):
        for page in self.pages:
            page.tab.context.close()
        errors = [error for page in self.pages for error in page.errors]
        self.pages = []
        assert not errors, errors


class Page:
    """Touches one page, and reads it. Whatever it expects, it waits for."""

    def __init__(self, browser, tab):
        self._browser, self.tab, self.errors = browser, tab, []
        tab.on("pageerror", self.errors.append)
        tab.on("console", self._note)

    @property
    def site(self):
        return self._browser.site

    def _note(self, message):
        if any(sign in message.text for sign in ("Security Policy", "status of 404")):
            self.errors.append((message.text, message.location))

    @in_browser
    def do(self, use):
        """Anything else, with Playwright's own page."""
        return use(self.tab)

    @in_browser
    def tap(self, *names):
        """A button by its name, with or without its note. A pair names its group too."""
        for name in names:
            scope = self.tab.locator("body > :not([inert])")
            if isinstance(name, tuple):
                group, name = name
                scope = scope.get_by_role("group", name=group, exact=True)
            labelled = self.tab.get_by_text(name, exact=True)
            found = scope.locator("button").filter(has=labelled)
            for role in ("button", "switch"):
                found = found.or_(scope.get_by_role(role, name=name, exact=True))
            found.first.wait_for()
            if "settling" in (found.first.get_attribute("class") or ""):
                self.tab.clock.run_for(PAUSE_MS)
            found.first.tap()

    def type(self, keys):
        self.tap(*keys.replace("-", "−"))

    @in_browser
    def touch_grid(self, *points):
        """In squares from A1's top left corner: a tap at one point, or a stroke through several."""
        grid = self.tab.locator(".grid").first
        grid.scroll_into_view_if_needed()
        corner = grid.locator(".cell").first.bounding_box()
        side = corner["width"] / 0.94
        spots = [{"x": corner["x"] + x * side, "y": corner["y"] + y * side} for x, y in points]
        glass = self.tab.context.new_cdp_session(self.tab)
        events = [("touchStart", spots[:1]), *(("touchMove", [each]) for each in spots[1:])]
        for kind, touches in (*events, ("touchEnd", [])):
            glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        glass.detach()

    def sees(self, text):
        self.shows("body > *", text)

    @in_browser
    def shows(self, selector, text=""):
        expect(self.tab.locator(selector).filter(has_text=text).first).to_be_visible()

    @in_browser
    def lacks(self, selector, text=""):
        expect(self.tab.locator(selector).filter(has_text=text)).to_have_count(0)

    @in_browser
    def catch_up(self, revision):
        self.tab.locator(f".page[data-revision='{revision}']").wait_for()

    @in_browser
    def text(self):
        return self.tab.locator("body").inner_text().replace("\u00a0", " ")

    @in_browser
    def wait(self, seconds):
        self.tab.clock.run_for(round(1000 * seconds))

    @in_browser
    def sleep(self, is_asleep=True):
        """Headless Chromium never hides a page, so this tells the page what a phone would."""
        self.tab.evaluate(_SET_HIDDEN, is_asleep)

    @in_browser
    def reload(self):
        self.tab.reload()

    @in_browser
    def picture(self, path):
        self.tab.screenshot(path=path, animations="disabled")
        return path
