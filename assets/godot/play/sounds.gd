class_name HangtimeSounds
## Some games wait for a sound to end, and sounds play by the wall clock. So the mixer is stopped,
## and each sound is ended here when it has had its length in ticks.

const LOOK_TICKS := 3

var is_waited_for := false
var _players: Dictionary[int, float] = {}  # by instance id, with the seconds that each has played


static func stop_mixer() -> void:
	AudioServer.playback_speed_scale = 1e-6


func add(player: Node) -> void:
	_players[player.get_instance_id()] = 0


func clear() -> void:
	_players.clear()


func tick() -> void:
	if HangtimeStandIns.frames() % LOOK_TICKS != 0:
		return
	for id: int in _players.keys():
		var player: Node = instance_from_id(id)
		if not player:
			_players.erase(id)
			continue
		is_waited_for = is_waited_for or player.has_connections("finished")
		if not player.get("playing"):
			_players[id] = 0
			continue
		var stream: AudioStream = player.get("stream")
		_players[id] += player.get("pitch_scale") * LOOK_TICKS / Engine.physics_ticks_per_second
		if stream and _players[id] >= stream.get_length() and not _loops(stream):
			_players[id] = 0
			player.call("stop")
			player.emit_signal("finished")


static func _loops(stream: AudioStream) -> bool:
	return true if stream.get("loop") or stream.get("loop_mode") else false
