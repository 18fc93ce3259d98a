class_name HangtimeEvents
## Notices what happens in one play that may be a win or a death. An event is a string:
##   scene:PATH  another scene or level has come; `reload` if it is this one, and `left` meanwhile
##   signal:ID   a signal that is listened for; ID is "address:name"
##   won:WHAT    a variable, screen or text says so; dead:WHAT is its opposite
##   gone, fell, respawned, teleported, hurt, frozen, no_collision    of the player
##   quit, paused, slowed                                             of the game
## One that is a state comes again in each tick.

const LEAST_TELEPORT_TILES := 2.0

var position: Vector2  # the player's, when last seen
var watches_all := false  # and not only for those that are sure signs of death

var _level: HangtimeLevel
var _setup: HangtimeSetup
var _tree := HangtimeNodes.tree()
var _events := PackedStringArray()
var _vitals: Array[HangtimeVariable] = []
var _health: Dictionary[String, float] = {}
var _holder: Node  # of the player: the level, where a main scene swaps those
var _file: String
var _was_processing: bool


func _init(level: HangtimeLevel) -> void:
	_level = level
	_setup = level.setup
	position = level.player.global_position
	_holder = level.player.owner if level.player.owner else level.scene
	_file = _holder.scene_file_path
	_was_processing = level.player.is_physics_processing()
	_vitals = HangtimeVariable.all(_setup.vitals.keys())
	_tree.node_added.connect(_on_node_added)
	for id in _setup.death_signals:
		listen(id, "dead:the signal " + HangtimeVariable.name_in(id))
	for node in HangtimeNodes.family(level.player):
		if node is AnimationPlayer:
			(node as AnimationPlayer).animation_started.connect(_on_animation)
		elif node is AnimatedSprite2D:
			(node as AnimatedSprite2D).animation_changed.connect(_on_sprite_animation.bind(node))


func listen(id: String, event: String) -> void:
	var node := HangtimeNodes.at(id.get_slice(":", 0))
	var name := HangtimeVariable.name_in(id)
	for declared: Dictionary in node.get_signal_list() if node else []:
		var count: int = declared.args.size()
		if declared.name == name and count == 0:
			node.connect(name, add.bind(event))
		elif declared.name == name:
			var hear := _on_signal.bind(event)
			node.connect(name, hear.unbind(count - 1) if count > 1 else hear)


func add(event: String) -> void:
	if event not in _setup.standing_events:
		_events.append(event)


## Call this once a tick. It returns what has happened since the last.
func poll() -> PackedStringArray:
	if HangtimeStandIns.asked_to_quit:
		add("quit")
	if not is_instance_valid(_level.scene) or not _level.scene.is_inside_tree():
		add("left")
	elif not is_instance_valid(_level.player) or not _level.player.is_inside_tree():
		add("gone")
	else:
		_follow_player()
		if watches_all:
			_watch_signs()
	for vital in _vitals:
		_read_vital(vital)
	if _events.is_empty():
		return []
	var events := _events
	_events = []
	return events


## Reads the screen, which is too slow to do in every tick.
func read_screen() -> void:
	for event in HangtimeScreen.events():
		add(event)


func _follow_player() -> void:
	var now := _level.player.global_position
	var least := LEAST_TELEPORT_TILES * _setup.tile_size
	if position.distance_squared_to(now) > least * least:
		var velocity: Variant = _level.player.get("velocity")
		var flown: float = velocity.length() if velocity is Vector2 else 0.0
		flown /= Engine.physics_ticks_per_second
		if position.distance_to(now) > least + flown:
			add("respawned" if _is_home(now, _setup.tile_size + flown) else "teleported")
	if not _setup.world.has_point(now):
		add("fell")
	if now.is_finite():
		position = now


func _is_home(point: Vector2, within: float) -> bool:
	for home in _setup.homes:
		if home.distance_to(point) <= within:
			return true
	return false


func _watch_signs() -> void:
	if _tree.paused:
		add("paused")
	if Engine.time_scale < 1:
		add("slowed")
	if _was_processing and not _level.player.is_physics_processing():
		add("frozen")
	var body := _level.player as CollisionObject2D
	if body:
		for id in body.get_shape_owners():
			if not body.is_shape_owner_disabled(id):
				return
		add("no_collision")


func _read_vital(vital: HangtimeVariable) -> void:
	var value: Variant = vital.value()
	if value == null:
		return
	var kind := _setup.vitals[vital.id]
	if kind == "health":
		if value < _health.get(vital.id, value):
			add("hurt")
		_health[vital.id] = value
		if value <= 0:
			add("dead:%s at 0" % HangtimeVariable.name_in(vital.id))
	elif value != (kind == "alive"):
		var what := "the variable " + HangtimeVariable.name_in(vital.id)
		add(("won:" if kind == "won" else "dead:") + what)


## level_completed(false) is no win.
func _on_signal(first: Variant, event: String) -> void:
	if not is_same(first, false) or event.begins_with("dead:"):
		add(event)


func _on_node_added(node: Node) -> void:
	var file := node.scene_file_path
	if file.is_empty():
		return
	var replaces := not is_instance_valid(_level.scene) or not _level.scene.is_inside_tree()
	if replaces and node.get_parent() != _tree.root:
		return
	if file == _setup.scene or file == _file:
		add("reload")
	elif replaces or (node is Node2D and HangtimeScreen.is_level(node)):
		add("scene:" + file)


func _on_animation(animation: StringName) -> void:
	if HangtimeScreen.is_death_animation(animation):
		add("dead:the animation " + animation)


func _on_sprite_animation(sprite: AnimatedSprite2D) -> void:
	_on_animation(sprite.animation)
