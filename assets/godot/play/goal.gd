class_name HangtimeGoal
## One way to win, in one play. The survey describes it:
##   event   what the game does on a win (see HangtimeEvents), or one of the three below
##   node    where the player must be for that to count; or "" for anywhere
##   ticks   how long after the player is there the event comes
##   exact   the event also has other causes, so the player must have touched the node itself
##   before  events that come first, and would otherwise be a death

const TOUCH := "touch"
const SCENE_CHANGE := "scene_change"  # to any scene that does not look like a defeat
const SCENE_ONWARD := "scene_onward"  # nor like a menu or an earlier level

const SPARE_SECONDS := 0.5
const WAIT_STEP_SECONDS := 0.2

var event: String
var before: PackedStringArray
var is_armed := false  # the event would count now

var _level: HangtimeLevel
var _node: Node2D
var _is_anywhere: bool
var _is_exact: bool
var _box: Rect2  # the node's positions of the player that overlap it, from its own
var _ticks: int
var _armed_ticks := 0  # that are left
var _waited_ticks := 0  # since it was first touched


func _init(level: HangtimeLevel, goal: Dictionary) -> void:
	_level = level
	event = goal.event
	before = goal.before
	_ticks = goal.ticks
	_is_exact = goal.exact or event == TOUCH
	_is_anywhere = goal.node.is_empty()
	is_armed = _is_anywhere
	_node = null if _is_anywhere else HangtimeNodes.at(goal.node)
	if _node:
		var body := level.setup.body
		_box = HangtimeOutlines.bounds(_node)
		_box = Rect2(_box.position - _node.global_position - body.end, _box.size + body.size)


## Call this once a tick, with the player's position.
func follow(position: Vector2) -> void:
	if _is_anywhere:
		return
	var is_there := false
	var overlaps := false
	if is_instance_valid(_node):
		var offset := position - _node.global_position if _node.is_inside_tree() else Vector2.INF
		is_there = _box.grow(_level.setup.tile_size * 2).has_point(offset)
		overlaps = is_there and _box.grow(1).has_point(offset)
		if is_there and _is_exact:
			is_there = is_instance_valid(_level.player) and _level.player.is_inside_tree()
			is_there = is_there and HangtimeOutlines.touches(_level.player, _node)
	if is_there:
		_armed_ticks = _ticks + int(SPARE_SECONDS * Engine.physics_ticks_per_second)
	elif _armed_ticks > 0:
		_armed_ticks -= 1
	is_armed = is_there if event == TOUCH else _armed_ticks > 0
	_waited_ticks = _waited_ticks + 1 if is_armed and (overlaps or _waited_ticks > 0) else 0


## Counts up while the event is on its way, so that the search sees progress in standing still.
func wait_stage() -> int:
	return int(mini(_waited_ticks, _ticks) / (WAIT_STEP_SECONDS * Engine.physics_ticks_per_second))


func is_met_by(happened: String) -> bool:
	if not is_armed:
		return false
	if happened.begins_with("scene:") and event in [SCENE_CHANGE, SCENE_ONWARD]:
		var path := happened.trim_prefix("scene:")
		var kind := HangtimeSceneKind.of(path, _level.setup)
		if event == SCENE_CHANGE:
			return kind != HangtimeSceneKind.DEFEAT
		return kind == HangtimeSceneKind.ONWARD or kind == HangtimeSceneKind.UNKNOWN
	return happened == event
