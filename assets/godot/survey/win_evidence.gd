class_name HangtimeWinEvidence
## How surely an event, at a thing, is a win. When in doubt it is none: a level that is wrongly
## called beatable is worse than one with no goal.

enum { NONE, WEAK, STRONG }

const Role := HangtimeThing.Role
const MOST_UNNAMED_EXITS := 2
const MOST_EXIT_TILES := 40.0  # in width; a wider area is a pit
const ARRIVING := "reach\\w*|enter\\w*|touch\\w*|finish\\w*|complete\\w*|next|end\\w*|exit\\w*"
const OTHER := HangtimeWords.NOT_YET + "|" + HangtimeWords.DYING + "|check ?point"
const LOCK := (
	"key|\\w*lock\\w*|open\\w*|coin|score|collect\\w*|enem\\w+|count|remain\\w*|requir\\w+|"
	+ "need\\w*|all|size|total|activ\\w+|enabled|can"
)


## `thing` is null for an event that comes of taking the coins.
static func of(event: String, thing: HangtimeThing, setup: HangtimeSetup) -> int:
	var role := thing.named_as if thing else Role.NONE
	if role in [Role.HAZARD, Role.ENEMY, Role.WAY_BACK] or (thing and thing.acts_as == "hazard"):
		return NONE
	var detail := event.substr(event.find(":") + 1)
	match event.get_slice(":", 0):
		"scene":
			return _of_scene(detail, thing, setup)
		"won":
			return STRONG
		"signal":
			var name := HangtimeVariable.name_in(detail)
			if HangtimeWords.says_won(name):
				return STRONG
			var arrives := HangtimeWords.has(name, ARRIVING) and not HangtimeWords.has(name, OTHER)
			return WEAK if arrives and thing and thing.is_named_as_goal() else NONE
		"quit", "paused", "reload", "gone", "frozen":
			return WEAK if role == Role.SURE_GOAL else NONE
	return NONE


## Whether its code asks for more than that the player is there.
static func seems_locked(thing: HangtimeThing) -> bool:
	for line in HangtimeWords.pattern("(?m)^\\s*(el)?if .*$").search_all(thing.code):
		if HangtimeWords.has(line.get_string(), LOCK) or line.get_string().contains("Input."):
			return true
	return false


## Whether a thing that leads to a scene is too wide, or one of too many, to be a door.
static func is_pit(thing: HangtimeThing, path: String, setup: HangtimeSetup) -> bool:
	var alike := thing.alike.filter(
		func(other: HangtimeThing) -> bool: return other.trial.scene() == path
	)
	return thing.box.size.x > MOST_EXIT_TILES * setup.tile_size or alike.size() > MOST_UNNAMED_EXITS


static func _of_scene(path: String, thing: HangtimeThing, setup: HangtimeSetup) -> int:
	var role := thing.named_as if thing else Role.NONE
	if thing and role in [Role.NONE, Role.CHECKPOINT] and is_pit(thing, path, setup):
		return NONE
	match HangtimeSceneKind.of(path, setup):
		HangtimeSceneKind.ONWARD:
			return STRONG
		HangtimeSceneKind.UNKNOWN:
			if role in [Role.SURE_GOAL, Role.LIKELY_GOAL, Role.DOOR] or not thing:
				return STRONG
			return WEAK if role != Role.CHECKPOINT and HangtimeSceneKind.is_level(path) else NONE
		HangtimeSceneKind.MENU, HangtimeSceneKind.BACK:
			return WEAK if role == Role.SURE_GOAL else NONE
	return NONE
