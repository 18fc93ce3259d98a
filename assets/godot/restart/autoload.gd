class_name HangtimeAutoload
## Makes an autoload as new. Compiled scripts hold on to the node itself, so it cannot be replaced:
## it is emptied, and given a new instance of its script and new children.

var node: Node
var _script: Script
var _scene: PackedScene
var _signals := PackedStringArray()
var _properties: Dictionary[StringName, Variant] = {}


func _init(autoload: Node) -> void:
	node = autoload
	_script = node.get_script()
	if node.scene_file_path:
		_scene = load(node.scene_file_path)
	for declared in node.get_signal_list():
		_signals.append(declared.name)
	for property in ClassDB.class_get_property_list(node.get_class()):
		if property.usage & PROPERTY_USAGE_STORAGE:
			_properties[property.name] = node.get(property.name)


## Call this once it has left the tree.
func empty() -> void:
	for name in _signals:
		if node.has_signal(name):
			for connection in node.get_signal_connection_list(name):
				node.disconnect(name, connection.callable)
	for connection in node.get_incoming_connections():
		var source: Object = connection.signal.get_object()
		if source is not Resource or source.get_script():
			connection.signal.disconnect(connection.callable)
	node.set_script(null)
	for child in node.get_children():
		child.free()
	for group in node.get_groups():
		node.remove_from_group(group)
	for name in node.get_meta_list():
		node.remove_meta(name)


func renew() -> void:
	for name in _properties:
		if node.get(name) != _properties[name]:
			node.set(name, _properties[name])
	node.set_script(_script)
	node.request_ready()
	if not _scene:
		return
	var fresh := _scene.instantiate()
	for name in HangtimeNodes.variables(fresh, PROPERTY_USAGE_STORAGE):
		node.set(name, fresh.get(name))
	for name in fresh.get_meta_list():
		node.set_meta(name, fresh.get_meta(name))
	for name in _signals:
		for connection in fresh.get_signal_connection_list(name):
			var target: Callable = connection.callable
			if target.get_object() == fresh:
				target = Callable(node, target.get_method()).bindv(target.get_bound_arguments())
			if connection.flags & CONNECT_PERSIST:
				node.connect(name, target, connection.flags)
				fresh.disconnect(name, connection.callable)
	fresh.replace_by(node, true)
	fresh.free()
