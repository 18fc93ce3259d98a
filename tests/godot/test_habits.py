"""Plays small games that are written in the many ways that people write them, tick by tick.

Run it through scripts/test-godot.
"""
import unittest

from support import ProjectTest, files_of, hold, node, reset, scene

SETTINGS = """config_version=5
[application]
config/name="Habits"
config/use_custom_user_dir=true
config/custom_user_dir_name="habits"
run/main_scene="res://main_menu.tscn"
[autoload]
Game="*res://game.tscn"
[input]
izquierda={"deadzone": 0.5, "events": [Object(InputEventKey,"physical_keycode":74)]}
derecha={"deadzone": 0.5, "events": [Object(InputEventKey,"physical_keycode":76)]}
saltar={"deadzone": 0.5, "events": [Object(InputEventMouseButton,"button_index":1)]}
otra_vez={"deadzone": 0.5, "events": [Object(InputEventKey,"physical_keycode":79)]}
interact={"deadzone": 0.5, "events": [Object(InputEventKey,"physical_keycode":69)]}
[physics]
common/physics_ticks_per_second=50
2d/default_gravity=900
"""


def on_touch(*lines):
    return ("extends Area2D\nfunc _ready():\n\tbody_entered.connect(touched)\nfunc touched(body):\n"
            "\tif body is not CharacterBody2D: return\n" + "".join(f"\t{line}\n" for line in lines))


def change_to(name):
    return f'get_tree().change_scene_to_file.call_deferred("res://{name}.tscn")'


def mover(direction, jumps, more=""):
    return f"""extends CharacterBody2D
signal died
var health := 1
var wants_jump := false
func _physics_process(delta):
\tvelocity = Vector2(({direction}) * 200, velocity.y + 900 * delta)
\tif is_on_floor() and {jumps}: velocity.y = -300
\tmove_and_slide()
{more}"""


PLAYERS = {
    "plain": mover('Input.get_axis("ui_left", "ui_right")', 'Input.is_action_just_pressed("ui_accept")'),
    "raw_keys": mover("int(Input.is_key_pressed(KEY_D)) - int(Input.is_physical_key_pressed(KEY_A))",
                      "Input.is_key_pressed(KEY_SPACE)"),
    "events": mover('Input.get_vector("izquierda", "derecha", "ui_up", "ui_down").x', "wants_jump",
                    'func _unhandled_input(event):\n\twants_jump = event.is_action_pressed("saltar")\n'
                    '\tif event.is_action_pressed("otra_vez"): get_tree().reload_current_scene()\n'),
}
DEATHS = {  # each leaves the player free to run on to the goal
    "health": ["body.health -= 1"],
    "signal": ["body.died.emit()"],
    "screen": ['get_node("../Words").text = "GAME OVER"'],
    "slowed": ["Engine.time_scale = 0.9", "await get_tree().create_timer(2).timeout",
               "get_tree().reload_current_scene()"],
    "sent_home": ["body.position = Vector2(24, 160)"],
    "freed": ["body.queue_free()"],
}
NO_WINS = {  # the name of an area, and what it does
    "unnamed_defeat": ("Area2D", [change_to("page")]),
    "checkpoint": ("Flag", ["Game.respawn = position"]),
    "spikes_to_menu": ("Spikes", [change_to("main_menu")]),
    "level_2": ("Area2D", [change_to("level_1")]),
    "locked": ("Goal", ["if Game.enemies_left == 0: " + change_to("level_9")]),
}
WINS = {
    "by_signal": ("Area2D", ["Game.level_completed.emit(true)"]),
    "by_text": ("Chest", ['get_node("../Words").text = "You win!"']),
    "by_print": ("Area2D", ['print("Level complete")']),
    "by_quitting": ("Finish", ["get_tree().quit()"]),
    "by_a_manager": ("Door", ["Game.next_level()"]),
    "to_menu": ("Exit", [change_to("main_menu")]),
    "unnamed": ("Area2D", [change_to("main_menu")]),
    "by_name": ("Goal", ["pass"]),
    "after_a_sound": ("Portal", ["Game.get_node('Sound').play()", "await Game.get_node('Sound').finished",
                                 change_to("level_9")]),
}
GROUND = node("Ground", "StaticBody2D", shape=(-200, 160, 900, 200))
WALL = (-8, -200, 8, 0)


