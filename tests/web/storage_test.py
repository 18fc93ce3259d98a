"""What is kept from one visit to the next."""
from browser import HAND_CRANK, wait_for
from case import FIRST_ROOM, SECOND_ROOM, Case, settings_of

TO_OPTIONS = "ArrowUp", "Enter"


class Storage(Case):
    def jump_speed(self):
        """By which a new run is played. It leaves the game paused."""
        self.browser.press("KeyR")
        return settings_of(self.run_so_far())["jump.speed"]

    def test_progress_options_and_tuning_survive_a_reload_at_once(self):
        self.browser.open()
        self.browser.press(*TO_OPTIONS, "ArrowLeft", "Escape")
        options = self.browser.stored["hangtime/options.ini"]
        self.browser.reload()
        self.browser.press(*TO_OPTIONS, "ArrowLeft", "ArrowRight", "Escape", "ArrowDown", "Enter")
        self.assertEqual(self.browser.stored["hangtime/options.ini"], options)

        self.finish(FIRST_ROOM)
        self.browser.reload()
        self.browser.press("Enter", "Tab")
        self.assertEqual(self.browser.level, SECOND_ROOM)

        self.type_jump_height("6")
        self.browser.press_with_ctrl("KeyS")
        tuned = self.jump_speed()
        self.browser.reload()
        self.browser.press("Enter")
        self.assertEqual(self.jump_speed(), tuned)
        self.assertNotEqual(tuned, settings_of(self.route(FIRST_ROOM))["jump.speed"])

    def test_an_unsaved_tuning_is_offered_after_a_reload_at_once(self):
        self.browser.open()
        self.browser.press("Enter", "Tab")
        self.type_jump_height("6")
        self.browser.reload()
        self.browser.press("Enter")
        self.assertEqual(self.browser.listens_for, "tuner")
        self.assertNotEqual(self.jump_speed(), settings_of(self.route(FIRST_ROOM))["jump.speed"])

    def test_a_preset_survives_a_reload(self):
        self.browser.open()
        self.browser.press("Enter", "Tab", "KeyO")
        self.type_jump_height("6")
        self.browser.press_with_ctrl("KeyS")
        self.browser.press("KeyA", "Enter")
        self.assertIn("hangtime/presets/a.ini", self.browser.stored)
        self.browser.reload()
        self.browser.press("Enter", "Tab", "KeyO", "KeyO")
        self.type_jump_height("7")
        self.browser.press_with_ctrl("KeyS")
        self.browser.press("KeyA", "Enter")
        self.assertIn("a preset of that name already", self.browser.message)

    def test_two_tabs_keep_each_others_progress(self):
        driver = self.browser.driver
        self.browser.open()
        first = driver.current_window_handle
        driver.switch_to.new_window("tab")
        try:
            self.browser.send("Page.addScriptToEvaluateOnNewDocument", source=HAND_CRANK)
            self.browser.open(f"level={SECOND_ROOM}")
            self.finish(SECOND_ROOM)
        finally:
            driver.close()
            driver.switch_to.window(first)
        wait_for(lambda: "hangtime/progress.ini" in self.browser.stored)
        self.browser.press("Enter")
        self.finish(FIRST_ROOM)
        for room in FIRST_ROOM, SECOND_ROOM:
            self.assertIn(room, self.browser.stored["hangtime/progress.ini"])

    def assert_plays_on_and_says(self, words):
        self.browser.press("Enter")
        self.finish(FIRST_ROOM)
        self.browser.frames(6, 0.25)
        self.assertEqual(self.browser.level, SECOND_ROOM)
        self.assertTrue(self.browser.shows("#notice"))
        self.assertIn(words, self.browser.text("#notice"))

    def test_refused_storage(self):
        self.browser.before_each_page("""Object.defineProperty(window, "localStorage",
            {get() { throw new DOMException("Access is denied", "SecurityError"); }})""")
        self.browser.open()
        self.assert_plays_on_and_says("refuses storage")

    def test_full_storage(self):
        self.browser.open()
        self.browser.run("""for (let size = 1 << 23; size > 0; size >>= 1) {
            try { localStorage.setItem(size, "x".repeat(size)); } catch {} }""")
        self.assert_plays_on_and_says("storage is full")
