extends SceneTree
## Plays a route in the game's own window, at the game's own speed. After `--` it takes the path of
## a HangtimeSetup, and of a JSON file: {"set": {NAME: VALUE}, "spans": [[TICKS, [BUTTON...]]]}.

const LINGER_SECONDS := 2.0

var _level: HangtimeLevel
var _due_usec := 0


func _init() -> void:
	HangtimeUserFolder.claim()
	HangtimeStandIns.restart()


func _initialize() -> void:
	var paths := OS.get_cmdline_user_args()
	var route: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(paths[1]))
	_level = HangtimeLevel.new(HangtimeSetup.read(paths[0]))
	if _level.setup.waits_for_sounds:
		HangtimeSounds.stop_mixer()
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	process_frame.connect(_keep_pace)
	await process_frame
	await _level.restart(route.set)
	var referee := HangtimeReferee.new(_level)
	var report := referee.report()
	for span: Array in route.spans:
		for tick in int(span[0]):
			_level.controls.press_again()
			_level.controls.hold(_level.controls.bits_of(span[1]))
			await process_frame
			report = referee.report()
	print(report)
	_level.controls.hold(0)
	await create_timer(LINGER_SECONDS, true, false, true).timeout
	quit()


func _finalize() -> void:
	HangtimeStandIns.cancel_timers()


## With --fixed-fps each frame is one tick, as in the search, but Godot no longer waits for it.
func _keep_pace() -> void:
	const MOST_LAG_USEC := 100_000
	var now := Time.get_ticks_usec()
	_due_usec = maxi(_due_usec + int(1e6 / Engine.physics_ticks_per_second), now - MOST_LAG_USEC)
	OS.delay_usec(maxi(_due_usec - now, 0))
