class_name HangtimeProbe
## Finds out what things do by putting the player on them. It is no play of the level, and nothing
## here is ever taken as a route.

const START_TICKS := 2  # for the last of a countdown
const STOP_TICKS := 4  # at each thing on the way
const PRESS_TICKS := 3
const SCREEN_TICKS := 4
const SECONDS := 3.5
const GOAL_SECONDS := 7.0
const SECONDS_AFTER_PICKUP := 0.3


class Result:
	var first_ticks: Dictionary[String, int] = {}  # of each event, in the order that they came
	var last_ticks: Dictionary[String, int] = {}
	var counts: Dictionary[String, int] = {}
	var on_the_way := PackedStringArray()  # events before the last thing was reached
	var vanished_tick := -1
	var needed_buttons := false  # to vanish
	var landing := Vector2.INF  # where the game moved the player to

	func has(event: String) -> bool:
		return first_ticks.has(event)

	func scene() -> String:
		for event in first_ticks:
			if event.begins_with("scene:"):
				return event.trim_prefix("scene:")
		return ""

	func is_deadly() -> bool:
		return says_dead() or Array(HangtimeReferee.FATAL).any(has)

	## And not by way of something that it sets off.
	func is_sudden() -> bool:
		return first_ticks.values().any(func(tick: int) -> bool: return tick <= STOP_TICKS * 2)

	func says_dead() -> bool:
		return first_ticks.keys().any(func(each: String) -> bool: return each.begins_with("dead:"))

	func is_defeat(setup: HangtimeSetup) -> bool:
		return HangtimeSceneKind.of(scene(), setup) == HangtimeSceneKind.DEFEAT

	func summary() -> String:
		var parts := PackedStringArray(["it vanishes"] if vanished_tick >= 0 else [])
		for event in first_ticks:
			if event != "left":
				parts.append(HangtimeProbe.described(event))
		return "; ".join(parts.slice(0, 4))


var after_start: Callable  # either may be unset
var after_each_stop: Callable

var _level: HangtimeLevel
var _tree := HangtimeNodes.tree()
var _events: HangtimeEvents
var _result: Result
var _tick: int
var _is_over: bool


func _init(level: HangtimeLevel) -> void:
	_level = level


static func described(event: String) -> String:
	const PLAIN := {
		"reload": "the level starts again",
		"quit": "the game quits",
		"paused": "the game pauses",
		"slowed": "time slows",
		"gone": "the player is removed",
		"respawned": "the player is sent back",
		"teleported": "the player is moved",
		"hurt": "the player is hurt",
		"frozen": "the player is stopped",
		"no_collision": "the player stops colliding",
	}
	var detail := event.substr(event.find(":") + 1)
	match event.get_slice(":", 0):
		"scene":
			return "the scene changes to " + detail.get_file()
		"signal":
			return "the signal %s is emitted" % signal_name(detail)
		"won":
			return "the game says so by " + detail
		"dead":
			return "the player dies, by " + detail
	return PLAIN.get(event, event)


## As a legend has it.
static func signal_name(id: String) -> String:
	return "%s.%s" % [id.get_slice(":", 0).get_file(), HangtimeVariable.name_in(id)]


## Restarts, visits the stops, and stays at the target. With no target it goes back to the start.
func touch(stops: Array[HangtimeThing], target: HangtimeThing, seconds := 0.0) -> Result:
	await _begin(stops + ([target] if target else []))
	var start := _events.position
	var nodes := stops.map(func(stop: HangtimeThing) -> Node: return HangtimeNodes.at(stop.sensor))
	var whole: Variant = HangtimeNodes.at(target.node) if target else null
	var sensor: Variant = HangtimeNodes.at(target.sensor) if target else null
	for i in stops.size():
		await _stop_at(nodes[i], stops[i])
	if target:
		_result.on_the_way = _result.first_ticks.keys()
		_result.first_ticks.clear()
		_result.counts.clear()
	_tick = 0
	if target:
		await _stay_at(whole, sensor, target)
	else:
		_put(start)
		await _wait(seconds)
	return _result


## Restarts, and drops the player from a point.
func drop(point: Vector2, seconds: float) -> Result:
	await _begin([])
	_put(point)
	await _wait(seconds)
	return _result


func _begin(things: Array) -> void:
	await _level.restart()
	for tick in START_TICKS:
		await _tree.process_frame
	_result = Result.new()
	_tick = 0
	_is_over = false
	_events = HangtimeEvents.new(_level)
	_events.watches_all = true
	HangtimePrints.report_to(_events)
	var nodes := things.map(func(thing: HangtimeThing) -> Node: return HangtimeNodes.at(thing.node))
	_isolate(nodes)
	var sources := signal_sources(_level)
	if nodes and nodes[-1]:
		sources.append_array(HangtimeNodes.family(nodes[-1]))
	var ids := {}
	for id in signals_of(sources):
		ids[id] = true
	for id: String in ids:
		_events.listen(id, "signal:" + id)
	if after_start:
		after_start.call()


## The nodes that may speak for the whole game.
static func signal_sources(level: HangtimeLevel) -> Array[Node]:
	return HangtimeNodes.family(HangtimeNodes.tree().root).filter(
		func(node: Node) -> bool:
			var is_manager := node is not CanvasItem and not level.player.is_ancestor_of(node)
			return is_manager or node == level.player or node.is_ancestor_of(level.player)
	)


