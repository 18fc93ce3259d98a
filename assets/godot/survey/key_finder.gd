class_name HangtimeKeyFinder
## Finds the numbers that shape the player's movement, each at the place in a file that decides it.
## A key is {name, value, whole, file, line, place}, and by its place:
##   source    {path, start, end}: a literal in a script
##   node      {path, property}: a value that a scene gives to a node
##   resource  {path, property}: one that is stored in a resource
##   setting   {property}: one of the project's settings

const MOST_KEYS := 200
const GRAVITY := "physics/2d/default_gravity"
const READS_GRAVITY := "default_gravity\\b|\\bget_gravity\\(\\)"
const NUMBER := "(?<number>[-+]?(?:\\d[\\d_]*\\.?[\\d_]*|\\.\\d+)(?:e[-+]?\\d+)?)"
const DECLARATION := (
	"(?m)^(?:@\\w+(?:\\(.*\\))?\\s+)*(?:static )?(?<word>const|var) +(?<name>\\w+) *"
	+ "(?:: *(?<type>int|float))? *:?= *%s[ \\t\\r]*(?:$|[#:;])" % NUMBER
)
const PUSH := (
	"(?m)^\\s+(?:self\\.)?velocity\\.(?<axis>[xy]) *[-+]?= *%s[ \\t\\r]*(?:$|[#*])" % NUMBER
)
const MOVEMENT := (
	"speed|\\w*jump\\w*|grav\\w*|acc\\w*|dec\\w*|fric\\w*|dash\\w*|force|vel\\w*|height|fall\\w*|"
	+ "coyote|buffer|wall|air|drag|impulse|power|strength|run|walk|move\\w*"
)
const RUNNING := "timer|left|remaining|count\\w*|current|last|prev\\w*|dir\\w*|since|elapsed|used"
const COSMETIC := (
	"cam|peek|tilt|volume|db|pitch|sound|sfx|anim\\w*|shake|zoom|camera|alpha|colou?r|"
	+ "squash|stretch|particle|trail|ghost|flash|blink|score|coin|id|layer"
)

var _level: HangtimeLevel
var _findings: HangtimeFindings
var _keys: Array[Dictionary] = []
var _code: String  # the player's
var _seen := {}


func _init(level: HangtimeLevel, findings: HangtimeFindings) -> void:
	_level = level
	_findings = findings


func find() -> Array[Dictionary]:
	var family := HangtimeNodes.family(_level.player).filter(
		func(node: Node) -> bool: return node is not Control and node is not Camera2D
	)
	_code = HangtimeNodes.code(family)
	for node: Node in family:
		_add_node(node, "" if node == _level.player else String(node.name))
	for found in HangtimeWords.pattern("load\\(.((?:res|uid):[^\"']+)").search_all(_code):
		var path := HangtimeSceneKind.resolved(found.get_string(1))
		if path.ends_with(".tres") and ResourceLoader.exists(path) and load(path).get_script():
			_add_resource(load(path), path.get_file().get_basename())
	_add_shared()
	if HangtimeWords.pattern(READS_GRAVITY).search(_code) or _level.player is RigidBody2D:
		var key := {"place": "setting", "property": GRAVITY, "file": "res://project.godot"}
		var original: String = _findings.plan.project + "/project.godot"
		key.line = HangtimeProject.line_of(original, ["[physics]"], GRAVITY.trim_prefix("physics/"))
		_add("project", "gravity", float(ProjectSettings.get_setting(GRAVITY)), key)
	_keys = _keys.slice(0, MOST_KEYS)
	_name_keys()
	return _keys


func _add_node(node: Node, owner_name: String) -> void:
	var set_in_scene := PackedStringArray()
	var names := HangtimeNodes.variables(node, PROPERTY_USAGE_STORAGE)
	if node is Timer and HangtimeWords.has(node.name, MOVEMENT):
		names.append("wait_time")
	for name in names:
		var stored := HangtimeSceneValues.find(node, name)
		if stored and _is_number(node.get(name)) and _is_number(stored.value):
			set_in_scene.append(name)
			var key := {"place": "node", "path": HangtimeNodes.address(node), "property": name}
			key.merge({"file": stored.file, "line": stored.line})
			var shown := "%s.%s" % [owner_name, name] if name == "wait_time" else name
			_add(owner_name, shown, type_convert(stored.value, typeof(node.get(name))), key)
	_add_scripts(node, owner_name, set_in_scene)
	for name in HangtimeNodes.variables(node):
		var value: Variant = node.get(name)
		if is_instance_valid(value) and value is Resource and value.get_script():
			# The node may hold a copy of what the scene gave it.
			var original: Variant = HangtimeSceneValues.find(node, name).get("value")
			_add_resource(original if original is Resource else value, name)


