class_name HangtimeExits
## The things by which the player may well leave the level, whether or not that is a win.

const Role := HangtimeThing.Role
const LEAVING := "change scene|(next|load|change) level"
const MOST_FLATNESS := 2.0  # width to height; a flatter area with no name is a floor that kills

var all: Array[HangtimeThing] = []

var _setup: HangtimeSetup


func _init(things: HangtimeThings, setup: HangtimeSetup) -> void:
	_setup = setup
	for thing in things.all:
		var is_alike := func(other: HangtimeThing) -> bool: return other.node == thing.node
		if _is_likely(thing) and not all.any(is_alike):
			all.append(thing)


## All but the doors to earlier levels.
func onward() -> Array[HangtimeThing]:
	return all.filter(func(exit: HangtimeThing) -> bool: return not _leads_back(exit))


## The one that its author must mean by the goal, wherever it leads; or none.
func only() -> Array[HangtimeThing]:
	var exits := onward()
	if exits.size() > 1:
		exits = exits.filter(
			func(exit: HangtimeThing) -> bool: return exit.named_as != Role.WAY_BACK
		)
	if exits.size() > 1 or exits.any(may_kill):
		exits.clear()
	return exits


func _is_likely(thing: HangtimeThing) -> bool:
	if thing.named_as in [Role.HAZARD, Role.ENEMY] or thing.node in _setup.hazards:
		return false
	var scene := thing.trial.scene()
	if scene and _is_named(thing):
		return true
	if thing.is_unused or thing.is_creature or thing.acts_as not in ["", "item"]:
		return false
	if scene:
		return not HangtimeWinEvidence.is_pit(thing, scene, _setup)
	if HangtimeWords.has(thing.code, LEAVING):
		return true
	var is_one := thing.named_as == Role.SURE_GOAL or thing.alike.size() == 1
	var is_inert := not thing.trial.has("teleported") and not thing.saves_progress()
	return thing.is_named_as_goal() and thing.is_area and is_one and is_inert


func _leads_back(exit: HangtimeThing) -> bool:
	var scene := exit.trial.scene()
	if not scene:
		return false
	var kind := HangtimeSceneKind.of(scene, _setup)
	var is_called_so := exit.named_as == Role.WAY_BACK and kind != HangtimeSceneKind.MENU
	return is_called_so or kind == HangtimeSceneKind.BACK


static func _is_named(thing: HangtimeThing) -> bool:
	return thing.is_named_as_goal() or thing.named_as == Role.DOOR


## With no name to go by, a death that ends in the menu looks just like a door to it.
static func may_kill(thing: HangtimeThing) -> bool:
	if _is_named(thing):
		return false
	var is_flat := thing.box.size.x > MOST_FLATNESS * thing.box.size.y
	var harms := "|".join([HangtimeWords.DYING, HangtimeWords.HAZARD, HangtimeWords.HEALTH])
	return is_flat or thing.moves or HangtimeWords.has(thing.code, harms)
