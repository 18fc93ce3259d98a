"""What the browser's tests share: one Chromium, wiped before each test, and ways to play in it."""
import atexit
import functools
import pathlib
import re
import tempfile
import unittest

from browser import HAND_CRANK, ROOT, Browser, Server, native

FIRST_ROOM = "rooms/1-1-moon-step"
SECOND_ROOM = "rooms/1-2-low-branches"
FIXTURES = ROOT / "tests/fixtures"
KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "up": "ArrowUp", "down": "ArrowDown", "jump": "Space",
        "bend": "ShiftLeft"}

# Places in the picture.
SHARE_BUTTON, DOWNLOAD_BUTTON, FIX_BUTTON = (532, 338), (600, 338), (100, 68)


@functools.cache
def shared_browser():
    browser = Browser(Server())
    atexit.register(browser.close)
    return browser


def spans_of(replay):
    """Its inputs, as (ticks, buttons)."""
    lines = re.findall(r"^(\d+)(.*)$", replay.read_text(), re.MULTILINE)
    return [(int(ticks), set(buttons.split()) & set(KEYS)) for ticks, buttons in lines]


def settings_of(replay):
    return dict(re.findall(r"^set (.*)=(.*)$", replay.read_text(), re.MULTILINE))


def play(browser, spans, tick_rate=120):
    """Presses real keys for so many ticks each, from the start of a run."""
    browser.frames(1, 0.5 / tick_rate)  # so that no rounding can move a tick to another frame
    held = set()
    for ticks, buttons in spans + [(0, set())]:
        for button in held ^ buttons:
            browser.key(KEYS[button], button in buttons)
        held = buttons
        for start in range(0, ticks, 24):
            browser.frames(1, min(ticks - start, 24) / tick_rate)


class Case(unittest.TestCase):
    by_hand = True  # whether frames come only when the test asks

    def take_browser(self):
        return shared_browser()

    def setUp(self):
        self.browser = self.take_browser()
        self.browser.server.missing = None
        self.browser.forget_everything()
        if self.by_hand:
            self.browser.before_each_page(HAND_CRANK)
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def tearDown(self):
        site = self.browser.server.site
        self.assertEqual([url for url in self.browser.requests()
                          if not url.startswith((site, "blob:" + self.browser.server.origin, "data:"))], [])
        self.assertEqual(self.browser.faults(), [])

    def route(self, level):
        """A replay that the native program makes."""
        folder = tempfile.mkdtemp(dir=self.folder)
        native("check", level, "--save", folder)
        return next(pathlib.Path(folder).rglob("*.replay"))

    def finish(self, level):
        """Plays the level that is open to its goal."""
        self.browser.press("KeyR")
        play(self.browser, spans_of(self.route(level)))

    def message_after(self, act):
        before = self.browser.message
        act()
        self.browser.frames_until(lambda: self.browser.message not in (before, ""), seconds=0)
        return self.browser.message

    def drop(self, *paths):
        """Returns what the game says of them."""
        return self.message_after(lambda: self.browser.drop(*paths))

    def run_so_far(self):
        return self.browser.download_replay("so-far")

    def type_jump_height(self, keys):
        """In the tuner, where that slider has the focus at first."""
        self.browser.press(*(f"Digit{digit}" for digit in keys), "Enter")