def player(script="plain", more=""):
    return node("Player", "CharacterBody2D", script, (24, 160), (-6, -16, 6, 0), more=more)


def area(name, script, x):
    return node(name, "Area2D", script, (x, 160), WALL)


def level(*things, script="plain"):
    return scene(GROUND, player(script), node("Words", "Label"), *things)


FILES = {
    "project.godot": SETTINGS,
    "game.gd": """extends Node
signal level_completed(won)
var respawn := Vector2.ZERO
var enemies_left := 1
var pushes := []
@onready var level_name = get_tree().current_scene.name
func _ready():
\t%Sound.stream = AudioStreamWAV.new()
\t%Sound.stream.data = PackedByteArray(range(22050))
func next_level():
\tget_tree().reload_current_scene.call_deferred()
func _on_timer_timeout():
\tpushes.append(1)
""",
    "game.tscn": scene(node("Sound", "AudioStreamPlayer", more="unique_name_in_owner = true"),
                       node("Timer", "Timer", more="wait_time = 0.3\nautostart = true"),
                       '[connection signal="timeout" from="Timer" to="." method="_on_timer_timeout"]\n',
                       root='[node name="Game" type="Node"]\nscript = ExtResource("game.gd")\n'),
    "main_menu.tscn": scene(node("Play", "Node", more='metadata/opens = "res://forest.tscn"')),
    "level_1.tscn": level(),
    "level_9.tscn": level(),
    "page.tscn": scene(node("Words", "Label", more='text = "You died"')),
    "onward.gd": on_touch(change_to("level_9")),
    **{f"{name}.gd": code for name, code in PLAYERS.items()},
    **{f"{name}.tscn": level(script=name) for name in PLAYERS},
    **{f"{name}.gd": on_touch(*lines) for name, lines in DEATHS.items()},
    **{f"{name}.tscn": level(area("Thing", name, 120), area("Goal", "onward", 160)) for name in DEATHS},
    **{f"{name}.gd": on_touch(*lines) for name, (_, lines) in {**NO_WINS, **WINS}.items()},
    **{f"{name}.tscn": level(area(what, name, 120)) for name, (what, _) in {**NO_WINS, **WINS}.items()},

    "to_cave.gd": on_touch(change_to("cave")),
    "to_forest.gd": on_touch(change_to("forest")),
    "forest.tscn": level(area("Door", "to_cave", 56)),
    "cave.tscn": level(area("Door", "to_forest", 300), node("Coin", "Node2D"),
                       node("Area", "Area2D", "take", (60, 160), WALL, "Coin")),
    "pit.tscn": level(node("Area2D", "Area2D", "unnamed", (120, 160), (-40, -4, 40, 4))),
    "last.tscn": level(area("Door", "to_menu", 120), area("Door2", "to_forest", -40),
                       node("Key", "Area2D", "vanish", (60, 160), WALL)),
    "vanish.gd": on_touch("queue_free()"),
    "unused.tscn": level(node("Win", "Area2D", "legs", (120, 160), WALL),
                         '[connection signal="body_entered" from="Win" to="Win" method="deleted"]\n'),
    "on_press.gd": 'extends Area2D\nfunc _process(_delta):\n\tif Input.is_action_just_pressed("interact") '
                   f'and get_overlapping_bodies().size() > 1: {change_to("level_9")}\n',
    "on_press.tscn": level(node("Door", "Area2D", "on_press", (120, 160), (-16, -32, 16, 8))),
    "gem.gd": on_touch("queue_free()", "if get_parent().get_child_count() == 1: "
                       "Game.level_completed.emit(true)"),
    "gems.tscn": level(node("Gems", "Node2D"), *(node(f"Area{x}", "Area2D", "gem", (x, 160), WALL, "Gems")
                                                 for x in (80, 120, 160))),
    "take.gd": on_touch("get_parent().queue_free()"),
    "coin.tscn": scene(area("Inner", "take", 0), area("Outer", "take", 0)),
    "boots.tscn": scene(area("Inner", "take", 0)),
    "pickups.tscn": level(*(f'[node name="{name}" parent="." instance=ExtResource("{name}.tscn")]\n'
                            f"position = Vector2({x}, 0)\n" for name, x in [("coin", 80), ("boots", 120)])),
    "lever.gd": on_touch('get_node("../Bars/Shape").set_deferred("disabled", true)'),
    "lever.tscn": level(area("Lever", "lever", -40), node("Bars", "StaticBody2D", at=(120, 160), shape=WALL),
                        area("Goal", "onward", 160)),
    "sleeper.gd": "extends Area2D\nfunc _physics_process(_delta):\n"
                  "\tif has_overlapping_bodies(): get_tree().reload_current_scene()\n",
    "sleeper.tscn": level(node("Thing", "Area2D", "sleeper", (120, 150), WALL),
                          node("Waker", "VisibleOnScreenEnabler2D", parent="Thing")),

    "player.tscn": scene(node("Shape", "CollisionPolygon2D",
                              more="polygon = PackedVector2Array(-6, -16, 6, -16, 6, 0, -6, 0)"),
                         root='[node name="Player" type="CharacterBody2D"]\n'
                              'script = ExtResource("plain.gd")\n'),
    "marker_only.tscn": scene(GROUND, node("SpawnPoint", "Marker2D", at=(50, 160))),
    "hosted.tscn": scene(GROUND),
    "host.tscn": scene('[node name="Hosted" parent="." instance=ExtResource("hosted.tscn")]\n', player()),
    "form.gd": """extends Button
func _ready():
\tget_tree().paused = true
\tpressed.connect(func(): get_tree().paused = false)
""",
    "form.tscn": level(node("Button", "Button", "form", more='text = "Start"')),
    "empty.tscn": scene(GROUND),
    "solid.tscn": scene(root='[node name="Level" type="Node3D"]\n'),

    # All that this does to outlive its scene moves the player.
    "untidy.gd": """extends CharacterBody2D
static var lives_lived := 0
var stats = preload("res://stats.tres")
var dice := RandomNumberGenerator.new()
var born := Time.get_ticks_msec()
func _ready():
\tlives_lived += 1
\tstats.boost += 1
\trandomize()
\tdice.randomize()
\tfor path in ["user://save", "res://save"]:
\t\tposition.x += 7 * int(FileAccess.file_exists(path))
\t\tFileAccess.open(path, FileAccess.WRITE)
\tposition.x += lives_lived + stats.boost + int(Game.level_name == "Level")
\tget_tree().create_timer(1.5).timeout.connect(func(): Engine.time_scale *= 0.5)
\tget_tree().create_tween().tween_property(Game, "respawn", Vector2(9, 9), 3)
func _physics_process(delta):
\tvelocity.x = Input.get_axis("ui_left", "ui_right") * 100 + randf() + dice.randf() + Game.pushes.size()
\tvelocity.x += Game.respawn.x + (Time.get_ticks_msec() - born) / 100.0 + Engine.get_physics_frames() % 7
\tvelocity.y += 900 * delta
\tmove_and_slide()
""",
    "untidy.tscn": level(node("Ball", "RigidBody2D", at=(60, 100), shape=(-8, -8, 8, 8)), script="untidy"),

    "stats.gd": "extends Resource\n@export var boost := 0\n@export var drift := 1.0\n"
                "@export var lift := 2.0\nvar double_lift := lift * 2\n",
    "stats.tres": '[gd_resource type="Resource" format=3]\n'
                  '[ext_resource type="Script" path="res://stats.gd" id="1"]\n'
                  '[resource]\nscript = ExtResource("1")\ndrift = 3.0\n',
    "base.gd": "class_name Base extends CharacterBody2D\nconst HEIGHT := 40.0\nconst POP := HEIGHT * 5\n",
    "legs.gd": "extends Node\nvar stride = 10\nfunc pace():\n\treturn stride + Base.POP / 10\n",
    "tuned.gd": """extends Base
@export var speed := 50.0
@export var stats: Resource
var coyote_timer := 0.0
var gravity = ProjectSettings.get_setting("physics/2d/default_gravity")
@onready var top_speed := speed * 2
func _physics_process(delta):
\tcoyote_timer += delta
\tvelocity.x = Input.get_axis("ui_left", "ui_right") * (top_speed + $Legs.pace() + stats.drift)
\tvelocity.y += gravity * delta
\tif is_on_floor() and Input.is_action_pressed("ui_accept"):
\t\tvelocity.y = -POP - stats.double_lift
\t\tvelocity.y -= 11
\tmove_and_slide()
""",
    "tuned.tscn": scene(GROUND, player("tuned", 'speed = 60.0\nstats = ExtResource("stats.tres")'),
                        node("Legs", "Node", "legs", parent="Player")),
}


