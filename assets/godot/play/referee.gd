class_name HangtimeReferee
## Follows one play of the level, and says after each tick how it stands.

const FATAL: PackedStringArray = ["left", "reload", "quit", "gone", "fell", "respawned"]
const SCREEN_TICKS := 30  # between looks at the screen
const SCREEN_TICKS_AT_GOAL := 4
const SCENE_SECONDS := 3.0  # that may pass between one scene and the next

var outcome := ""  # or "dead" or "won", which then stays

var _level: HangtimeLevel
var _setup: HangtimeSetup
var _events: HangtimeEvents
var _coins: HangtimeCoins
var _key: HangtimeStateKey
var _goals: Array[HangtimeGoal] = []
var _hazards: Array[HangtimeGoal] = []
var _feet: Vector2  # from the player's position
var _tick := 0
var _last_y := INF
var _doomed_ticks := 0  # since what is a death, unless the goal's event follows
var _most_doomed_ticks := int(SCENE_SECONDS * Engine.physics_ticks_per_second)
var _reads_screen := false


## Call this just after a restart.
func _init(level: HangtimeLevel) -> void:
	_level = level
	_setup = level.setup
	_events = HangtimeEvents.new(level)
	_events.watches_all = not _setup.death_signs.is_empty()
	_coins = HangtimeCoins.new(level)
	_key = HangtimeStateKey.new(_setup)
	_feet = Vector2(_setup.body.get_center().x, _setup.body.end.y)
	for goal in _setup.goals:
		_add_goal(goal)
	for address in _setup.hazards:
		var touch := {"event": HangtimeGoal.TOUCH, "ticks": 0, "exact": true, "before": []}
		_hazards.append(HangtimeGoal.new(level, touch.merged({"node": address})))


static func is_fatal(event: String, setup: HangtimeSetup) -> bool:
	if event in FATAL or event in setup.death_signs:
		return true
	return event.begins_with("dead:") or event.begins_with("scene:")


static func needs_prints(setup: HangtimeSetup) -> bool:
	return setup.goals.any(
		func(goal: Dictionary) -> bool: return goal.event.begins_with("won:the printed")
	)


## Call this once a tick. It returns the protocol's report.
func report() -> String:
	var got := ""
	if not outcome:
		_judge()
		var taken := _coins.poll()
		if taken:
			var names := Array(taken).map(func(i: int) -> String: return _setup.coins[i].name)
			got = ',"got":' + JSON.stringify(names)
			if _setup.all_coins_win and _coins.count == _setup.coins.size():
				outcome = "won"
	var key := _key.value() * 64
	for goal in _goals:
		key += goal.wait_stage()
	if _setup.counts_coins:
		key = key * 1021 + _coins.count
	var feet := _events.position + _feet
	var state := outcome if outcome else "ground" if _is_on_ground() else "air"
	return 'hangtime {"x":%s,"y":%s,"state":"%s","key":"%d"%s}' % [feet.x, feet.y, state, key, got]


func _add_goal(goal: Dictionary) -> void:
	var event: String = goal.event
	_goals.append(HangtimeGoal.new(_level, goal))
	_most_doomed_ticks = maxi(_most_doomed_ticks, goal.ticks * 2)
	_reads_screen = _reads_screen or event.begins_with("won:")
	_events.watches_all = _events.watches_all or event in ["paused", "frozen"]
	if event.begins_with("signal:"):
		_events.listen(event.trim_prefix("signal:"), event)
	if needs_prints(_setup):
		HangtimePrints.report_to(_events)


func _judge() -> void:
	_tick += 1
	var looks := _tick % SCREEN_TICKS == 0
	for goal in _goals:
		looks = looks or (_reads_screen and goal.is_armed and _tick % SCREEN_TICKS_AT_GOAL == 0)
	if looks:
		_events.read_screen()
	var events := _events.poll()
	for goal in _goals:
		goal.follow(_events.position)
		if goal.is_armed and goal.event == HangtimeGoal.TOUCH:
			events.append(HangtimeGoal.TOUCH)
	for hazard in _hazards:
		hazard.follow(_events.position)
		if hazard.is_armed:
			events.append("dead:a hazard")
	if events or _doomed_ticks > 0:
		_weigh(events)


## A death counts before a win in the same tick.
func _weigh(events: PackedStringArray) -> void:
	var wins := false
	for event in events:
		if _goals.any(func(goal: HangtimeGoal) -> bool: return goal.is_met_by(event)):
			wins = true
		elif _is_death(event):
			outcome = "dead"
			return
	if wins:
		var shown := Array(HangtimeScreen.events())
		var is_lost := func(event: String) -> bool:
			return event not in _setup.standing_events and _is_death(event)
		# The next scene's own screens say nothing of this play.
		var is_here := is_instance_valid(_level.scene) and _level.scene.is_inside_tree()
		outcome = "dead" if is_here and shown.any(is_lost) else "won"
	elif _doomed_ticks > 0:
		_doomed_ticks += 1
		var hopes := _goals.any(func(goal: HangtimeGoal) -> bool: return goal.is_armed)
		if not hopes or _doomed_ticks > _most_doomed_ticks:
			outcome = "dead"


func _is_death(event: String) -> bool:
	if not is_fatal(event, _setup):
		return false
	for goal in _goals:
		if goal.is_armed and event in goal.before:
			_doomed_ticks = maxi(_doomed_ticks, 1)
			return false
	return true


func _is_on_ground() -> bool:
	if _doomed_ticks > 0:
		return false
	var player := _level.player
	if player is CharacterBody2D:
		return (player as CharacterBody2D).is_on_floor()
	if player is PhysicsBody2D:
		return (player as PhysicsBody2D).test_move(player.global_transform, Vector2.DOWN)
	var is_level := player.global_position.y == _last_y
	_last_y = player.global_position.y
	return is_level
