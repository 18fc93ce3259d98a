class_name HangtimeSceneValues
## Asks the engine which scene gives a node's property its value.


## {value, file, line}, or an empty one if no scene does. An outer scene overrides an inner one.
static func find(node: Node, property: String) -> Dictionary:
	var found := {}
	var holder := node if node.scene_file_path else node.owner
	while holder:
		if holder.scene_file_path:
			var outer := _find_in(load(holder.scene_file_path), holder.get_path_to(node), property)
			found = outer if outer else found
		holder = holder.owner
	return found


static func _find_in(scene: PackedScene, path: NodePath, property: String) -> Dictionary:
	var state := scene.get_state()
	for i in state.get_node_count():
		if String(state.get_node_path(i)).trim_prefix("./") != String(path):
			continue
		for k in state.get_node_property_count(i):
			if state.get_node_property_name(i, k) == property:
				var marks := ['[node name="%s"' % state.get_node_name(i)]
				if i > 0:
					var parent := String(state.get_node_path(i, true)).trim_prefix("./")
					marks.append('parent="%s"' % parent)
				var file := scene.resource_path
				var line := HangtimeProject.line_of(file, marks, property)
				return {"value": state.get_node_property_value(i, k), "file": file, "line": line}
	var inherited := state.get_node_instance(0)
	return _find_in(inherited, path, property) if inherited else {}
