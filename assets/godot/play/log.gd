extends Logger
## Hears what the game prints, and the engine's errors. Godot has had a Logger since 4.5, so this is
## loaded by its path, and only where it can be.

signal printed(text: String)

var errors: Array[Dictionary] = []  # {file, line, cause}


func _log_message(message: String, _error: bool) -> void:
	printed.emit(message)


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_backtraces: Array[ScriptBacktrace]
) -> void:
	const MOST_ERRORS := 100
	if error_type != ERROR_TYPE_WARNING and errors.size() < MOST_ERRORS:
		errors.append({"file": file, "line": line, "cause": rationale if rationale else code})
