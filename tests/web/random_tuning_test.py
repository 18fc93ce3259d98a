"""Two tabs are tuned, saved and reloaded at random. What Save stores is what was on screen, and nothing
is lost or offered back stale. tests/game/random_tuning_test.c does the same natively, at more length."""
import os
import random

from case import FIRST_ROOM
from tabs import TabsCase

SEED = int(os.environ.get("HANGTIME_SEED", "1"))
STEPS = 60


class RandomTuning(TabsCase):
    def look(self):
        """Notes whether the file in the tuner has unsaved changes."""
        name, values = self.shown()
        self.saved.setdefault(name, values)  # a shipped file or the link, as it is first seen
        self.unsaved[self.tab][name] = values
        for files in self.unsaved.values():
            for each in [each for each in files if files[each] == self.saved[each]]:
                del files[each]
        return name, values

    def change(self):
        self.type_jump_height(str(self.dice.randrange(2, 10)))

    def undo(self):
        self.browser.press_with_ctrl("KeyZ")

    def pick_preset(self):
        self.browser.press("KeyO")

    def flip_and_back(self):
        before = self.shown()
        self.browser.press("KeyF")
        name, values = self.shown()
        self.assertIn(values, (self.saved.setdefault(name, values), self.unsaved[self.tab].get(name)))
        self.browser.press("KeyF")
        self.assertEqual(self.shown(), before)

    def follow_link(self):
        self.browser.run("location.hash = ''")
        self.browser.run("location.hash = arguments[0]", f"level={FIRST_ROOM}&jump.speed=400")
        self.browser.frames_until(lambda: self.browser.listens_for == "play")
        self.browser.press("Tab")
        self.assertEqual(self.shown()[1]["jump.speed"], "400")

    def press_save(self):
        old_name, values = self.shown()
        stored = self.stored_tunings()
        self.save()
        name, after = self.shown()
        self.assertEqual(after, values)
        if values != self.saved.get(name):
            stored[name] = values
        self.assertEqual(self.stored_tunings(), stored)
        self.assertEqual(self.browser.run("return location.hash"), "")

        self.unsaved[self.tab].pop(old_name, None)
        changes = dict(values.items() - self.saved.get(name, values).items())
        for files in self.unsaved.values():
            files.get(name, {}).update(changes)
        self.saved[name] = self.last_saved = values

    def reload(self):
        linked = self.browser.run("return location.hash")
        self.browser.open() if linked else self.browser.reload()
        left = self.unsaved[self.tab]
        self.assertEqual(self.enter_tuner(), bool(left))
        name, values = self.shown()
        self.assertEqual(values, left.get(name) if left else self.last_saved)

    def switch_tab(self):
        self.tab = next(tab for tab in self.unsaved if tab != self.tab)
        self.go_to(self.tab)

    def test_what_save_stores_was_on_screen_and_nothing_is_lost_or_offered_back_stale(self):
        self.dice = random.Random(SEED)
        self.saved, self.unsaved = {}, {}
        for take_tab in lambda: self.first_tab, self.new_tab:
            self.tab = take_tab()
            self.unsaved[self.tab] = {}
            self.browser.open()
            self.enter_tuner()
        self.last_saved = self.look()[1]
        weights = {self.change: 6, self.wait: 3, self.undo: 2, self.flip_and_back: 1, self.pick_preset: 1,
                   self.follow_link: 1, self.press_save: 4, self.reload: 3, self.switch_tab: 2}
        done = []
        for action in self.dice.choices(list(weights), list(weights.values()), k=STEPS):
            done.append(action.__name__)
            try:
                action()
                self.look()
            except AssertionError as error:
                raise AssertionError(f"seed {SEED}, after {' '.join(done)}") from error
