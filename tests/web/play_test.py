"""Playing, with keys and a gamepad, in a window of any size."""
import base64

from browser import CTRL, native, wait_for
from case import FIRST_ROOM, FIX_BUTTON, SECOND_ROOM, Case, spans_of

# Chromium has no way to plug in a pad, so this stands in for one.
GAMEPAD = """
    const pad = {id: "Test pad", index: 0, connected: true, mapping: "standard", timestamp: 0,
                 axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
    let pads = [];
    navigator.getGamepads = () => pads;
    window.plugIn = () => {
      pads = [pad];
      dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pad}));
    };
    window.setPad = (stick, ...held) => {
      pad.axes[0] = stick;
      pad.buttons = pad.buttons.map((_, i) => ({pressed: held.includes(i), value: +held.includes(i)}));
      pad.timestamp++;
    };
"""
PAD_A, PAD_TRIGGER, PAD_BACK = 0, 7, 8

# Hears all that is sent to the speakers.
LISTENER = """
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
      const ear = connect.call(this, new AnalyserNode(this.context, {fftSize: 32768}));
      window.loudness = () => {
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return Math.max(...samples);
      };
      return connect.call(this, to);
    };
"""


class Keys(Case):
    def test_a_room_played_with_keys_gives_a_replay_that_verifies_natively(self):
        self.browser.open()
        self.browser.press("Enter")
        self.assertEqual(self.browser.level, FIRST_ROOM)
        self.finish(FIRST_ROOM)
        self.browser.frames(6, 0.25)
        self.assertEqual(self.browser.level, SECOND_ROOM)
        verdict = native("replay", self.browser.download_replay("finished"), "--headless")
        self.assertRegex(verdict, f"verified, .* on {FIRST_ROOM}; it reaches the goal")

    def test_the_game_takes_its_own_keys_and_leaves_the_browsers(self):
        self.browser.before_each_page("""
            window.seen = [];
            for (const type of ["keydown", "keypress"]) addEventListener(type, (e) => seen.push(e), true);""")
        self.browser.open("level=practice")

        def is_taken(code, modifiers=0):
            self.browser.run("seen.length = 0")
            self.browser.key(code, True, modifiers)
            self.browser.key(code, False, modifiers)
            return self.browser.run("return seen.some((event) => event.defaultPrevented)")

        for key in ["Tab"], ["Space"], ["ArrowDown"], ["KeyS", CTRL], ["KeyZ", CTRL]:
            self.assertTrue(is_taken(*key), key)
        for key in ["F5"], ["F12"], ["KeyL", CTRL], ["KeyR", CTRL], ["Digit0", CTRL]:
            self.assertFalse(is_taken(*key), key)

    def test_the_last_item_of_a_menu_does_not_quit(self):
        self.browser.open(f"level={FIRST_ROOM}")
        self.browser.press("Escape", "ArrowUp", "Enter")
        self.assertEqual(self.browser.level, "")
        self.browser.press("Enter")
        self.assertEqual((self.browser.level, self.browser.listens_for), (FIRST_ROOM, "play"))

    def test_a_hidden_tab_pauses(self):
        self.browser.open(f"level={FIRST_ROOM}")
        driver = self.browser.driver
        game = driver.current_window_handle
        driver.switch_to.new_window("tab")
        driver.close()
        driver.switch_to.window(game)
        self.browser.frames()
        self.assertEqual(self.browser.listens_for, "menu")

    def test_a_gamepad_works_the_menus_and_the_cat(self):
        self.browser.before_each_page(GAMEPAD)
        self.browser.open()
        self.browser.run("plugIn()")
        self.browser.frames()
        for state in [0, PAD_A], [0.1], [1, PAD_A, PAD_TRIGGER], [0, PAD_BACK], [0], [0, PAD_BACK]:
            self.browser.run("setPad(...arguments)", *state)
            self.browser.frames(1, 0.1)
        self.assertEqual((self.browser.level, self.browser.listens_for), (FIRST_ROOM, "play"))
        self.assertEqual(spans_of(self.run_so_far())[0][1], {"right", "jump", "bend"})


class Tuner(Case):
    def wait_for_verdict(self, words):
        self.browser.frames_until(lambda: words in self.browser.text("#verdict"))

    def test_a_broken_level_is_found_and_mended_by_a_worker(self):
        self.browser.open(f"level={FIRST_ROOM}&wall.jump_speed=0")
        self.assertFalse(self.browser.run("return crossOriginIsolated"))
        self.browser.press("Tab")
        self.wait_for_verdict("can be beaten")
        self.type_jump_height("1")
        self.wait_for_verdict("No route")
        wait_for(lambda: self.browser.click(self.browser.on_picture(*FIX_BUTTON))
                 or self.browser.message.startswith("Fixed"))
        self.wait_for_verdict("can be beaten")


class Window(Case):
    def test_the_picture_fills_any_window_with_a_pixel_for_each_of_the_screens(self):
        self.browser.open()
        for width, height, density in (1000, 700, 1), (900, 400, 1.5), (400, 700, 2):
            self.browser.resize(width, height, density)
            self.browser.frames()
            stage, canvas = self.browser.box("#stage"), self.browser.box("#canvas")
            self.assertAlmostEqual(canvas["width"], min(width, stage["height"] * 16 / 9), delta=1)
            self.assertAlmostEqual(canvas["height"], canvas["width"] * 9 / 16, delta=1)
            pixels = self.browser.run("return canvas.width")
            self.assertEqual(pixels % 640, 0)
            self.assertGreaterEqual(pixels, canvas["width"] * density)

    def test_the_option_goes_to_full_screen_and_back(self):
        self.browser.open()
        self.browser.press("ArrowUp", "Enter", "ArrowDown", "ArrowDown", "Enter")
        wait_for(lambda: not self.browser.shows("#bar"))
        self.browser.press("Enter")
        wait_for(lambda: self.browser.shows("#bar"))


class RealTime(Case):
    by_hand = False

    def test_the_title_is_drawn_and_a_key_starts_the_sound(self):
        self.browser.before_each_page(LISTENER)
        self.browser.open()
        self.assertEqual(self.browser.run("return loudness()"), 0)
        self.browser.key("ArrowDown", True)
        wait_for(lambda: self.browser.run("return loudness()") > 0.01)
        picture = base64.b64decode(self.browser.send("Page.captureScreenshot")["data"])
        self.assertGreater(len(picture), 15000, "a blank canvas packs far smaller")
