"""What is kept from one visit to the next."""
from browser import wait_for
from case import FIRST_ROOM, FIXTURES, SECOND_ROOM, Case, settings_of
from tabs import TabsCase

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

    def test_progress_and_options_of_an_earlier_release_are_kept_whole(self):
        progress = (FIXTURES / "v1/progress.ini").read_text()
        options = (FIXTURES / "v2/options.ini").read_text()
        self.browser.open()
        self.browser.run("Object.assign(localStorage, arguments[0])",
                         {"hangtime/progress.ini": progress, "hangtime/options.ini": options})
        self.browser.reload()
        self.browser.press(*TO_OPTIONS, "ArrowLeft")
        written = self.browser.stored["hangtime/options.ini"]
        changed = {"music = 20", "full_screen = 1"}  # a page may not start in full screen
        self.assertEqual(set(options.splitlines()) - set(written.splitlines()), changed)

        self.browser.run("localStorage.removeItem('hangtime/options.ini')")  # it rebinds the keys
        self.browser.open(f"level={FIRST_ROOM}")
        self.finish(FIRST_ROOM)
        written = self.browser.stored["hangtime/progress.ini"]
        self.assertIn(FIRST_ROOM, written)
        self.assertLessEqual(set(progress.splitlines()), set(written.splitlines()))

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
        self.browser.fill_storage()
        self.assert_plays_on_and_says("storage is full")


class Tabs(TabsCase):
    def test_two_tabs_keep_each_others_progress(self):
        self.browser.open()
        second_tab = self.new_tab()
        self.browser.open(f"level={SECOND_ROOM}")
        self.finish(SECOND_ROOM)
        self.close_tab(second_tab)
        wait_for(lambda: "hangtime/progress.ini" in self.browser.stored)
        self.browser.press("Enter")
        self.finish(FIRST_ROOM)
        for room in FIRST_ROOM, SECOND_ROOM:
            self.assertIn(room, self.browser.stored["hangtime/progress.ini"])
