"""Playing on a phone."""
import itertools

from browser import Browser, wait_for
from case import FIRST_ROOM, Case, settings_of, spans_of

PORTRAIT, LANDSCAPE = (360, 640), (640, 330)

# Places in the picture.
PLAY_ITEM, LESSONS_ITEM = (508, 154), (508, 226)
HEIGHT_SLIDER, HEIGHT_NUMBER = (470, 51), (610, 38)


def overlap(a, b):
    return min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1 and \
        min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


class Touch(Case):
    def take_browser(self):
        """After a touch with several fingers, Chromium's emulation passes none to a later page."""
        browser = Browser(super().take_browser().server)
        self.addCleanup(browser.close)
        return browser

    def start(self, size, fragment=""):
        self.browser.resize(*size, phone=True)
        self.browser.open(fragment)

    def tap(self, name):
        self.browser.tap(self.browser.within(f"[data-press={name}]"))

    def test_several_fingers_play_at_once_whatever_the_keys_are(self):
        self.start(PORTRAIT)
        self.browser.run("localStorage['hangtime/options.ini'] = arguments[0]",
                         "[save]\nversion = 1\n[keys]\nright = 5 0\njump = 6 0\n[end]\nwhole = yes\n")
        self.browser.reload()
        self.assertEqual(self.browser.message, "")
        self.browser.tap(self.browser.on_picture(*PLAY_ITEM))
        self.assertEqual(self.browser.level, FIRST_ROOM)
        right, left, down, jump, bend = (self.browser.within(f"[data-button={name}]")
                                         for name in ("right", "left", "down", "jump", "bend"))
        for kind, *fingers in (("touchStart", right), ("touchStart", right, jump),
                               ("touchStart", right, jump, bend), ("touchMove", left, jump, bend),
                               ("touchEnd",), ("touchStart", down), ("touchEnd",)):
            self.browser.touch(kind, *fingers)
            self.browser.frames(1, 0.1)
        self.assertEqual([buttons for _, buttons in spans_of(self.run_so_far())],
                         [{"right"}, {"right", "jump"}, {"right", "jump", "bend"}, {"left", "jump", "bend"},
                          set(), {"down"}, set()])
        self.tap("pause")
        self.assertEqual(self.browser.listens_for, "play")
        self.tap("restart")
        self.tap("pause")
        self.assertEqual(self.browser.listens_for, "menu")
        self.assertEqual(spans_of(self.run_so_far()), [])

    def test_the_tuner_is_dragged_nudged_and_typed_in(self):
        self.start(LANDSCAPE, f"level={FIRST_ROOM}")
        self.tap("tuner")
        self.assertEqual(self.browser.listens_for, "tuner")

        def jump_speed():
            self.tap("restart")
            speed = float(settings_of(self.run_so_far())["jump.speed"])
            if self.browser.listens_for == "menu":
                self.tap("pause")
            return speed

        x, y = HEIGHT_SLIDER
        self.browser.tap(self.browser.on_picture(x, y))
        tapped = jump_speed()
        self.browser.touch("touchStart", self.browser.on_picture(x, y))
        self.browser.touch("touchMove", self.browser.on_picture(x + 100, y))
        self.browser.touch("touchEnd")
        self.browser.frames()
        dragged = jump_speed()
        self.assertGreater(dragged, tapped)
        self.tap("more")
        self.assertGreater(jump_speed(), dragged)

        self.browser.tap(self.browser.on_picture(*HEIGHT_NUMBER))
        self.assertTrue(self.browser.shows("#typing"))
        self.browser.send("Input.insertText", text="0.5")
        self.browser.tap(self.browser.within("#typing [value=ok]"))
        wait_for(lambda: not self.browser.shows("#typing"))
        self.browser.frames_until(lambda: self.browser.listens_for == "tuner")
        self.assertLess(jump_speed(), tapped)

    def test_a_double_tap_on_back_leaves_one_menu_and_cannot_land_on_restart(self):
        self.start(PORTRAIT, f"level={FIRST_ROOM}")
        in_play = self.browser.box("[data-press=pause]")
        self.tap("pause")
        self.assertEqual(self.browser.listens_for, "menu")
        self.assertEqual(self.browser.box("[data-press=pause]")["width"], in_play["width"])
        # All are made at one moment. The first keeps them apart from the tap that paused.
        self.browser.run("""
            const taps = ["next", "pause", "pause"].map((name) => [name, new PointerEvent("pointerdown")]);
            for (const [name, tap] of taps) {
              document.querySelector(`[data-press=${name}]`).dispatchEvent(tap);
            }""")
        self.browser.frames()
        self.assertEqual(self.browser.listens_for, "play")

    def test_a_lesson_opens(self):
        self.start(LANDSCAPE)
        self.browser.tap(self.browser.on_picture(*LESSONS_ITEM))
        self.browser.tap(self.browser.within("[data-button=jump]"))
        self.assertRegex(self.browser.level, "^lessons/")

    def test_no_control_hides_another_or_the_picture(self):
        self.start(PORTRAIT, f"level={FIRST_ROOM}")
        self.tap("tuner")
        for width, height in PORTRAIT, LANDSCAPE, (932, 430), (820, 1180):
            self.browser.resize(width, height, phone=True)
            self.browser.frames()
            boxes = {name: self.browser.box(name) for name in (
                "#canvas", "#arrows", "#actions", "#dials", "#show-files", "#full-screen",
                "[data-press=pause]", "[data-press=restart]", "[data-press=tuner]")}
            for name, box in boxes.items():
                self.assertTrue(0 <= box["left"] < box["right"] <= width + 1, (name, width))
                self.assertTrue(0 <= box["top"] < box["bottom"] <= height + 1, (name, width))
            for a, b in itertools.combinations(boxes, 2):
                self.assertFalse(overlap(boxes[a], boxes[b]), (a, b, width))
