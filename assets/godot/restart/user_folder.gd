class_name HangtimeUserFolder
## Each running copy has a user:// of its own, which is empty at every start of the level.

const PARENT := "hangtime-godot"


## Call this before any of the project's code runs.
static func claim() -> void:
	if ProjectSettings.get_setting("application/config/name", "").is_empty():
		ProjectSettings.set_setting("application/config/name", "Game")
	ProjectSettings.set_setting("application/config/use_custom_user_dir", true)
	ProjectSettings.set_setting("application/config/custom_user_dir_name", _name())
	DirAccess.make_dir_recursive_absolute(OS.get_user_data_dir())
	clear()


static func clear() -> void:
	if OS.get_user_data_dir().ends_with(_name()):
		_empty(OS.get_user_data_dir())


## A path for a file of our own, which a restart leaves alone.
static func scratch_file(extension: String) -> String:
	return "%s.%s" % [OS.get_user_data_dir(), extension]


static func _name() -> String:
	return "%s/%d" % [PARENT, OS.get_process_id()]


static func _empty(path: String) -> void:
	var folder := DirAccess.open(path)
	folder.include_hidden = true
	for inner in folder.get_directories():
		if not folder.is_link(inner):
			_empty(path.path_join(inner))
		folder.remove(inner)
	for file in folder.get_files():
		folder.remove(file)
