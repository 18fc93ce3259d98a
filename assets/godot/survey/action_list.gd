class_name HangtimeActionList
## The input actions and raw keys that may be the player's controls, each as a button of
## HangtimeSetup, to judge by their names, their keys, and the scripts that mention them.

const NOT_FOR_PLAY := (
	"pause\\w*|restart|reset|retry|reload|respawn|menu|quit|exit|esc|escape|cancel|full ?screen|"
	+ "debug\\w*|cheat\\w*|skip|mute|screenshot|inventory|map|zoom|noclip|god\\w*|save|load|next|"
	+ "console|option|setting|suicide|kill|split ?screen|click|mouse|volume|editor|dev"
)
const SECOND_PLAYER := "(?i)(p|player)_?[2-9]|[2-9]$"
const ROLE_KEYS: Dictionary[String, Array] = {
	"left": [KEY_LEFT, KEY_A],
	"right": [KEY_RIGHT, KEY_D],
	"up": [KEY_UP, KEY_W],
	"down": [KEY_DOWN, KEY_S],
	"jump": [KEY_SPACE],
}
const RAW_KEYS := "\\bKEY_([A-OQS-Z]|LEFT|RIGHT|UP|DOWN|SPACE|SHIFT|CTRL|ALT|ENTER)\\b"

var mentioned: Array[Dictionary] = []
var others: Array[Dictionary] = []  # the project's own, which no script names in full


func _init(level: HangtimeLevel) -> void:
	var family := HangtimeNodes.family(level.player)
	var own := HangtimeNodes.code(family)
	var rest := HangtimeNodes.family(HangtimeNodes.tree().root).filter(
		func(node: Node) -> bool: return node is not Control and node is not CanvasLayer
	)
	var quoted := _quoted_words(own)
	for node in family:
		for name in HangtimeNodes.variables(node, PROPERTY_USAGE_STORAGE):
			if node.get(name) is String or node.get(name) is StringName:
				quoted.append(node.get(name))
	var polls := HangtimeWords.pattern("(?m)^.*(_action|get_axis|get_vector).*$")
	for line in polls.search_all(HangtimeNodes.code(rest)):
		quoted.append_array(_quoted_words(line.get_string()))
	for action in InputMap.get_actions():
		if is_for_play(action) and action in quoted:
			mentioned.append(button_for(action))
		elif is_for_play(action) and not action.begins_with("ui_"):
			others.append(button_for(action))
	for found in HangtimeWords.pattern(RAW_KEYS).search_all(own):
		var button := button_for(found.get_string())
		if button not in mentioned:
			mentioned.append(button)


static func is_for_play(action: String) -> bool:
	var is_second := HangtimeWords.pattern(SECOND_PLAYER).search(action) != null
	if is_second and InputMap.has_action(action.replace("2", "1")):
		return false
	return not HangtimeWords.has(action, NOT_FOR_PLAY)


## Takes an action, or a key such as KEY_SPACE. Empty if it is neither.
static func button_for(action: String) -> Dictionary:
	var name := HangtimeWords.pattern("[^\\w-]").sub(action, "_", true).to_lower()
	if not InputMap.has_action(action):
		var code := OS.find_keycode_from_string(action.trim_prefix("KEY_"))
		var is_key := action.begins_with("KEY_") and code != KEY_NONE
		return {"name": name, "action": action, "key": code, "keys": [code]} if is_key else {}
	var button := {"name": name, "action": action, "key": KEY_NONE, "keys": []}
	var fewest := INF
	for event in InputMap.action_get_events(action):
		var bound := event as InputEventKey
		if not bound or bound.get_modifiers_mask() != 0:
			continue
		var code := bound.physical_keycode if bound.physical_keycode else bound.keycode
		button.keys.append(code)
		var sharers := _sharers(code, bound.location)
		if action in sharers and sharers.size() < fewest:
			fewest = sharers.size()
			button.merge({"key": code, "location": bound.location}, true)
	return button


## The one that is most plainly for a direction, or to jump; or an empty one.
static func best_for(role: String, buttons: Array[Dictionary], by_keys: bool) -> Dictionary:
	var best := {}
	for button in buttons:
		var is_better: bool = best.is_empty() or button.action.length() < best.action.length()
		if is_better and (has_keys_of(button, role) if by_keys else is_named(button, role)):
			best = button
	return best


static func is_named(button: Dictionary, role: String) -> bool:
	const OTHER_MOVES := "aim|look|camera|cam|wall|dash|attack|shoot|double|super|page|text|rotate"
	var name: String = button.action
	return HangtimeWords.has(name, "(move)?" + role) and not HangtimeWords.has(name, OTHER_MOVES)


static func has_keys_of(button: Dictionary, role: String) -> bool:
	return button.keys.any(func(key: int) -> bool: return key in ROLE_KEYS[role])


## The actions that a key sets off. Godot's own hardly matter, unless the game uses them.
static func _sharers(code: Key, location: KeyLocation) -> Array[StringName]:
	var event := InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.location = location
	var found: Array[StringName] = []
	for action in InputMap.get_actions():
		if action.count("_") < 2 or not action.begins_with("ui_"):
			if InputMap.event_is_action(event, action):
				found.append(action)
	return found


static func _quoted_words(code: String) -> PackedStringArray:
	var words := PackedStringArray()
	for found in HangtimeWords.pattern("\"([^\"\\n]*)\"|'([^'\\n]*)'").search_all(code):
		words.append(found.get_string(1) + found.get_string(2))
	return words