static func signals_of(nodes: Array[Node]) -> PackedStringArray:
	var ids := PackedStringArray()
	for node in nodes:
		if node.get_script():
			for declared in (node.get_script() as Script).get_script_signal_list():
				ids.append("%s:%s" % [HangtimeNodes.address(node), declared.name])
	return ids


## So that whatever happens is the doing of these things alone.
func _isolate(nodes: Array) -> void:
	var kept := {}
	for node: Node in nodes + [_level.player]:
		for part in HangtimeNodes.family(node) if node else []:
			kept[part] = true
	for body: CollisionObject2D in HangtimeNodes.family(_tree.root, "CollisionObject2D"):
		if not kept.has(body) and body is not StaticBody2D:
			body.collision_layer = 0
			if body is Area2D:
				body.collision_mask = 0
			else:
				body.process_mode = Node.PROCESS_MODE_DISABLED


func _stop_at(sensor: Variant, stop: HangtimeThing) -> void:
	var presses := _presses() if stop.acts_as != "coin" else []
	for tick in STOP_TICKS + presses.size():
		if _is_over or not is_instance_valid(sensor) or not sensor.is_inside_tree():
			break
		_level.controls.hold(presses[tick - STOP_TICKS] if tick >= STOP_TICKS else 0)
		_put_on(sensor)
		await _step()
	_level.controls.hold(0)
	if after_each_stop and not _is_over:
		after_each_stop.call()


func _stay_at(whole: Variant, sensor: Variant, target: HangtimeThing) -> void:
	const Role := HangtimeThing.Role
	var may_be_goal := target.is_named_as_goal() or target.named_as == Role.DOOR
	var presses := _presses() if may_be_goal or target.code.contains("is_action") else []
	var was_there := not HangtimeCoins.has_vanished(whole)
	var rate := Engine.physics_ticks_per_second
	var last_tick := int((GOAL_SECONDS if may_be_goal else SECONDS) * rate)
	while _tick < last_tick and not _is_over:
		var press := _tick - STOP_TICKS * 2
		var is_quiet := _result.vanished_tick < 0 and not _tree.paused
		_level.controls.hold(presses[press] if is_quiet and press in range(presses.size()) else 0)
		var was_moved := _result.landing.is_finite()
		if is_instance_valid(sensor) and sensor.is_inside_tree() and not was_moved:
			_put_on(sensor)
		await _step()
		var has_vanished := was_there and HangtimeCoins.has_vanished(whole)
		if has_vanished and _result.vanished_tick < 0 and not _result.has("reload"):
			if not _result.has("left") or _tick <= STOP_TICKS:
				_result.vanished_tick = _tick
				_result.needed_buttons = not presses.is_empty() and press > 0
			if target.alike.size() > 1 and target.named_as == Role.COIN:
				last_tick = _tick + int(SECONDS_AFTER_PICKUP * rate)
	if _result.has("left") and (_result.has("reload") or target.named_as != Role.COIN):
		if _result.vanished_tick >= _result.first_ticks.left:
			_result.vanished_tick = -1


## The buttons to hold in each tick, so that all are tapped that might open a door.
func _presses() -> Array:
	var ticks := []
	for i in _level.setup.buttons.size():
		if _level.setup.buttons[i].name not in ["left", "right"]:
			for tick in PRESS_TICKS:
				ticks.append(1 << i if tick + 1 < PRESS_TICKS else 0)
	return ticks


func _wait(seconds: float) -> void:
	while _tick < seconds * Engine.physics_ticks_per_second and not _is_over:
		await _step()


func _put_on(sensor: Node2D) -> void:
	var box := HangtimeOutlines.bounds(sensor)
	for part in HangtimeOutlines.parts_within(sensor, true):
		box = HangtimeOutlines.box_of(part.points())
		break
	var body := _level.setup.body
	_put(box.get_center() - body.get_center())
	# A door may open only to a player who stands.
	var player: Variant = _level.player
	if is_instance_valid(player) and player is CharacterBody2D and player.is_inside_tree():
		var hit: KinematicCollision2D = player.move_and_collide(Vector2(0, box.size.y / 2), true)
		if hit:
			_put(player.global_position + hit.get_travel())


func _put(point: Vector2) -> void:
	if is_instance_valid(_level.player) and _level.player.is_inside_tree():
		_level.player.global_position = point
		_level.player.set("velocity", Vector2.ZERO)
		_level.player.set("linear_velocity", Vector2.ZERO)
		_events.position = point


func _step() -> void:
	await _tree.process_frame
	_tick += 1
	if _tick % SCREEN_TICKS == 0 and is_instance_valid(_level.scene):
		_events.read_screen()
	for event in _events.poll():
		_result.first_ticks.get_or_add(event, _tick)
		_result.last_ticks[event] = _tick
		_result.counts[event] = _result.counts.get(event, 0) + 1
		if event in ["respawned", "teleported"] and not _result.landing.is_finite():
			_result.landing = _events.position
		_is_over = _is_over or event in ["reload", "quit"] or event.begins_with("scene:")
