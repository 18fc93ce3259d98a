"""Holds the exported script, in a real Godot, against Hangtime's own step.

Run it through scripts/test-godot. HANGTIME_SEEDS is the number of random tunings.
"""
import csv
import json
import math
import os
import random
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).parent
ASSETS = HERE.parent.parent / "assets"
FLOOR = [{"x": -20000, "y": 0, "w": 40000, "h": 64}]
MARGIN = 0.1  # px, by which Godot keeps a body clear of the floor
FEEL = """world.gravity=1100 jump.speed=340 jump.release_gravity=3 jump.apex_speed=50
    jump.apex_gravity=0.5 jump.coyote_time=0.1 jump.buffer_time=0.1 jump.corner_correction=5
    jump.platform_carry=1 run.speed=140 run.acceleration=1400 run.braking=1800 run.turning=2600
    run.air_acceleration=1100 run.air_braking=700 run.air_turning=1300 fall.max_speed=340
    fall.fast_gravity=1.5 fall.fast_extra_speed=130 wall.slide_speed=60 wall.jump_speed=300
    wall.jump_push=190 wall.jump_lock_time=0.2 wall.reach=4 """


def hangtime(*arguments, text=None):
    return subprocess.run([os.environ["HANGTIME"], *map(str, arguments)], input=text, text=True,
                          stdout=subprocess.PIPE, check=True).stdout


def options(settings):
    return ["--config", os.devnull] + [f"--set={each}" for each in settings.split()]


def simulate(tuning, spans, *level):
    script = "".join(f"{ticks} {buttons}\n" for ticks, buttons in spans)
    rows = csv.DictReader(hangtime("simulate", *level, "--input", "-", *tuning, text=script)
                          .splitlines())
    return list(rows)[1:]


def frames_of(spans):
    return [buttons.split() for frames, buttons in spans for _ in range(frames)]


def random_tuning(dice):
    def maybe(key, least, most):
        return f"{key}={dice.uniform(least, most):.4g} " if dice.random() < 0.5 else ""

    rate = dice.choice([24, 30, 50, 60, 66.667, 90, 120, 144, 240, dice.randint(20, 1000)])
    jump = dice.choice([
        f"world.gravity={dice.randint(400, 5000)} jump.speed={dice.randint(150, 800)}",
        f"jump.height={dice.randint(16, 200)} jump.time_to_apex={dice.uniform(0.25, 0.8):.3f}"])
    return (maybe("jump.hold_time", 0, 0.2) + maybe("jump.apex_speed", 0, 100)
            + maybe("jump.apex_gravity", 0.3, 1) + maybe("jump.run_bonus", 0, 80)
            + maybe("jump.run_gravity", 0.7, 1.5) + maybe("jump.release_gravity", 1, 6)
            + maybe("jump.release_speed", 0, 300) + maybe("jump.windup_time", 0, 0.1)
            + maybe("fall.gravity_multiplier", 0.7, 4) + maybe("fall.max_speed", 150, 700)
            + maybe("run.speed", 60, 400) + maybe("run.acceleration", 200, 3000)
            + maybe("run.air_acceleration", 200, 3000) + maybe("run.air_braking", 0, 2000)
            + f"{jump} world.tick_rate={rate} world.integrator="
            + dice.choice(["exact", "euler", "semi_implicit"]))


class InGodot(unittest.TestCase):
    def setUp(self):
        self.project = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.exports = 0
        for name in "project.godot", "player.gd":
            shutil.copy(HERE / name, self.project)

    def export(self, tuning):
        self.exports += 1
        hangtime("export", "--to", "godot", "--out", self.project / str(self.exports), *tuning)
        return f"res://{self.exports}/hangtime_body.gd"

    def godot(self, *arguments):
        home = {"XDG_DATA_HOME": str(self.project), "XDG_CONFIG_HOME": str(self.project)}
        ran = subprocess.run([os.environ["GODOT"], "--headless", "--path", self.project, *arguments],
                             env=os.environ | home, text=True, capture_output=True, timeout=900)
        self.assertNotRegex(ran.stderr, "ERROR|WARNING", ran.stderr)
        self.assertEqual(ran.returncode, 0)

    def play(self, cases):
        (self.project / "cases.json").write_text(json.dumps(cases))
        self.godot("--check-only", "-s", cases[0]["file"])
        self.godot("--fixed-fps", "60", "-s", "player.gd")
        return json.loads((self.project / "paths.json").read_text())


