class_name HangtimeLegend
## The user's legend, which src/engines/godot/godot_legend.c has read. A line is {word, text, line},
## with `selectors`, each {kind, text}, or with `actions`.

var _findings: HangtimeFindings


func _init(findings: HangtimeFindings) -> void:
	_findings = findings


func lines(word: String) -> Array:
	return _findings.plan.lines.filter(func(line: Dictionary) -> bool: return line.word == word)


func fail(line: Dictionary, cause: String) -> bool:
	return _findings.fail(cause, _findings.plan.legend, line.line)


func fail_unmatched(line: Dictionary) -> bool:
	const CAUSE := "%s matches nothing in %s; `hangtime inspect` with no legend lists what is there"
	return fail(line, CAUSE % [line.text, _findings.plan.name.get_file()])


## One legend serves many levels, and this one may simply have no such thing.
func is_meant_for_another_level(line: Dictionary) -> bool:
	for path: String in HangtimeProject.scenes():
		if path.ends_with(".tscn") and not ResourceLoader.has_cached(path):
			var text := FileAccess.get_file_as_string(path).to_lower()
			var is_named := func(selector: Dictionary) -> bool:
				var word: String = selector.text.to_lower().replace("*", "")
				return text.contains('"' + word) or text.contains("/" + word)
			if line.selectors.all(is_named):
				return true
	return false


## The things that a line stands for: not a folder of them, nor their parts.
func select(line: Dictionary) -> Array[Node]:
	var all := HangtimeNodes.family(HangtimeNodes.tree().root, "Node2D").filter(
		func(node: Node) -> bool: return line.selectors.all(_matches.bind(node))
	)
	var found: Array[Node] = []
	for node: Node in all:
		var is_inner_thing := func(other: Node) -> bool:
			return node.is_ancestor_of(other) and (other.scene_file_path or other is Area2D)
		var is_folder := node is not CollisionObject2D and not node.scene_file_path
		if not (is_folder and all.any(is_inner_thing)):
			if found.is_empty() or not found[-1].is_ancestor_of(node):
				found.append(node)
	return found


## How a legend would name a node, and the others like it.
static func selector_for(node: Node, is_one_of_many: bool) -> String:
	if node.scene_file_path and is_one_of_many:
		return "scene:" + _quoted(node.scene_file_path.get_file())
	if node.name.begins_with("@"):
		var file := node.scene_file_path.get_file()
		return "scene:" + _quoted(file) if file else "class:" + node.get_class()
	return "name:" + _quoted(stem(node.name) + "*" if is_one_of_many else String(node.name))


## Without the number that the editor gives to a copy.
static func stem(name: String) -> String:
	return name.rstrip("0123456789")


static func _quoted(text: String) -> String:
	var is_plain := HangtimeWords.pattern("[#;+=]").search(text) == null
	return text if is_plain else '"%s"' % text


static func _matches(selector: Dictionary, node: Node) -> bool:
	var names := []
	match selector.kind:
		"name":
			names = [node.name]
		"group":
			names = node.get_groups()
		"scene":
			var path := node.scene_file_path
			names = [path, path.trim_prefix("res://"), path.get_file()]
			names.append(path.get_file().get_basename())
		"class":
			if node.is_class(selector.text):
				return true
			names = [node.get_class()]
			for script in HangtimeNodes.scripts(node):
				names.append(script.get_global_name())
	return names.any(func(name: String) -> bool: return name.matchn(selector.text))
