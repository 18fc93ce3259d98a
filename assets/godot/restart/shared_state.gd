class_name HangtimeSharedState
## What outlives a scene and is no autoload: static variables, and the resources that scenes and
## scripts share. It is recorded before the game is played, and put back at each restart.

## The engine's own resources that bear on physics, and that a game might change as it runs.
const PHYSICAL: PackedStringArray = ["Shape2D", "PhysicsMaterial", "Curve2D"]

var _values: Dictionary[Object, Dictionary] = {}  # of each object, by name
var _seen: Dictionary[Object, bool] = {}


func record(files: Array[Resource]) -> void:
	_values.clear()
	_seen.clear()
	_visit(files)


func restore() -> void:
	for object in _values:
		var saved := _values[object]
		for name: StringName in saved:
			var now: Variant = object.get(name)
			if typeof(now) != typeof(saved[name]) or now != saved[name]:
				object.set(name, _copy(saved[name]))


## Every script, scene and resource that the files lead to.
func objects() -> Array[Object]:
	return _seen.keys()


func _visit(value: Variant) -> void:
	if value is Array:
		for item: Variant in value:
			_visit(item)
	elif value is Dictionary:
		_visit(value.values())
	elif is_instance_valid(value) and value is RefCounted and not _seen.has(value):
		_seen[value] = true
		_visit_object(value)


func _visit_object(object: RefCounted) -> void:
	var names := HangtimeNodes.variables(object)
	_visit(object.get_script())
	if object is PackedScene:
		_visit(object.get("_bundled").get("variants"))
	elif object is Script:
		if (object as Script).get_global_name().begins_with("HangtimeStandIns"):
			return
		_visit((object as Script).get_script_constant_map())
		_visit((object as Script).get_base_script())
		names = _properties(object, PROPERTY_USAGE_SCRIPT_VARIABLE)
	elif object is RandomNumberGenerator:
		names = ["seed", "state"]
	elif object is TileSet:
		_visit_tile_scenes(object as TileSet)
	elif Array(PHYSICAL).any(object.is_class):
		names = _properties(object, PROPERTY_USAGE_STORAGE)
	for name in names:
		_values.get_or_add(object, {})[StringName(name)] = _copy(object.get(name))
		_visit(object.get(name))


func _visit_tile_scenes(tiles: TileSet) -> void:
	for i in tiles.get_source_count():
		var source := tiles.get_source(tiles.get_source_id(i)) as TileSetScenesCollectionSource
		for k in source.get_scene_tiles_count() if source else 0:
			_visit(source.get_scene_tile_scene(source.get_scene_tile_id(k)))


static func _properties(object: Object, usage: int) -> PackedStringArray:
	var names := PackedStringArray()
	for property in object.get_property_list():
		if property.usage & usage and not property.name.begins_with("resource_"):
			names.append(property.name)
	return names


static func _copy(value: Variant) -> Variant:
	if value is Array or value is Dictionary:
		return value.duplicate(true)
	return value.duplicate() if typeof(value) >= TYPE_PACKED_BYTE_ARRAY else value
