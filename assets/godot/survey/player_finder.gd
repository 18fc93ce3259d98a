class_name HangtimePlayerFinder
## Loads the level and finds its player. If it has none, this tries the scenes that hold the level,
## and then puts the project's player at the level's spawn point.

const MOST_WAIT_SECONDS := 5
const MOST_HOSTS := 4
const READS_INPUT := "\\bInput\\.|func _(unhandled_)?(key_)?input\\b"

var _level: HangtimeLevel
var _setup: HangtimeSetup
var _legend: HangtimeLegend
var _findings: HangtimeFindings
var _line := {}  # the legend's, for the player


func _init(level: HangtimeLevel, legend: HangtimeLegend, findings: HangtimeFindings) -> void:
	_level = level
	_setup = level.setup
	_legend = legend
	_findings = findings
	for line: Dictionary in legend.lines("player"):
		_line = line


func find() -> bool:
	var path: String = _findings.plan.scene
	for line: Dictionary in _legend.lines("scene"):
		path = "res://" + line.text.trim_prefix("res://")
		if not ResourceLoader.exists(path):
			return _legend.fail(line, "the project has no scene " + path)
	if not _loads(path):
		return false
	var found := not _legend.lines("spawn") and await _try(path)
	if not found and _is_3d(path):
		return _findings.fail("this is a 3D scene, and only 2D games can be checked")
	if not found and not _legend.lines("spawn"):
		found = await _try_hosts(path)
	if not found and not _findings.error:
		found = await _try_spawning(path)
	if found:
		return _compiles()
	if _line:
		return _legend.fail_unmatched(_line)
	return _findings.fail(
		(
			"found no player in this scene. In a legend, name it with `player = name:NAME` under "
			+ "[game]; or name the scene that loads this level with `scene = main.tscn`; or have "
			+ "one put in, with `player = scene:FILE` and `spawn = name:MARKER`"
		)
	)


func _loads(path: String) -> bool:
	var scene := load(path) as PackedScene
	if not _compiles():
		return false
	if scene and scene.can_instantiate():
		_level.keep_loaded([path])
		return true
	var logger := HangtimePrints.logger()
	var cause: String = ": " + logger.errors[0].cause if logger and logger.errors else ""
	return _findings.fail("Godot cannot load this scene" + cause, path)


## Godot runs a scene without a script that it cannot compile, which would be another game.
func _compiles() -> bool:
	var logger := HangtimePrints.logger()
	for error: Dictionary in logger.errors if logger else []:
		if error.cause.begins_with("Parse Error") and error.file.begins_with("res://"):
			var cause: String = error.cause.trim_prefix("Parse Error: ")
			return _findings.fail("Godot cannot compile this: " + cause, error.file, error.line)
	for path in HangtimeProject.loaded_files():
		var script := load(path) as GDScript
		if script and script.get_instance_base_type().is_empty():
			return _findings.fail("Godot cannot compile this script", path)
	return true


func _is_3d(path: String) -> bool:
	var scene := (load(path) as PackedScene).instantiate()
	var is_3d := not HangtimeNodes.family(scene, "Node3D").is_empty()
	scene.free()
	return is_3d


func _try_hosts(path: String) -> bool:
	var hosts := HangtimeProject.scenes_holding(path)
	var main := HangtimeSceneKind.main_scene()
	if main and main != path:
		hosts.insert(0, main)
	for host in hosts.slice(0, MOST_HOSTS):
		if load(host) and await _try(host) and _is_running(path):
			const NOTE := "The level has no player of its own, so it is played within %s."
			_findings.assumed.append(NOTE % host.get_file())
			_findings.take("scene", host.trim_prefix("res://"))
			return true
	_findings.assumed.clear()
	_findings.taken.clear()
	_findings.nodes.clear()
	return false


func _is_running(path: String) -> bool:
	return HangtimeNodes.family(HangtimeNodes.tree().root).any(
		func(node: Node) -> bool: return node.scene_file_path == path
	)


func _try_spawning(path: String) -> bool:
	await _start_afresh(path)
	var markers := _spawn_markers()
	var files := HangtimeProject.scenes().filter(_is_player_scene)
	files.sort_custom(func(a: String, b: String) -> bool: return a.length() < b.length())
	if markers.is_empty() or files.is_empty() or files[0] == path:
		return false
	_setup.spawned_scene = files[0]
	_setup.spawn_point = (markers[0] as Node2D).global_position
	var marker := HangtimeLegend.selector_for(markers[0], false)
	if not _loads(files[0]) or not await _try(path):
		return false
	const NOTE := "The level has no player of its own, so %s is put at %s."
	_findings.assumed.append(NOTE % [files[0].get_file(), marker])
	_findings.taken.player = ["scene:" + files[0].get_file()]
	_findings.take("spawn", marker)
	return true


