class_name HangtimeKeySetter
## Changes the game's numbers, each in the way that an edit of its file would.

var values := {}  # those that are not as shipped, by name
var _keys: Array[Dictionary]
var _shipped_sources: Dictionary[Script, String] = {}
var _node_keys: Array[Dictionary] = []


func _init(keys: Array[Dictionary]) -> void:
	_keys = keys


## Call this while no scene is running.
func change(new_values: Dictionary, loaded: Array[Object]) -> void:
	var changed := _keys.filter(
		func(key: Dictionary) -> bool: return new_values.has(key.name) or values.has(key.name)
	)
	values = new_values
	_edit_sources(changed, loaded)
	_node_keys.clear()
	for key: Dictionary in changed:
		match key.place:
			"setting":
				ProjectSettings.set_setting(key.property, _value(key))
			"resource":
				load(key.path).set(key.property, _value(key))
			"node":
				_node_keys.append(key)


## For a scene that has not yet entered the tree.
func apply_to_scene(scene: Node) -> void:
	for key in _node_keys:
		var node := scene.get_node_or_null("." + key.path.trim_prefix(scene.name))
		if node:
			node.set(key.property, _value(key))


## For a node that the game's code makes, before it is ready.
func apply_to_node(node: Node) -> void:
	for key in _node_keys:
		if key.property in node and HangtimeNodes.address(node) == key.path:
			if not node.is_node_ready() and node.get(key.property) == key.value:
				node.set(key.property, _value(key))


func has_node_keys() -> bool:
	return not _node_keys.is_empty()


func _value(key: Dictionary) -> Variant:
	var value: float = values.get(key.name, key.value)
	return type_convert(value, TYPE_INT if key.whole else TYPE_FLOAT)


func _edit_sources(changed: Array, loaded: Array[Object]) -> void:
	var edits := changed.filter(func(key: Dictionary) -> bool: return key.place == "source")
	if edits.is_empty():
		return
	# From the end of each script, so that an edit moves none that is still to come.
	edits.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.start > b.start)
	var sources := _shipped_sources.duplicate()
	for key: Dictionary in edits:
		var script: Script = load(key.path)
		var source: String = sources.get(script, script.source_code)
		_shipped_sources.get_or_add(script, source)
		if values.has(key.name):
			source = source.left(key.start) + _literal(_value(key)) + source.substr(key.end)
		sources[script] = source
	HangtimeScriptEditor.edit(sources, loaded)


static func _literal(number: Variant) -> String:
	var text := JSON.stringify(number, "", false, true)
	return text + ".0" if number is float and text.is_valid_int() else text
