extends SceneTree
## Speaks the line protocol of docs/any-game.md from inside a game. Godot runs it as its main loop,
## with the path of a HangtimeSetup after `--`. Each request to step is one physics tick.

const MOST_LINE_BYTES := 1 << 15

var _level: HangtimeLevel
var _referee: HangtimeReferee
var _buttons: Dictionary[String, int] = {}  # for each request to step that has been seen
var _hears_prints := false
var _is_windows := OS.get_name() == "Windows"
var _unread := PackedStringArray([""])  # lines, of which the last is not yet whole


func _init() -> void:
	HangtimeUserFolder.claim()
	HangtimeStandIns.restart()
	HangtimeSounds.stop_mixer()


func _initialize() -> void:
	var setup := HangtimeSetup.read(OS.get_cmdline_user_args()[0])
	_level = HangtimeLevel.new(setup)
	_hears_prints = HangtimeReferee.needs_prints(setup)
	Engine.print_error_messages = false
	await process_frame
	_answer("hangtime " + JSON.stringify(setup.first_line, "", false, true))
	await _serve()
	quit()


func _finalize() -> void:
	HangtimeStandIns.cancel_timers()


func _serve() -> void:
	var line := _read_line()
	while line:
		if not _buttons.has(line):
			var request: Dictionary = JSON.parse_string(line)
			if request.do == "step":
				_buttons[line] = _level.controls.bits_of(request.buttons)
				continue
			_referee = null
			await _level.restart(request.get("set", {}))
			if not _level.player:
				_answer('hangtime {"error": "the player is not there when the level starts"}')
				return
			_referee = HangtimeReferee.new(_level)
		elif not _referee.outcome:
			_level.controls.hold(_buttons[line])
			await process_frame
		_answer(_referee.report())
		line = _read_line()


## Empty at the end of the input. On Windows, Godot gives whatever has arrived, and not a line.
func _read_line() -> String:
	if not _is_windows:
		return OS.read_string_from_stdin(MOST_LINE_BYTES)
	while _unread.size() == 1:
		var bytes := OS.read_buffer_from_stdin(MOST_LINE_BYTES)
		if bytes.is_empty() or bytes[0] == 0:
			return ""
		_unread = (_unread[0] + bytes.get_string_from_utf8()).split("\n")
	var line := _unread[0]
	_unread.remove_at(0)
	return line


## The game's own prints would only slow it down.
func _answer(line: String) -> void:
	Engine.print_to_stdout = true
	print("\n" + line if _hears_prints else line)
	Engine.print_to_stdout = _hears_prints
