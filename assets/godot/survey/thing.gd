class_name HangtimeThing
## Something in the level that the player might touch.

enum Role { NONE, HAZARD, ENEMY, WAY_BACK, CHECKPOINT, SURE_GOAL, LIKELY_GOAL, ITEM, COIN, DOOR }

const ROLE_WORDS: Dictionary[Role, String] = {  # in the order in which they are believed
	Role.HAZARD: HangtimeWords.HAZARD,
	Role.ENEMY: HangtimeWords.ENEMY,
	Role.WAY_BACK: HangtimeWords.WAY_BACK,
	Role.SURE_GOAL: HangtimeWords.SURE_GOAL,
	Role.CHECKPOINT: HangtimeWords.CHECKPOINT,
	Role.LIKELY_GOAL: HangtimeWords.LIKELY_GOAL,
	Role.COIN: HangtimeWords.COIN,
	Role.ITEM: HangtimeWords.ITEM,
	Role.DOOR: HangtimeWords.DOOR,
}

## A door that leaves it to a manager. Run by itself, a level may then be followed by any other.
const GOES_ON := "(next_level|level_complete|complete_level|finish_level)\\w*\\(\\)"

var node: String  # the address of the whole thing
var sensor: String  # and of the area that feels the touch, or else the same
var name: String
var box: Rect2
var kind: String  # the same for things that are alike
var one_selector: String
var kind_selector: String
var named_as := Role.NONE
var code: String  # that a touch may run
var is_area: bool
var is_unused: bool  # it was wired to a function that is no longer there
var is_creature: bool
var has_body_handler: bool

var alike: Array[HangtimeThing] = []  # itself too
var trial: HangtimeProbe.Result  # of touching it, or one like it, at the start
var moves := false
var acts_as := ""


func _init(whole: Node2D, area: Node2D) -> void:
	node = HangtimeNodes.address(whole)
	sensor = HangtimeNodes.address(area)
	name = whole.name
	box = HangtimeOutlines.bounds(area)
	one_selector = HangtimeLegend.selector_for(whole, false)
	kind_selector = HangtimeLegend.selector_for(whole, true)
	is_area = area is Area2D
	is_creature = whole is CharacterBody2D or whole is RigidBody2D
	has_body_handler = area is Area2D and area.has_connections("body_entered")

	var handlers := _handlers(area)
	var handler_names := ""
	code = HangtimeNodes.code([whole, area])
	for handler in handlers:
		is_unused = is_unused or not handler.is_valid()
		handler_names += " " + handler.get_method()
		code += _function(handler)
	var own := HangtimeNodes.names(whole)
	var inner := HangtimeNodes.names(area) + handler_names
	kind = HangtimeWords.spaced(inner if whole == area else "%s %s" % [own, inner])
	var parent := whole.get_parent()
	var folder: String = &"" if parent.scene_file_path else parent.name
	for words: String in [name, own, inner, folder]:
		named_as = named_as if named_as else _role_in(words)
	var by_path := _role_in(whole.scene_file_path.get_base_dir())
	if not named_as and by_path in [Role.HAZARD, Role.ENEMY]:
		named_as = by_path
	if named_as in [Role.LIKELY_GOAL, Role.DOOR] and HangtimeWords.pattern(GOES_ON).search(code):
		named_as = Role.SURE_GOAL
	kind = "%s %d %s" % [whole.scene_file_path, named_as, "" if whole.scene_file_path else kind]
	if whole != area:
		kind += String(whole.get_path_to(area))


func is_named_as_goal() -> bool:
	return named_as in [Role.SURE_GOAL, Role.LIKELY_GOAL]


func saves_progress() -> bool:
	return HangtimeWords.has(code, "check ?point|respawn\\w*|spawn\\w*")


func selector() -> String:
	return kind_selector if alike.size() > 1 else one_selector


static func _role_in(words: String) -> Role:
	for role in ROLE_WORDS:
		if HangtimeWords.has(words, ROLE_WORDS[role]):
			return role
	return Role.NONE


static func _handlers(area: Node2D) -> Array[Callable]:
	var found: Array[Callable] = []
	for entered: String in ["body_entered", "area_entered", "body_shape_entered"]:
		if area.has_signal(entered):
			for connection in area.get_signal_connection_list(entered):
				found.append(connection.callable)
	return found


static func _function(handler: Callable) -> String:
	if not handler.get_object() or not handler.get_method().is_valid_ascii_identifier():
		return ""
	const FUNCTION := "(?m)^func %s\\(.*(\\n[\\t \\r].*|\\n$)*"
	var whole := HangtimeWords.pattern(FUNCTION % handler.get_method())
	var found := whole.search(HangtimeNodes.code([handler.get_object()]))
	return found.get_string() + "\n" if found else ""
