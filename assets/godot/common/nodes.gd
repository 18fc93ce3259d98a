class_name HangtimeNodes
## Questions about nodes, their scripts and their variables.


static func tree() -> SceneTree:
	return Engine.get_main_loop() as SceneTree


## The node, and all that are below it.
static func family(node: Node, type := "") -> Array[Node]:
	var nodes := node.find_children("*", type, true, false)
	if type.is_empty() or node.is_class(type):
		nodes.push_front(node)
	return nodes


static func is_within(node: Node, ancestor: Node) -> bool:
	return node == ancestor or ancestor.is_ancestor_of(node)


## A path that holds after a restart. Godot numbers a nameless node anew each time, so its place
## among its siblings stands for it.
static func address(node: Node) -> String:
	var step := "@%d" % node.get_index() if node.name.begins_with("@") else String(node.name)
	var parent := node.get_parent()
	return step if parent == tree().root else address(parent) + "/" + step


static func at(path: String) -> Node:
	var node: Node = tree().root
	for step in path.split("/"):
		if not step.begins_with("@"):
			node = node.get_node_or_null(step)
		else:
			node = node.get_child(step.to_int()) if step.to_int() < node.get_child_count() else null
		if not node:
			break
	return node


## Its script, and those that that extends.
static func scripts(object: Object) -> Array[Script]:
	var found: Array[Script] = []
	var script: Script = object.get_script()
	while script:
		found.append(script)
		script = script.get_base_script()
	return found


## The code of some objects' scripts, without comments.
static func code(objects: Array) -> String:
	var seen: Dictionary[Script, bool] = {}
	var text := ""
	for object: Object in objects:
		for script in scripts(object):
			if not seen.has(script):
				seen[script] = true
				text += script.source_code + "\n"
	return HangtimeWords.pattern("(?m)(^|\\s)#.*$").sub(text, "", true)


## The names of the variables that its scripts declare.
static func variables(object: Object, usage := 0) -> PackedStringArray:
	var found := PackedStringArray()
	var script: Script = object.get_script()
	var wanted := usage | PROPERTY_USAGE_SCRIPT_VARIABLE
	if script:
		for property in script.get_script_property_list():
			if property.usage & wanted == wanted:
				found.append(property.name)
	return found


## All that a node is called: its name, scene, script and groups.
static func names(node: Node) -> String:
	var all := PackedStringArray([node.name, node.scene_file_path.get_file().get_basename()])
	for script in scripts(node):
		all.append(script.get_global_name())
		if not script.resource_path.contains("::"):
			all.append(script.resource_path.get_file().get_basename())
	for group in node.get_groups():
		if not group.begins_with("_"):
			all.append(group)
	return " ".join(all)
