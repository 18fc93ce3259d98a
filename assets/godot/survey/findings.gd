class_name HangtimeFindings
## What the survey has to tell the user: an error, or what it took and what else there is.

var plan: Dictionary
var error := {}  # {file, line, cause}
var tick_rate := 0
var assumed := PackedStringArray()
var taken := {}  # for each of the legend's words, what a legend would say to the same effect
var not_taken: Array[Dictionary] = []  # {word, value, seen}: lines that a legend might have
var unchecked_exits: Array[Dictionary] = []  # {selector, seen}, of a level with no goal
var nodes: Array[Dictionary] = []  # {selector, count, acts_as, seen}
var actions: Array[Dictionary] = []  # {name, keys, acts_as}
var signals := PackedStringArray()
var keys := {}
var goal_point := Vector2.INF


func _init(survey_plan: Dictionary) -> void:
	plan = survey_plan


## Returns false. The file is the level's, unless one is given.
func fail(cause: String, file := "", line := 0) -> bool:
	if error.is_empty():
		error = {"file": path_for_user(file) if file else plan.name, "line": line, "cause": cause}
	return false


func path_for_user(path: String) -> String:
	if not path.begins_with("res://"):
		return path
	return plan.shown_folder + path.trim_prefix("res://").get_slice("::", 0)


func take(word: String, value: String) -> void:
	if value not in taken.get_or_add(word, []):
		taken[word].append(value)


func offer(word: String, value: String, seen: String) -> void:
	var is_it := func(line: Dictionary) -> bool: return line.word == word and line.value == value
	if value not in taken.get(word, []) and not not_taken.any(is_it):
		not_taken.append({"word": word, "value": value, "seen": seen})


func first_line(setup: HangtimeSetup, shapes: Array[Dictionary]) -> Dictionary:
	var line := {
		"version": 1,
		"buttons": setup.buttons.map(func(button: Dictionary) -> String: return button.name),
		"tick_rate": tick_rate,
		"tile_size": setup.tile_size,
		"size": [setup.body.size.x, setup.body.size.y],
		"keys": keys,
		"coins": {},
		"assumed": assumed,
		"shapes": shapes,
	}
	for coin in setup.coins:
		line.coins[coin.name] = [coin.at.x, coin.at.y]
	if setup.all_coins_win:
		line.goal = "all:coin"
	elif setup.goals.is_empty():
		line.goal = "none"
	elif goal_point.is_finite():
		line.goal = [goal_point.x, goal_point.y]
	return line


func write() -> void:
	var all := {"stamp": plan.stamp, "tick_rate": tick_rate}
	if error:
		all.error = error
	const NAMES := "assumed unchecked_exits taken not_taken nodes actions signals keys"
	for name in NAMES.split(" "):
		all[name] = get(name)
	FileAccess.open(plan.findings, FileAccess.WRITE).store_string(JSON.stringify(all, "", false))
