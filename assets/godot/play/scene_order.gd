class_name HangtimeSceneOrder
## Which of two levels comes first, where their names do not tell. It goes by the scenes and
## scripts that each file names, from the main scene on.

static var _named: Dictionary[String, PackedStringArray] = {}


## Whether every way from the main scene to `level` is through `other`.
static func comes_before(other: String, level: String) -> bool:
	return other != level and _is_reached(level, "") and not _is_reached(level, other)


static func _is_reached(level: String, avoided: String) -> bool:
	var open := [HangtimeSceneKind.main_scene()]
	var seen := {avoided: true}
	while open:
		var path: String = open.pop_back()
		if path == level:
			return true
		if not seen.has(path):
			seen[path] = true
			open.append_array(_named_in(path))
	return false


static func _named_in(path: String) -> PackedStringArray:
	if not _named.has(path):
		var paths := PackedStringArray()
		if path.get_extension() in ["tscn", "tres", "gd"] and FileAccess.file_exists(path):
			var text := FileAccess.get_file_as_string(path)
			for found in HangtimeWords.pattern("(?:res|uid)://[^\"'\\n]+").search_all(text):
				paths.append(HangtimeSceneKind.resolved(found.get_string()))
		_named[path] = paths
	return _named[path]
