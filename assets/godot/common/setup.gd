class_name HangtimeSetup
## What the survey found out about a level, which is all that is needed to play it. A node is given
## by its address, and a variable as "address:name".

var scene := ""  # to run: the level, or a scene that holds it
var spawned_scene := ""  # a player to add, if the level has none
var spawn_point := Vector2.ZERO
var files := PackedStringArray()  # that the game loads
var waits_for_sounds := false
var changes_input_map := false
var allows_shortcuts := false

var player := ""
var body := Rect2()  # from the player's position
var tile_size := 16.0
var wait_ticks := 1  # until the player can move
var taps_accept := false  # meanwhile
var start_button := ""  # to click meanwhile
var buttons: Array[Dictionary] = []  # {name, action, key}
var keys: Array[Dictionary] = []  # see HangtimeKeyFinder

var homes := PackedVector2Array()  # where a dead player comes back
var world := Rect2(-1e9, -1e9, 2e9, 2e9)  # outside which the player is lost
var vitals: Dictionary[String, String] = {}  # a variable, and "dead", "alive", "health" or "won"
var death_signals := PackedStringArray()
var death_signs := PackedStringArray()  # events that in this game mean death
var death_scenes := PackedStringArray()
var hazards := PackedStringArray()  # of the legend
var standing_events := PackedStringArray()  # which are so from the start, and mean nothing

var coins: Array[Dictionary] = []  # {node, name, radius, taken_when}
var goals: Array[Dictionary] = []  # see HangtimeGoal
var all_coins_win := false
var counts_coins := false  # because the goal needs some

var flags := PackedStringArray()  # variables that decide the future
var countdowns := PackedStringArray()  # the same, but only whether they have run out
var items := PackedStringArray()
var doors := PackedStringArray()

var first_line := {}


static func read(path: String) -> HangtimeSetup:
	var setup := HangtimeSetup.new()
	var saved: Dictionary = FileAccess.open(path, FileAccess.READ).get_var()
	for name: String in saved:
		setup.set(name, saved[name])
	return setup


func write(path: String) -> void:
	var saved := {}
	for name in HangtimeNodes.variables(self):
		saved[name] = get(name)
	FileAccess.open(path, FileAccess.WRITE).store_var(saved)
