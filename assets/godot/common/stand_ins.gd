@tool
class_name HangtimeStandIns
## What the copy of a project calls in place of the clock, true randomness and the desktop, so that
## the same inputs give the same game. src/engines/godot/stand_ins.c has the list of those calls.

const SEED := 1
const START_UNIX_TIME := 1.7e9
const WRITTEN_FILES := "user://res/"

static var asked_to_quit := false
static var _first_frame := 0
static var _generators := 0
static var _timers: Array[SceneTreeTimer] = []


static func restart() -> void:
	asked_to_quit = false
	_first_frame = Engine.get_physics_frames()
	_generators = 0
	seed(SEED)


## The tree's timers cannot be removed, only cut off from whatever waits for them. Godot
## crashes if it ends while this class still holds one that has a lambda.
static func cancel_timers() -> void:
	for timer in _timers:
		for connection: Dictionary in timer.timeout.get_connections():
			timer.timeout.disconnect(connection.callable)
		timer.time_left = 0
	_timers.clear()


static func create_timer(
	seconds: float, always := true, in_physics := false, ignore_time_scale := false
) -> SceneTreeTimer:
	var tree := Engine.get_main_loop() as SceneTree
	_timers.append(tree.create_timer(seconds, always, in_physics, ignore_time_scale))
	return _timers[-1]


static func frames() -> int:
	return Engine.get_physics_frames() - _first_frame


static func ticks_usec() -> int:
	return int(frames() * 1e6 / Engine.physics_ticks_per_second)


static func ticks_msec() -> int:
	return int(frames() * 1e3 / Engine.physics_ticks_per_second)


static func unix_time() -> float:
	return START_UNIX_TIME + ticks_usec() / 1e6


static func new_generator() -> RandomNumberGenerator:
	var generator := RandomNumberGenerator.new()
	_generators += 1
	generator.seed = SEED + _generators
	return generator


static func quit(_exit_code := 0) -> void:
	asked_to_quit = true


static func skip(_first := "", _second := "") -> Error:
	return OK


## What a game loads in the background would arrive in another tick each time.
static func request_load(_path: String, _type := "", _threads := false, _cache := 1) -> Error:
	return OK


static func load_status(_path: String, progress := []) -> ResourceLoader.ThreadLoadStatus:
	progress.assign([1.0])
	return ResourceLoader.THREAD_LOAD_LOADED


## All running copies share res://, so what one writes there goes to its own user://.
static func open_file(path: String, flags: FileAccess.ModeFlags) -> FileAccess:
	var own := _own_path(path)
	if own != path and flags != FileAccess.READ and not FileAccess.file_exists(own):
		DirAccess.make_dir_recursive_absolute(own.get_base_dir())
		if FileAccess.file_exists(path):
			DirAccess.copy_absolute(path, own)
		elif flags != FileAccess.READ_WRITE:
			return FileAccess.open(own, flags)
	return FileAccess.open(own if FileAccess.file_exists(own) else path, flags)


static func save_resource(resource: Resource, path := "", flags := 0) -> Error:
	path = path if path else resource.resource_path
	return ResourceSaver.save(resource, path, flags) if _own_path(path) == path else OK


static func file_exists(path: String) -> bool:
	return FileAccess.file_exists(path) or FileAccess.file_exists(_own_path(path))


static func _own_path(path: String) -> String:
	var in_project := path.begins_with("res://") or path.is_relative_path()
	if Engine.is_editor_hint() or not in_project:
		return path
	return WRITTEN_FILES + path.trim_prefix("res://")
