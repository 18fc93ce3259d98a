class_name HangtimeStateKey
## The few facts besides the player's place that decide what can happen next: a dash in hand, a key
## taken, a door open. The survey chooses them.

const MOST_COUNT := 4  # of a number; more than that are all the same

var _flags: Array[HangtimeVariable]
var _countdowns: Array[HangtimeVariable]
var _items := []
var _doors := []
var _door_starts := PackedVector2Array()


func _init(setup: HangtimeSetup) -> void:
	_flags = HangtimeVariable.all(setup.flags)
	_countdowns = HangtimeVariable.all(setup.countdowns)
	for address in setup.items:
		_items.append(HangtimeNodes.at(address))
	for address in setup.doors:
		var door := HangtimeNodes.at(address) as Node2D
		_doors.append(door)
		_door_starts.append(door.global_position if door else Vector2.ZERO)


static func is_open(door: Variant, start: Vector2) -> bool:
	if not is_instance_valid(door) or not door.is_inside_tree() or door.global_position != start:
		return true
	if door is TileMapLayer:
		return not (door.enabled and door.collision_enabled)
	for id: int in door.get_shape_owners():
		if not door.is_shape_owner_disabled(id):
			return door.collision_layer == 0
	return true


func value() -> int:
	var key := 0
	for flag in _flags:
		var now: Variant = flag.value()
		key = key * 7 + (clampi(int(now), -1, MOST_COUNT) if now else 0)
	for countdown in _countdowns:
		var left: Variant = countdown.value()
		key = key * 3 + int(left != null and left > 0)
	for item: Variant in _items:
		key = key * 3 + int(HangtimeOutlines.is_gone(item))
	for i in _doors.size():
		key = key * 3 + int(is_open(_doors[i], _door_starts[i]))
	return key
