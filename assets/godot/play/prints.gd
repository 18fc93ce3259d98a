class_name HangtimePrints
## A game in the making often only prints that it is won.

static var _log: Object


## Null before Godot 4.5.
static func logger() -> Object:
	if not _log and ClassDB.class_exists("Logger"):
		_log = (load("res://addons/hangtime/play/log.gd") as GDScript).new()
		OS.call("add_logger", _log)
	return _log


static func report_to(events: HangtimeEvents) -> void:
	if logger():
		for connection in _log.get_signal_connection_list("printed"):
			_log.disconnect("printed", connection.callable)
		_log.connect("printed", _on_printed.bind(events))


static func _on_printed(text: String, events: HangtimeEvents) -> void:
	if not text.begins_with("hangtime ") and HangtimeScreen.meaning(text) == "won":
		events.add(HangtimeScreen.event_for("the printed line", text))