func _spawn_markers() -> Array[Node]:
	for line: Dictionary in _legend.lines("spawn"):
		var chosen := _legend.select(line)
		if chosen.is_empty():
			_legend.fail_unmatched(line)
		return chosen
	if not is_instance_valid(_level.scene):
		return []
	return HangtimeNodes.family(_level.scene, "Node2D").filter(
		func(node: Node) -> bool:
			var rest := HangtimeWords.spaced(node.name)
			const OTHER := "player|level|point|pos|position|marker|location|d"
			var only := HangtimeWords.pattern("^(?:(?:%s|%s) ?)+$" % [HangtimeWords.SPAWN, OTHER])
			return only.search(rest) and HangtimeWords.has(rest, HangtimeWords.SPAWN + "|player")
	)


func _is_player_scene(path: String) -> bool:
	var name := path.get_file().get_basename()
	if _line and _line.selectors[0].kind == "scene":
		return name.matchn(_line.selectors[0].text.get_file().get_basename())
	return HangtimeWords.pattern("^(%s)$" % HangtimeWords.PLAYER).search(name.to_lower()) != null


## Runs a scene until it has a player.
func _try(path: String) -> bool:
	await _start_afresh(path)
	var player := _choose()
	if not player and HangtimeStartButton.find():
		_setup.start_button = HangtimeStartButton.find()
		_setup.wait_ticks = HangtimeLevel.CLICK_TICK + 1
		await _level.restart()
		player = _choose()
	while not player and _setup.wait_ticks < MOST_WAIT_SECONDS * Engine.physics_ticks_per_second:
		for i in 1 + (_setup.wait_ticks >> 3):
			await HangtimeNodes.tree().process_frame
			_setup.wait_ticks += 1
		player = _choose()
	if not player or not is_instance_valid(_level.scene):
		return false
	_setup.player = HangtimeNodes.address(player)
	_setup.body = HangtimeOutlines.bounds(player)
	_setup.body.position -= player.global_position
	_setup.homes = [player.global_position]
	var selector := HangtimeLegend.selector_for(player, false)
	_findings.taken.player = [_line.text if _line else selector]
	_findings.nodes = [{"selector": selector, "count": 1, "acts_as": "player", "seen": ""}]
	_findings.assumed.clear()
	if not _line:
		_findings.assumed.append("The player is %s." % selector)
	return true


func _choose() -> Node2D:
	var candidates := HangtimeNodes.family(HangtimeNodes.tree().root, "Node2D")
	if _line:
		candidates = _legend.select(_line)
	var best: Node2D = candidates[0] if _line and candidates else null
	var best_score := 0
	for node: Node2D in candidates:
		var score := _score(node)
		if score > best_score:
			best = node
			best_score = score
	if _line and best and best is not CollisionObject2D:
		for body: Node2D in HangtimeNodes.family(best, "PhysicsBody2D"):
			return body
	return best


func _score(node: Node2D) -> int:
	var is_body := node is CharacterBody2D or node is RigidBody2D
	if not is_body and (node == _level.scene or not node.get_script()):
		return 0
	var family := HangtimeNodes.family(node)
	var names := HangtimeNodes.names(node)
	if is_body and node.get_parent() != _level.scene and node.get_parent().get_child_count() < 4:
		names += " " + node.get_parent().name
	var is_named := HangtimeWords.has(names, HangtimeWords.PLAYER)
	var reads_input := HangtimeWords.pattern(READS_INPUT).search(HangtimeNodes.code(family)) != null
	if not (is_named or reads_input) or not (is_body or (is_named and reads_input)):
		return 0
	var has_camera := family.any(func(each: Node) -> bool: return each is Camera2D)
	var is_other := HangtimeWords.has(names, HangtimeWords.ENEMY)
	if is_other and not is_named:
		return 0
	return 8 * int(is_body) + 4 * int(reads_input) + 3 * int(is_named) + int(has_camera)


func _start_afresh(path: String) -> void:
	_setup.scene = path
	_setup.player = ""
	_setup.wait_ticks = 1
	_setup.start_button = ""
	await _level.restart()
