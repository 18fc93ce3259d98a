class_name HangtimeProject
## The project's scenes, scripts and resources, as files.

const EXTENSIONS: PackedStringArray = ["tscn", "scn", "tres", "res", "gd"]
const OUR_FOLDER := "res://addons/hangtime"

static var _files := PackedStringArray()
static var _loaded: Dictionary[String, Resource] = {}


static func files() -> PackedStringArray:
	if _files.is_empty():
		_list("res://")
	return _files


static func scenes() -> Array:
	return Array(files()).filter(func(path: String) -> bool: return path.ends_with("scn"))


## All that the game has been seen to load so far.
static func loaded_files() -> PackedStringArray:
	for path in files():
		if ResourceLoader.has_cached(path):
			_loaded[path] = load(path)
	return _loaded.keys()


static func loaded_code() -> String:
	var code := ""
	for path in loaded_files():
		if _loaded[path] is Script:
			code += (_loaded[path] as Script).source_code
	return code


## The scenes that have an instance of this one in them, or that name it.
static func scenes_holding(scene: String) -> PackedStringArray:
	var found := PackedStringArray()
	for path: String in scenes():
		if scene in dependencies(path):
			found.append(path)
	return found


static func dependencies(path: String) -> PackedStringArray:
	var found := PackedStringArray()
	for dependency in ResourceLoader.get_dependencies(path):
		var resolved := HangtimeSceneKind.resolved(dependency.get_slice("::", 0))
		found.append(dependency.get_slice("::", 2) if resolved.begins_with("uid:") else resolved)
	return found


## The line of `name = ` in the first section whose heading has all of `marks`; or 0.
static func line_of(path: String, marks: PackedStringArray, name: String) -> int:
	if path.get_extension() in ["scn", "res"]:
		return 0
	var lines := FileAccess.get_file_as_string(path).split("\n")
	var is_inside := false
	for i in lines.size():
		if lines[i].begins_with("["):
			is_inside = Array(marks).all(func(mark: String) -> bool: return mark in lines[i])
		elif is_inside and lines[i].get_slice("=", 0).strip_edges() == name:
			return i + 1
	return 0


static func _list(folder: String) -> void:
	if folder == OUR_FOLDER or FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() in EXTENSIONS:
			_files.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			_list(folder.path_join(inner))
