class_name HangtimeStateFinder
## Chooses what goes into a HangtimeStateKey: the player's abilities, by their names, and whatever
## is changed by a tour of the level's items and switches.

const ABILITY := (
	"dash\\w*|double\\w*|(air|extra|wall) jump\\w*|jumps|jump (count\\w*|num\\w*|left|amount)|"
	+ "(num|current) jump|key|has|unlock\\w*|charge\\w*|power\\w*|flipped gravity|"
	+ "gravity (flip\\w*|invert\\w*|revers\\w*|dir\\w*|sign)|upside"
)
const COUNTDOWN := "timer?|cooldown|tick|frame"
const PASSING := (
	"buffer\\w*|coyote|press\\w*|held|hold\\w*|release\\w*|just|was|anim\\w*|facing|speed|max|"
	+ "velocity|force|distance|duration|length|input|want\\w*|shoot\\w*|attack\\w*|coin|score|"
	+ "range|near\\w*|inside|in area|player (in|on|enter\\w*)|interact\\w*|show\\w*|visible|"
	+ "sound|music|landed|moved|invinc\\w*|invul\\w*|hurt|floor|ground\\w*"
)
const SWITCH := "open\\w*|unlock\\w*|locked|pulled|lever|switch\\w*|key"
const IDLE_SECONDS := 3.0
const SETTLE_SECONDS := 1.0
const MOST_ITEMS_OF_A_KIND := 4
const MOST_STOPS := 24
const MOST_PARTS := 16  # of each list

var moving := PackedStringArray()  # solids that move or open

var _level: HangtimeLevel
var _setup: HangtimeSetup
var _starts: Dictionary[String, Variant] = {}  # of variables
var _solids: Dictionary[String, Vector2] = {}
var _watched: Array[HangtimeVariable] = []
var _watched_solids := {}
var _changed: Dictionary[String, bool] = {}  # variables and solids


func _init(level: HangtimeLevel) -> void:
	_level = level
	_setup = level.setup


## The things that may unlock others, in an order in which they might.
static func unlockers(things: HangtimeThings) -> Array[HangtimeThing]:
	var switches := things.acting_as("").filter(
		func(thing: HangtimeThing) -> bool:
			const Role := HangtimeThing.Role
			var is_free := thing.named_as in [Role.NONE, Role.ITEM, Role.DOOR]
			return is_free and not thing.trial.is_deadly() and not thing.trial.has("teleported")
	)
	var is_door := func(thing: HangtimeThing) -> bool:
		return thing.named_as == HangtimeThing.Role.DOOR
	var found := things.acting_as("item").slice(0, MOST_STOPS)
	found.append_array(
		switches.filter(func(thing: HangtimeThing) -> bool: return not is_door.call(thing))
	)
	found = found.slice(0, MOST_STOPS)
	found.append_array(switches.filter(is_door).slice(0, MOST_STOPS))
	return found


func find(probe: HangtimeProbe, things: HangtimeThings) -> void:
	await _level.restart()
	_record(things)
	var sensors := things.all.map(
		func(thing: HangtimeThing) -> Node: return HangtimeNodes.at(thing.sensor)
	)
	for tick in int(IDLE_SECONDS * Engine.physics_ticks_per_second):
		await HangtimeNodes.tree().process_frame
		if not is_instance_valid(_level.player) or not _level.player.is_inside_tree():
			break
		if tick % 10 == 0:
			_compare(true)
	for i in sensors.size():
		if is_instance_valid(sensors[i]) and sensors[i].is_inside_tree():
			things.all[i].moves = HangtimeOutlines.bounds(sensors[i]) != things.all[i].box
	var restless := _changed.duplicate()
	_changed.clear()
	var stops := unlockers(things)
	if stops:
		probe.after_start = _watch
		probe.after_each_stop = _compare.bind(false)
		var tour := await probe.touch(stops, null, SETTLE_SECONDS)
		probe.after_start = Callable()
		probe.after_each_stop = Callable()
		if not tour.is_deadly():
			_compare(true)
	_choose_variables(restless)
	for address in _solids:
		if restless.has(address) or _changed.has(address) or _is_named_door(address):
			moving.append(address)
			if not restless.has(address) and _setup.doors.size() < MOST_PARTS:
				_setup.doors.append(address)
	for item in things.acting_as("item"):
		if item.alike.size() <= MOST_ITEMS_OF_A_KIND and _setup.items.size() < MOST_PARTS:
			_setup.items.append(item.node)


func _record(things: HangtimeThings) -> void:
	var left_out := {}
	for thing in things.all:
		if thing.acts_as in ["coin", "hazard", "checkpoint"]:
			for node in HangtimeNodes.family(HangtimeNodes.at(thing.node)):
				left_out[node] = true
	for node in HangtimeNodes.family(HangtimeNodes.tree().root):
		if left_out.has(node) or node is Control:
			continue
		if node is not CharacterBody2D or node == _level.player:
			_starts.merge(HangtimeVariable.values_of(node))
		if node is Timer and _level.player.is_ancestor_of(node):
			if HangtimeWords.has(node.name, "dash\\w*"):
				_setup.countdowns.append(HangtimeNodes.address(node) + ":time_left")
		if node is StaticBody2D or node is TileMapLayer:
			var solid := node as Node2D
			if not HangtimeStateKey.is_open(solid, solid.global_position) or solid is StaticBody2D:
				_solids[HangtimeNodes.address(node)] = solid.global_position
	_watch()


func _watch() -> void:
	var flags := _starts.keys().filter(func(id: String) -> bool: return _starts[id] is bool)
	_watched = HangtimeVariable.all(flags)
	for address in _solids:
		var solid := HangtimeNodes.at(address)
		_watched_solids[address] = [solid, HangtimeStateKey.is_open(solid, _solids[address])]


## The player's own variables change with every move, so they are compared only at rest.
func _compare(with_players: bool) -> void:
	for variable in _watched:
		var now: Variant = variable.value()
		var counts := with_players or not _is_own(variable.id)
		if counts and now is bool and now != _starts[variable.id]:
			_changed[variable.id] = true
	for address in _solids:
		var watched: Array = _watched_solids[address]
		if HangtimeStateKey.is_open(watched[0], _solids[address]) != watched[1]:
			_changed[address] = true


func _choose_variables(restless: Dictionary) -> void:
	for id in _starts:
		var name := HangtimeVariable.name_in(id)
		var value: Variant = _starts[id]
		if HangtimeWords.has(name, PASSING) or _setup.vitals.has(id):
			continue
		var is_small: bool = value is bool or (value is int and absi(value) < 10)
		if HangtimeWords.has(name, COUNTDOWN):
			var is_number := value is int or value is float
			if is_number and _is_own(id) and HangtimeWords.has(name, "dash\\w*") and value == 0:
				_setup.countdowns.append(id)
		elif is_small and _setup.flags.size() < MOST_PARTS:
			var is_ability := _is_own(id) and HangtimeWords.has(name, ABILITY)
			var is_switch := _changed.has(id) or HangtimeWords.has(name, SWITCH)
			if is_ability or (is_switch and not restless.has(id)):
				_setup.flags.append(id)


func _is_own(id: String) -> bool:
	return id.begins_with(_setup.player + ":") or id.begins_with(_setup.player + "/")


static func _is_named_door(address: String) -> bool:
	return HangtimeWords.has(address.get_file(), "door|gate|barrier")
