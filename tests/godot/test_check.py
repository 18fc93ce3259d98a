"""Checks the game in games/dash as its author would. Run it through scripts/test-godot."""
import hashlib
import json
import os
import platform
import shlex
import shutil
import subprocess
import unittest
import zipfile

from support import HERE, ProjectTest, files_of

ENOUGH_TO_FAIL = ["--max-nodes", 6000]


class DashGame(ProjectTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        shutil.copytree(HERE / "games/dash", cls.project, dirs_exist_ok=True)

    def assert_beatable(self, level):
        report = self.check(level)
        self.assertEqual(report["verdict"], "beatable")
        return " ".join(report["assumed"])

    def test_a_gap_takes_the_dash_and_its_timer(self):
        self.assert_beatable("levels/1_gap.tscn")
        self.check("levels/1_gap.tscn", "--set", "DashTimer.wait_time=0.02", *ENOUGH_TO_FAIL, status=1)

    def test_a_door_stays_shut_without_its_key(self):
        self.assertIn("needs an item", self.assert_beatable("levels/3_key.tscn"))
        self.edit("levels/3_key.tscn", "Vector2(16, 128)", "Vector2(16, 0)")
        self.check("levels/3_key.tscn", *ENOUGH_TO_FAIL, status=1)

    def test_a_lift_is_ridden(self):
        self.assert_beatable("levels/4_lift.tscn")

    def test_an_enemy_is_jumped_and_its_game_over_is_no_win(self):
        self.assert_beatable("levels/5_enemy.tscn")
        self.check("levels/5_enemy.tscn", "--set", "JUMP_VELOCITY=-50", *ENOUGH_TO_FAIL, status=1)

    def test_a_pause_at_the_start_is_skipped(self):
        self.assertIn("first 2.0 s", self.assert_beatable("levels/6_pause.tscn"))

    def test_a_score_neither_comes_from_the_users_save_nor_goes_to_it(self):
        save = self.home / ".local/share/godot/app_userdata/Dash/score.save"
        save.parent.mkdir(parents=True)
        save.write_text("99")
        before = files_of(self.project), files_of(self.home)
        self.assertIn("needs coins", self.assert_beatable("levels/7_score.tscn"))
        self.assertEqual((files_of(self.project), files_of(self.home)), before)

        # With one coin in reach, only a score that outlived a restart would open the door.
        self.edit("levels/7_score.tscn", "Vector2(72, 124)", "Vector2(72, 0)")
        self.check("levels/7_score.tscn", *ENOUGH_TO_FAIL, status=1)

    def test_a_lower_jump_names_the_level_the_place_and_the_value_that_mends_it(self):
        self.edit("player.gd", "JUMP_VELOCITY = -300.0", "JUMP_VELOCITY = -250.0")
        report = self.hangtime("check", "levels/2_ledge.tscn", "levels/6_pause.tscn", "--explain", "--json",
                               "--threads", 1, "--max-nodes", 20000, status=1)
        ledge, flat = json.loads(report)["levels"]
        self.assertEqual(flat["verdict"], "beatable")
        self.assertNotEqual(ledge["verdict"], "beatable")
        self.assertEqual(ledge["blocked"]["to_tile"][1], 7)  # the top of the ledge
        fix = next(fix for fix in ledge["fixes"] if fix["key"] == "JUMP_VELOCITY")
        self.assertEqual((fix["file"], fix["line"]), ("player.gd", 4))
        self.assertTrue(-300 <= fix["value"] < -250)
        self.edit("player.gd", "-250.0", str(float(fix["value"])))
        self.assert_beatable("levels/2_ledge.tscn")

    def test_a_saved_route_is_confirmed_and_shown_in_the_window(self):
        routes = self.scratch / "routes"
        self.check("levels/5_enemy.tscn", "--save", routes)
        self.assertIn("verified", self.hangtime("replay", routes / "5_enemy.replay", "--headless"))

        # The game itself tells that the window's play got through the door.
        proof = self.scratch / "shown"
        self.edit("door.gd", "\t\tawait", '\t\tif DisplayServer.get_name() != "headless":\n'
                  f'\t\t\tDirAccess.make_dir_absolute("{proof}")\n\t\tawait')
        subprocess.run(["xvfb-run", "--auto-servernum", os.environ["HANGTIME"], "replay",
                        routes / "5_enemy.replay"], env=self.environment, check=True)
        self.assertTrue(proof.exists())

    def test_a_drafted_legend_changes_nothing(self):
        legend = self.scratch / "draft.ini"
        self.hangtime("inspect", "levels/7_score.tscn", "--draft", "--out", legend)
        self.assertIn("coin    = scene:coin.tscn\n", legend.read_text())
        plain = self.inspect("levels/7_score.tscn")
        drafted = self.inspect("levels/7_score.tscn", "--legend", legend)
        self.assertEqual((drafted["taken"], drafted["nodes"]), (plain["taken"], plain["nodes"]))

    def test_the_action_installs_godot_and_annotates_a_scene(self):
        # The release is a script of our own, which runs the Godot that is here.
        action = HERE.parent.parent / ".github/actions/check"
        release = self.scratch / "releases/4.6-stable"
        release.mkdir(parents=True)
        name = f"Godot_v4.6-stable_linux.{platform.machine().replace('aarch64', 'arm64')}"
        with zipfile.ZipFile(release / f"{name}.zip", "w") as archive:
            archive.writestr(name, f'#!/bin/sh\nexec {shlex.quote(os.environ["GODOT"])} "$@"\n')
        checksum = hashlib.sha512((release / f"{name}.zip").read_bytes()).hexdigest()
        variables = self.scratch / "variables"

        def install(version, listed):
            (release / "SHA512-SUMS.txt").write_text(f"{listed}  {name}.zip\n")
            return subprocess.run([action / "install-godot", self.scratch / "godot"], capture_output=True,
                                  env={**self.environment, "GODOT_RELEASES": release.parent.as_uri(),
                                       "GODOT_VERSION": version, "GITHUB_ENV": str(variables)},
                                  text=True, check=False).stdout

        self.assertIn("must be a version of Godot 4", install("3.6", checksum))
        self.assertIn("Cannot download", install("4.99", checksum))
        self.assertIn("does not have the checksum", install("4.6", "0" * 128))
        self.assertFalse(variables.exists())
        self.assertEqual(install("4.6.0", checksum), "")
        inputs = {"GODOT": variables.read_text().strip().partition("=")[2], "LEVELS": "levels/2_*.tscn",
                  "MAX_SECONDS": "60", "OPTIONS": "--set SPEED=1 --max-nodes 1000"}
        run = subprocess.run([action / "check", os.environ["HANGTIME"]], env={**self.environment, **inputs},
                             cwd=self.project, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 1, run.stderr)
        self.assertIn("::error file=levels/2_ledge.tscn", run.stdout)

    def test_mistakes_are_named_with_their_file_and_line(self):
        level = "levels/2_ledge.tscn"
        for text, cause in [("[legend]\ngoal = name:Dor", "name:Dor matches nothing in 2_ledge.tscn"),
                            ("[game]\njump = leap", "the project has no input action 'leap'")]:
            self.put("hangtime-legend.ini", text)
            self.assertIn(f"hangtime-legend.ini:2: {cause}", self.hangtime("check", level, status=2))
        self.put("hangtime-legend.ini", "")
        self.edit("door.gd", "Score.coins", "coins")
        self.assertRegex(self.hangtime("check", level, status=2), '^door.gd:8: .*"coins" not declared')


if __name__ == "__main__":
    unittest.main()
