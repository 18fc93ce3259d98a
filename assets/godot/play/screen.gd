class_name HangtimeScreen
## Reads what the game shows: a screen or a text that says that it is won or lost.

static var _meanings: Dictionary[String, String] = {}
static var _death_animations: Dictionary[StringName, bool] = {}


static func events() -> PackedStringArray:
	var found := PackedStringArray()
	for control: Control in HangtimeNodes.family(HangtimeNodes.tree().root, "Control"):
		if not control.is_visible_in_tree() or control.modulate.a == 0:
			continue
		var is_label := control is Label or control is RichTextLabel
		if is_label and control.get("text").is_empty():
			continue
		var layer := control.get_parent() as CanvasLayer
		_read("the screen", layer.name if layer else &"", found)
		if control is not BaseButton:
			_read("the screen", control.name, found)
		if is_label:
			_read("the text", control.get("text"), found)
	return found


## "won", "dead" or "".
static func meaning(text: String) -> String:
	if not _meanings.has(text):
		var lost := HangtimeWords.has(text, HangtimeWords.LOSING)
		_meanings[text] = "dead" if lost else "won" if HangtimeWords.says_won(text) else ""
	return _meanings[text]


## Without its numbers, which may be a time or a score.
static func event_for(what: String, text: String) -> String:
	return "%s:%s '%s'" % [meaning(text), what, HangtimeWords.spaced(text).left(40)]


static func is_death_animation(name: StringName) -> bool:
	if not _death_animations.has(name):
		_death_animations[name] = HangtimeWords.has(name, "die|dead|death|dying")
	return _death_animations[name]


static func is_level(node: Node) -> bool:
	var file := node.scene_file_path.get_file().get_basename()
	return HangtimeWords.spaced(file) in HangtimeWords.LEVEL.split("|")


static func _read(what: String, text: String, found: PackedStringArray) -> void:
	if text and meaning(text):
		found.append(event_for(what, text))