class TheJump(InGodot):
    def hold_against_measure(self, name, tunings, rate=60):
        cases = []
        known = [(tuning, json.loads(hangtime("measure", "--json", *tuning)),
                  json.loads(hangtime("config", "--json", *tuning))) for tuning in tunings]
        for tuning, measured, keys in known:
            case = {"file": self.export(tuning), "boxes": FLOOR, "feet": [0, 0], "rate": rate}
            wait = math.ceil((1.5 * measured["air_time"] + 0.5) * rate)
            for run, vx in ("", 0), ("right", keys["run"]["speed"]):
                for spans in [(wait, f"jump {run}")], [(1, f"jump {run}"), (wait, run)]:
                    cases.append(case | {"frames": frames_of(spans), "vx": vx})
        paths = self.play(cases)
        worst = {}
        for i, (tuning, measured, keys) in enumerate(known):
            with self.subTest(tuning=" ".join(tuning).replace("--set=", "")):
                misses = self.compare(tuning, measured, keys, paths[4 * i:4 * i + 4], rate)
                worst = {what: max(miss, worst.get(what, 0)) for what, miss in misses.items()}
        print(f"\n{name}, worst of {len(known)}:",
              ", ".join(f"{what} {miss:.2f}" for what, miss in worst.items()))

    def compare(self, tuning, measured, keys, paths, rate):
        def height(path):
            return -min(y for _, y in path["frames"])

        def distance(path):
            return path["frames"][path["landings"][0]][0] - path["jumps"][0]["x"]

        full, tap, running, running_tap = paths
        self.assertEqual([len(path["jumps"]) for path in paths], [1] * 4)
        self.assertEqual([len(path["landings"]) for path in paths], [1] * 4)
        tick = 1 / min(rate, keys["world"]["tick_rate"])
        stride = keys["run"]["speed"] * tick
        rise = keys["jump"]["speed"] * tick
        misses = {"height (px)": abs(height(full) - measured["jump_height"]),
                  "running height (px)": abs(height(running) - measured["running_jump_height"]),
                  "tap (ticks of rise)": (abs(height(tap) - measured["tap_height"]) - MARGIN) / rise,
                  "distance (ticks of run)":
                      (abs(distance(running) - measured["jump_distance"]) - MARGIN) / stride}
        for what, miss in misses.items():
            self.assertLessEqual(miss, 1, what)

        # Godot's shortest tap is a whole frame, which may be several of the tuning's ticks.
        ticks = math.ceil(keys["world"]["tick_rate"] / rate)
        rows = simulate(tuning + [f"--set=player.start_vx={keys['run']['speed']}"],
                        [(ticks, "jump right"), (int(20 * keys["world"]["tick_rate"]) // 4, "right")])
        start, end = (next(i for i, row in enumerate(rows) if event in row["events"].split())
                      for event in ("jump", "land"))
        longest = (end - start + 1) * keys["run"]["speed"] / keys["world"]["tick_rate"]
        self.assertGreaterEqual(distance(running_tap), measured["tap_distance"] - stride - MARGIN)
        self.assertLessEqual(distance(running_tap), longest + stride + MARGIN)
        return misses

    def shipped(self):
        files = [ASSETS / "tuning.ini", *sorted((ASSETS / "presets").glob("*.ini"))]
        return [["--config", str(file)] for file in files]

    def test_the_shipped_tuning_and_each_preset(self):
        self.hold_against_measure("Shipped", self.shipped())

    def test_in_a_project_with_another_physics_rate(self):
        self.hold_against_measure("Shipped, at 120 frames", self.shipped(), rate=120)

    def test_random_tunings(self):
        seeds = range(int(os.environ.get("HANGTIME_SEEDS", 60)))
        self.hold_against_measure(
            "Random", [options(random_tuning(random.Random(seed))) for seed in seeds])


LEDGE = """
....................
....................
....................
....................
....................
.S..................
####................
####................
####################"""
WALL = """
.........#
.........#
.........#
.........#
.........#
.........#
.........#
.......S.#
##########"""
CORNER = """
..........
..........
..........
##........
..........
..S.......
##########"""
SHELF = """
..........
..........
..........
.---......
..........
..S.......
##########"""


class TheMoves(InGodot):
    """Each is played in both, with the key on and off. The paths must agree, and the key tell."""

    def both_play(self, rows, spans, settings):
        rows = rows.strip().splitlines()
        (self.project / "map.txt").write_text("\n".join(rows) + "\n")
        tuning = options(FEEL + settings)
        ours = simulate(tuning, [(2 * frames, buttons) for frames, buttons in spans],
                        self.project / "map.txt")
        boxes = [{"x": 16 * run.start(), "y": 16 * y, "w": 16 * len(run[0]), "h": 16,
                  "one_way": run[0][0] == "-"}
                 for y, row in enumerate(rows) for run in re.finditer("#+|-+", row)]
        feet = next([16 * row.index("S") + 8, 16 * y + 16]
                    for y, row in enumerate(rows) if "S" in row)
        theirs, = self.play([{"file": self.export(tuning), "boxes": boxes, "feet": feet,
                              "frames": frames_of(spans)}])

        kinds = [1 if "wall_jump" in events else 2 if "air_jump" in events else 0
                 for events in (row["events"].split() for row in ours) if "jump" in events]
        self.assertEqual([jump["kind"] for jump in theirs["jumps"]], kinds)
        self.assertEqual(len(theirs["landings"]), sum("land" in row["events"] for row in ours))
        # A wall or a floor is noticed up to a frame late, so each point may be that far behind.
        points = [(float(row["x"]), float(row["y"])) for row in ours]
        for frame, point in enumerate(theirs["frames"]):
            near = points[max(2 * frame - 1, 0):2 * frame + 4]
            self.assertLess(min(math.dist(point, each) for each in near), 3, f"frame {frame}")
        return theirs["frames"]

    def needs(self, off, rows, spans, on=""):
        paths = self.both_play(rows, spans, on), self.both_play(rows, spans, f"{on} {off}")
        self.assertGreater(max(map(math.dist, *paths)), 10)

    def test_starting_turning_and_stopping(self):
        self.needs("run.braking=300", LEDGE, [(60, "right"), (12, "left"), (30, "")])

    def test_coyote_time(self):
        self.needs("jump.coyote_time=0", LEDGE, [(27, "right"), (50, "right jump")])

    def test_the_jump_buffer(self):
        self.needs("jump.buffer_time=0", WALL, [(35, "jump"), (4, ""), (60, "jump")])

    def test_corner_correction(self):
        self.needs("jump.corner_correction=0", CORNER, [(4, "left"), (10, ""), (50, "jump")])

    def test_an_air_jump(self):
        self.needs("jump.air_jumps=0", WALL, [(18, "jump"), (2, ""), (70, "jump")],
                   on="jump.air_jumps=1")

    def test_a_wall_slide(self):
        self.needs("wall.slide_speed=none", WALL, [(90, "right jump")])

    def test_a_wall_jump(self):
        self.needs("wall.jump_speed=0", WALL,
                   [(22, "right jump"), (2, "right"), (20, "right jump"), (50, "")])

    def test_a_fast_fall(self):
        self.needs("fall.fast_gravity=1 fall.fast_extra_speed=0", WALL,
                   [(20, "jump"), (40, "jump down")], on="fall.fast_gravity=3")

    def test_jumping_up_through_a_one_way_floor_and_dropping_back(self):
        path = self.both_play(SHELF, [(50, "jump"), (5, ""), (2, "down jump"), (40, "")], "")
        self.assertAlmostEqual(path[50][1], 48, delta=MARGIN)
        self.assertAlmostEqual(path[-1][1], 96, delta=MARGIN)

    def alone(self, boxes, spans, settings="", **more):
        case = {"file": self.export(options(FEEL + settings)), "boxes": boxes, "feet": [0, 0]}
        return self.play([case | more | {"frames": frames_of(spans)}])[0]

    def press_down_and_jump(self, floors):
        """On each of some (boxes, scale). Returns the paths."""
        case = {"file": self.export(options(FEEL)), "feet": [0, 0],
                "frames": frames_of([(20, ""), (2, "down jump"), (30, "")])}
        return self.play([case | {"boxes": boxes, "scale": [scale, scale]} for boxes, scale in floors])

    def test_any_one_way_floor_is_dropped_through(self):
        kinds = [{}, {"margin": 4}, {"margin": 8}, {"h": 2}, {"h": 2, "margin": 4}, {"tiles": True},
                 {"tiles": True, "margin": 4}, {"speed": 90}, {"sinking": -60}, {"sinking": 60},
                 {"sinking": -200}, {"sinking": 200}, {"sinking": -120, "speed": -60, "margin": 4}]
        shelf = {"x": -96, "y": 0, "w": 192, "h": 16, "one_way": True}
        wall = {"x": 7.05, "y": -100, "w": 16, "h": 400}
        floors = [([shelf | kind], scale) for kind in kinds for scale in (1, 3, 0.75)]
        floors.append(([shelf, wall], 1))
        for (boxes, scale), path in zip(floors, self.press_down_and_jump(floors)):
            with self.subTest(boxes=boxes, scale=scale):
                self.assertEqual((path["jumps"], path["landings"]), ([], []))
                floor = boxes[0].get("sinking", 0) * len(path["frames"]) / 60
                self.assertGreater(path["frames"][-1][1], floor + 32)

    def test_a_solid_floor_is_jumped_from_however_thin_or_near_its_end(self):
        slab = {"x": -96, "y": 0, "w": 192, "h": 16}
        kinds = [{}, {"h": 1}, {"h": 4}, {"x": 5}, {"x": 6, "h": 1}, {"tiles": True},
                 {"sinking": -200}, {"sinking": 200}, {"sinking": 200, "h": 1}]
        floors = [([slab | kind], scale) for kind in kinds for scale in (1, 3, 0.75)]
        floors.append(([slab | {"w": 100, "one_way": True}, slab | {"x": 4}], 1))
        for (boxes, scale), path in zip(floors, self.press_down_and_jump(floors)):
            with self.subTest(boxes=boxes, scale=scale):
                self.assertEqual(len(path["jumps"]), 1)

    def test_a_scaled_scene_plays_the_same(self):
        wall = {"x": 40, "y": -400, "w": 16, "h": 400}
        scenes = {
            "jump": (FLOOR, [(20, "right"), (60, "right jump")]),
            "wall": (FLOOR + [wall], [(30, "right jump"), (2, "left"), (50, "right jump")]),
            "corner": (FLOOR + [{"x": -36, "y": -56, "w": 32, "h": 16}], [(60, "jump")]),
            "lift": ([{"x": -100, "y": 0, "w": 200, "h": 16, "speed": 64}], [(10, ""), (70, "jump")]),
            "slope": ([{"x": -1000, "y": 6, "w": 2000, "h": 2, "turn": 0.46}], [(60, "right")])}
        file = self.export(options(FEEL))
        for name, (boxes, spans) in scenes.items():
            scales = [[1, 1], [3, 3], [0.5, 0.5]] + ([] if name == "slope" else [[2, 3]])
            plain, *scaled = self.play([{"file": file, "boxes": boxes, "feet": [0, 0], "scale": scale,
                                         "frames": frames_of(spans)} for scale in scales])
            for scale, path in zip(scales[1:], scaled):
                with self.subTest(scene=name, scale=scale):
                    # Godot's margin does not scale, and on a slope it tells in every frame.
                    self.assertLess(max(map(math.dist, plain["frames"], path["frames"])),
                                    3 if name == "slope" else 1)

    def test_a_jump_beside_a_wall_that_leans_over_is_as_high(self):
        plain = self.alone(FLOOR, [(50, "jump")])
        for lean in 0.02, 0.2:
            wall = {"x": 7.1, "y": -100, "w": 16, "h": 200, "turn": -lean}
            path = self.alone(FLOOR + [wall], [(50, "right jump")], feet=[-16 * lean, 0])
            tops = [min(y for _, y in each["frames"]) for each in (plain, path)]
            self.assertAlmostEqual(*tops, delta=1 + 15 * lean)

    def test_a_jump_from_a_moving_platform_comes_down_where_it_began(self):
        deck = [{"x": -100, "y": 0, "w": 200, "h": 16, "speed": 64}]
        ride = self.alone(deck, [(80, "")])["frames"][-1][0]
        for carry, behind in (1, 0), (0, 44):
            path = self.alone(deck, [(10, ""), (70, "jump")], f"jump.platform_carry={carry}")
            self.assertAlmostEqual(ride - path["frames"][-1][0], behind, delta=4)

    def test_a_slope_is_run_up_and_down_at_full_speed_without_leaving_it(self):
        for rise, rate, speed in (0.5, 60, 140), (1, 60, 140), (1, 30, 140), (1, 60, 280):
            slope = [{"x": -1000, "y": 0, "w": 2000, "h": 2, "turn": math.atan(rise)}]
            for way, sign in ("right", 1), ("left", -1):
                with self.subTest(rise=rise, rate=rate, speed=speed, way=way):
                    path = self.alone(slope, [(20, ""), (rate + 20, way)], feet=[0, -4 - 8 * rise],
                                      rate=rate, changes={"run_speed": speed})
                    self.assertEqual([frame for frame in path["landings"] if frame > 20], [])
                    self.assertAlmostEqual(path["frames"][-1][0] - path["frames"][-1 - rate][0],
                                           sign * speed, delta=4)

    def test_a_slope_that_is_too_steep_stops_the_run_until_the_limit_is_raised(self):
        hill = FLOOR + [{"x": -460, "y": 0, "w": 1000, "h": 2, "turn": -math.atan(1.5)}]
        for limit, least, most in (1, -1, 1), (2, 100, 200):
            path = self.alone(hill, [(60, "right")], "run.acceleration=instant",
                              changes={"run_max_slope": limit})
            self.assertTrue(least < -min(y for _, y in path["frames"]) < most, path["frames"])

    def test_a_wall_is_slid_down_when_the_floor_goes(self):
        boxes = FLOOR + [{"x": 20, "y": -100, "w": 16, "h": 1000}]
        frames = self.alone(boxes, [(30, "right"), (90, "right dig")])["frames"]
        self.assertAlmostEqual(frames[-1][1] - frames[-61][1], 60, delta=1)

    def test_a_jump_goes_on_after_time_has_stood_still(self):
        plain = self.alone(FLOOR, [(60, "jump right")])["frames"]
        held = self.alone(FLOOR, [(10, "jump right"), (3, "jump right freeze"), (50, "jump right")])
        self.assertLess(math.dist(held["frames"][-1], plain[-1]), MARGIN)

    def test_a_throw_overrules_the_arrows_and_instant_braking(self):
        instant = "run.braking=instant run.air_braking=instant"
        for vy in 0, -300:
            path = self.alone(FLOOR, [(15, "left")], instant, vx=400, vy=vy, thrown_for=0.25)
            self.assertAlmostEqual(path["frames"][-1][0], 100, delta=1)

    def test_a_velocity_that_is_set_on_hearing_of_a_jump_is_taken_up(self):
        path = self.alone(FLOOR, [(80, "jump")], boost=1.5)
        self.assertAlmostEqual(-min(y for _, y in path["frames"]), 510 ** 2 / 2200, delta=2)

    def test_a_velocity_that_the_game_sets_is_taken_up(self):
        path = self.alone(FLOOR, [(80, "")], vy=-440)
        self.assertAlmostEqual(-min(y for _, y in path["frames"]), 440 ** 2 / 2200, delta=1)


if __name__ == "__main__":
    unittest.main()