func _add_resource(resource: Resource, owner_name: String) -> void:
	var path := resource.resource_path
	var file := path.get_slice("::", 0)
	var mark := 'id="%s"' % path.get_slice("::", 1) if path != file else "[resource]"
	var stored := PackedStringArray()
	for name in HangtimeNodes.variables(resource, PROPERTY_USAGE_STORAGE):
		var line := HangtimeProject.line_of(file, [mark], name) if path else 0
		if _is_number(resource.get(name)) and (line > 0 or file.get_extension() in ["res", "scn"]):
			stored.append(name)
			var key := {"place": "resource", "path": path, "property": name}
			_add(owner_name, name, resource.get(name), key.merged({"file": file, "line": line}))
	_add_scripts(resource, owner_name, stored)


## The numbers of autoloads and named classes that the player's code reads.
func _add_shared() -> void:
	var scripts := {}
	for node in _level.autoloads():
		scripts[String(node.name)] = node.get_script()
	for entry in ProjectSettings.get_global_class_list():
		if _code.contains(entry["class"] + ".") and not entry["class"].begins_with("Hangtime"):
			scripts[String(entry["class"])] = load(entry.path)
	for name: String in scripts:
		for found in _declarations(scripts[name]):
			if _code.contains("%s.%s" % [name, found.get_string("name")]):
				if HangtimeWords.has(found.get_string("name"), MOVEMENT):
					_add_literal(scripts[name], found, name, found.get_string("name"))


func _add_scripts(object: Object, owner_name: String, left_out: PackedStringArray) -> void:
	for script in HangtimeNodes.scripts(object):
		for found in _declarations(script):
			if found.get_string("name") not in left_out and not _is_running_state(found):
				_add_literal(script, found, owner_name, found.get_string("name"))
		for found in HangtimeWords.pattern(PUSH).search_all(script.source_code):
			if found.get_string("number").to_float() != 0:
				var line := script.source_code.count("\n", 0, found.get_start("number")) + 1
				var name := "velocity_%s_line_%d" % [found.get_string("axis"), line]
				_add_literal(script, found, owner_name, name)


static func _declarations(script: Script) -> Array[RegExMatch]:
	return HangtimeWords.pattern(DECLARATION).search_all(script.source_code if script else "")


func _is_running_state(found: RegExMatch) -> bool:
	var name := found.get_string("name")
	if found.get_string("word") == "const":
		return false
	var is_assigned := HangtimeWords.pattern("(?<!var )\\b%s\\s*[-+*/]?=(?!=)" % name).search(_code)
	if not is_assigned:
		return false
	var is_zero := found.get_string("number").to_float() == 0
	return is_zero or HangtimeWords.has(name, RUNNING) or not HangtimeWords.has(name, MOVEMENT)


func _add_literal(script: Script, found: RegExMatch, owner_name: String, name: String) -> void:
	var text := found.get_string("number").replace("_", "")
	var is_push := not found.names.has("name")
	var whole := text.is_valid_int() and found.get_string("type") != "float" and not is_push
	var path := script.resource_path
	var key := {"place": "source", "path": path, "file": path}
	key.merge({"start": found.get_start("number"), "end": found.get_end("number")})
	key.line = script.source_code.count("\n", 0, key.start) + 1
	if path.contains("::"):
		var mark := 'id="%s"' % path.get_slice("::", 1)
		key.line += HangtimeProject.line_of(path.get_slice("::", 0), [mark], "script/source") - 1
	whole = whole or found.get_string("type") == "int"
	_add(owner_name, name, type_convert(text.to_float(), TYPE_INT if whole else TYPE_FLOAT), key)


func _add(owner_name: String, name: String, value: Variant, key: Dictionary) -> void:
	var id := [key.get("path"), key.get("start"), key.get("property")]
	if not _seen.has(id) and not HangtimeWords.has(name, COSMETIC):
		_seen[id] = true
		key.merge({"name": name, "owner": owner_name, "value": value, "whole": value is int})
		_keys.append(key)


## A key goes by its plain name if that is free, and else by its owner's too.
func _name_keys() -> void:
	for key in _keys:
		if key.owner and _findings.keys.has(key.name):
			key.name = "%s.%s" % [key.owner, key.name]
		key.name = key.name.replace(" ", "_")
		while _findings.keys.has(key.name):
			key.name += "_"
		var entry := {"value": key.value, "whole": key.whole}
		entry.file = _findings.path_for_user(key.file)
		_findings.keys[key.name] = entry.merged({"line": key.line} if key.line > 0 else {})


static func _is_number(value: Variant) -> bool:
	return value is int or (value is float and is_finite(value))