class Habits(ProjectTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.write(FILES)

    def run_right(self, name, ticks=110):
        first, reports = self.play(f"{name}.tscn", reset(), hold(ticks, "right"))
        return first, reports[-1]

    def test_buttons_are_found_and_seen_however_the_game_asks(self):
        for name in PLAYERS:
            with self.subTest(name):
                first, reports = self.play(f"{name}.tscn", reset(), hold(10, "right"), hold(5, "jump"))
                self.assertEqual(first["buttons"][:3], ["left", "right", "jump"])
                self.assertNotIn("otra_vez", first["buttons"])
                self.assertEqual(first["tick_rate"], 50)
                self.assertAlmostEqual(reports[10]["x"], 24 + 10 * 200 / 50, 2)
                self.assertEqual((reports[10]["state"], reports[-1]["state"]), ("ground", "air"))

    def test_a_death_is_a_death_although_the_goal_is_just_behind_it(self):
        for name in DEATHS:
            with self.subTest(name):
                first, last = self.run_right(name)
                self.assertEqual((first["goal"][0], last["state"]), (160, "dead"))

    def test_a_defeat_a_checkpoint_or_a_way_back_is_no_goal(self):
        for name in [*NO_WINS, "unused", "pit"]:
            with self.subTest(name):
                first, last = self.run_right(name)
                self.assertEqual(first["goal"], "none")
                self.assertNotEqual(last["state"], "won")

    def test_a_win_is_seen_in_each_of_its_forms(self):
        for name in WINS:
            with self.subTest(name):
                first, reports = self.play(f"{name}.tscn", reset(), hold(24, "right"), hold(40))
                self.assertEqual((first["goal"][0], reports[15]["state"], reports[-1]["state"]),
                                 (120, "ground", "won"))

    def test_a_door_beside_the_spawn_is_the_goal(self):
        self.assertIn("The goal is name:Door: the level is won when the scene changes to cave.tscn there.",
                      self.inspect("forest.tscn")["assumed"])

    def test_coins_are_not_enough_while_an_exit_is_unchecked(self):
        report = self.hangtime("check", "cave.tscn", "--format", "github", "--threads", 1, status=1)
        self.assertIn("no_goal, 1 of 1 coin ", report)
        self.assertRegex(report, "::warning file=cave.tscn.*name:Door looks like an exit.*`goal = name:Door`")
        self.assertIn("1 of 1 cannot pass by coins alone", report)
        self.put("hangtime-legend.ini", "[legend]\ngoal = none\n")
        self.assertIn("  legend: hangtime-legend.ini\n", self.hangtime("check", "cave.tscn", "--threads", 1))

    def test_a_draft_offers_what_was_not_taken(self):
        draft = self.hangtime("inspect", "last.tscn", "--draft")
        self.assertIn("# The goal is name:Door2:", draft)
        self.assertIn("changes to main_menu.tscn\n# goal = name:Door\n", draft)
        self.assertIn("\n# coin = name:Key\n", draft)

    def test_a_door_may_need_a_button(self):
        _, reports = self.play("on_press.tscn", reset(), hold(24, "right"), hold(20), hold(5, "interact"))
        self.assertEqual((reports[44]["state"], reports[-1]["state"]), ("ground", "won"))

    def test_coins_may_be_the_goal(self):
        first, reports = self.play("gems.tscn", reset(), hold(40, "right"))
        self.assertEqual((first["goal"], reports[-1]["state"]), ("all:coin", "won"))
        self.assertEqual([name for report in reports for name in report.get("got", [])], list(first["coins"]))

    def test_a_coin_counts_once_and_an_odd_pickup_is_an_item(self):
        first, reports = self.play("pickups.tscn", reset(), hold(40, "right"))
        self.assertEqual([report["got"] for report in reports if "got" in report], [list(first["coins"])])
        self.assertEqual(list(first["coins"]), ["coin"])
        self.assertEqual([report["key"] == reports[0]["key"] for report in reports[16::20]], [True, False])

    def test_the_key_changes_with_a_lever_and_with_nothing_else(self):
        first, reports = self.play("lever.tscn", reset(), hold(20, "left", "jump"), hold(60, "right"))
        self.assertEqual(len({report["key"] for report in reports}), 2)
        self.assertEqual(reports[-1]["state"], "won")
        self.assertEqual([shape["kind"] for shape in first["shapes"]], ["solid", "moving"])

    def test_an_enemy_wakes_on_screen_although_nothing_is_drawn(self):
        self.assertEqual(self.run_right("sleeper")[1]["state"], "dead")

    def test_a_fall_out_of_the_world_is_a_death(self):
        _, reports = self.play("plain.tscn", reset(), hold(120, "left"))
        self.assertEqual(reports[-1]["state"], "dead")

    def test_a_level_gets_its_player_from_a_marker_a_host_or_a_start_button(self):
        for name, start in [("marker_only", 50), ("hosted", 24), ("form", 24)]:
            with self.subTest(name):
                self.assertAlmostEqual(self.run_right(name, 10)[1]["x"], start + 40, 2)
        self.assertIn("found no player", self.hangtime("check", "empty.tscn", status=2))
        self.assertIn("3D scene", self.hangtime("check", "solid.tscn", status=2))

    def test_a_legend_names_what_was_not_taken(self):
        legend = self.scratch / "legend.ini"
        for name, text, state in [("level_2", "goal = name:Area2D", "won"),
                                  ("to_menu", "goal = scene_change", "won"),
                                  ("spikes_to_menu", "goal = scene_change", "dead"),
                                  ("pit", "goal = scene_change", "dead"),
                                  ("by_name", "hazard = class:Area2D + name:Go*\ngoal = none", "dead"),
                                  ("by_signal", "goal = signal:Game.level_completed", "won"),
                                  ("unnamed_defeat", "goal = scene_change", "dead")]:
            with self.subTest(text):
                legend.write_text(f"[legend]\n{text}\n")
                _, reports = self.play(f"{name}.tscn", reset(), hold(40, "right"), legend=legend)
                self.assertEqual(reports[-1]["state"], state)

    def test_a_reset_equals_a_fresh_process_and_nothing_is_written(self):
        before = files_of(self.project)
        route = reset() + hold(100, "right")
        _, reports = self.play("untidy.tscn", route, reset(), hold(30, "left"), route, route)
        self.assertAlmostEqual(reports[0]["x"], 24 + 3, delta=0.5)
        self.assertEqual(reports[132:233], reports[:101])
        self.assertEqual(reports[233:], reports[:101])
        self.assertEqual(self.play("untidy.tscn", route)[1], reports[:101])
        self.assertEqual((files_of(self.project), files_of(self.home)), (before, {}))

    def test_setting_keys_gives_the_same_game_as_editing_their_lines(self):
        values = {"speed": 71.5, "HEIGHT": 52.25, "boost": 2, "drift": 9.0, "lift": 12.0, "stride": 33,
                  "velocity_y_line_13": 25.0, "gravity": 700.0}
        route = hold(3) + hold(30, "right", "jump")
        first, reports = self.play("tuned.tscn", reset(), route, reset(**values), route, reset(), route)
        shipped, changed, restored = reports[:34], reports[34:68], reports[68:]
        self.assertEqual(set(first["keys"]), set(values))
        self.assertNotEqual(changed, shipped)
        self.assertEqual(restored, shipped)
        for name, key in first["keys"].items():
            lines = (self.project / key["file"]).read_text().split("\n")
            lines[key["line"] - 1] = f"{lines[key['line'] - 1].rpartition('=')[0]}={values[name]}"
            self.put(key["file"], "\n".join(lines))
        self.assertEqual(self.play("tuned.tscn", reset(), route)[1], changed)


if __name__ == "__main__":
    unittest.main()
