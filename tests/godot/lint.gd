extends SceneTree
## Compiles each script of Hangtime's, with Godot's warnings as errors. One run of this does what
## --check-only does for one file.


func _initialize() -> void:
	_compile("res://addons/hangtime")
	quit()


func _compile(folder: String) -> void:
	for inner in DirAccess.get_directories_at(folder):
		_compile(folder.path_join(inner))
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			load(folder.path_join(file))
			print("compiled ", folder.path_join(file))
