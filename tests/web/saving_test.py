"""The tuner's Save and its drafts, across reloads and tabs."""
from case import FIRST_ROOM, FIXTURES
from tabs import TabsCase

LINK = f"level={FIRST_ROOM}&jump.speed=400"


class Saving(TabsCase):
    def tune(self, *heights, fragment=""):
        self.browser.open(fragment)
        self.assertFalse(self.enter_tuner())
        for height in heights:
            self.type_jump_height(height)
            self.wait()
        return self.shown()[1]

    def assert_reload_gives(self, values, offered):
        self.browser.reload()
        self.assertEqual(self.enter_tuner(), offered)
        self.assertEqual(self.shown()[1], values)

    def test_a_draft_that_was_written_twice_goes_when_it_is_saved(self):
        values = self.tune("5", "4")
        self.save()
        self.assert_reload_gives(values, offered=False)

    def test_a_link_is_kept_as_it_came_or_with_a_change(self):
        for heights in [], ["5"]:
            values = self.tune(*heights, fragment=LINK)
            self.save()
            self.assert_reload_gives(values, offered=False)

    def test_a_change_to_a_link_is_offered_when_the_link_is_reloaded(self):
        self.assert_reload_gives(self.tune("5", fragment=LINK), offered=True)

    def test_a_draft_is_offered_to_another_tab_only_once_its_own_has_closed(self):
        second_tab = self.new_tab()
        values = self.tune("5")
        self.browser.driver.switch_to.window(self.first_tab)
        self.tune()
        self.close_tab(second_tab)
        self.assert_reload_gives(values, offered=True)

    def test_a_save_with_storage_full_fails_and_can_be_tried_again(self):
        self.tune()
        self.browser.fill_storage()
        self.type_jump_height("5")
        values = self.shown()[1]
        self.save()
        self.assertIn("The tuning was not saved", self.browser.message)
        self.assertIn("No space left", self.browser.message)
        self.assertEqual(self.stored_tunings(), {})
        self.browser.run("localStorage.clear()")
        self.save()
        self.assert_reload_gives(values, offered=False)

    def test_a_link_plays_with_storage_full(self):
        self.browser.open()
        self.browser.fill_storage()
        self.assertEqual(self.tune(fragment=LINK)["jump.speed"], "400")

    def test_the_stored_link_and_draft_of_an_earlier_release_open_whole(self):
        draft = (FIXTURES / "v2/draft.ini").read_text()
        self.browser.open()
        self.browser.run("Object.assign(localStorage, arguments[0])", {
            "hangtime/links/shared-0a1b2c.ini": "[run]\nspeed = 99\n",
            "hangtime/drafts/42-1.ini": draft.replace("/games/my%20game/tun\nfile = ing",
                                                      "/this-browser/links/shared-0a1b2c")})
        self.assert_reload_gives({"run.speed": "99", "jump.height": "48", "jump.time_to_apex": "0.35"},
                                 offered=True)
