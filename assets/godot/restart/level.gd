class_name HangtimeLevel
## Starts the level again and again, each time as a fresh process would.

const TAP_TICKS := 8
const CLICK_TICK := 1

var setup: HangtimeSetup
var controls: HangtimeControls
var scene: Node
var player: Node2D
var sounds := HangtimeSounds.new()
var notifiers := HangtimeScreenNotifiers.new()

var _tree := HangtimeNodes.tree()
var _autoloads: Array[HangtimeAutoload] = []
var _files: Array[Resource] = []
var _shared := HangtimeSharedState.new()
var _keys: HangtimeKeySetter
var _plays := 0
var _tick_rate := Engine.physics_ticks_per_second
var _is_headless := DisplayServer.get_name() == "headless"


## Call this from the main loop's `_initialize`, when the autoloads have not yet run.
func _init(level_setup: HangtimeSetup) -> void:
	setup = level_setup
	controls = HangtimeControls.new(setup)
	_keys = HangtimeKeySetter.new(setup.keys)
	for node in _tree.root.get_children():
		_autoloads.append(HangtimeAutoload.new(node))
		_files.append(load(node.scene_file_path) if node.scene_file_path else node.get_script())
	keep_loaded(setup.files)
	_tree.node_added.connect(_on_node_added)
	_tree.process_frame.connect(_on_frame)


## Has these files stay in memory, and be put back at each restart. It ends the play.
func keep_loaded(paths: PackedStringArray) -> void:
	_tear_down()
	_shared.restore()
	for path in paths:
		_files.append(load(path))
	_shared.record(_files)


## Takes the keys that are not as shipped. It returns in the first tick in which a button counts.
func restart(values := {}) -> void:
	controls.release_all()
	# The old game gets one more frame with no nodes, for whatever it deferred.
	for i in 2:
		await _tree.create_timer(0, true, false, true).timeout
		_tear_down()
	_shared.restore()
	if values != _keys.values:
		_keys.change(values, _shared.objects())
		_shared.record(_files)
	_plays += 1
	_build()
	for tick in setup.wait_ticks:
		if tick == CLICK_TICK and setup.start_button and HangtimeNodes.at(setup.start_button):
			HangtimeNodes.at(setup.start_button).emit_signal("pressed")
		if setup.taps_accept and tick % TAP_TICKS < 2 and tick + 2 < setup.wait_ticks:
			controls.tap_accept(tick % TAP_TICKS == 0)
		await _tree.process_frame
	if setup.taps_accept:
		controls.tap_accept(false)
	player = HangtimeNodes.at(setup.player) if setup.player else null


func autoloads() -> Array[Node]:
	var nodes: Array[Node] = []
	for autoload in _autoloads:
		if is_instance_valid(autoload.node):
			nodes.append(autoload.node)
	return nodes


func _tear_down() -> void:
	var kept := autoloads()
	var nodes := _tree.root.get_children()
	nodes.reverse()
	for node in nodes:
		if is_instance_valid(node):
			_tree.root.remove_child(node)
			if node not in kept:
				node.free()
	for autoload in _autoloads:
		if is_instance_valid(autoload.node):
			autoload.empty()
	for tween in _tree.get_processed_tweens():
		tween.kill()
	HangtimeStandIns.cancel_timers()
	sounds.clear()
	notifiers.clear()
	_tree.paused = false
	Engine.time_scale = 1


func _build() -> void:
	Engine.physics_ticks_per_second = _tick_rate
	if setup.changes_input_map:
		InputMap.load_from_project_settings()
	HangtimeUserFolder.clear()
	HangtimeStandIns.restart()
	# The order of contacts depends on all that a physics space has ever held.
	_tree.root.world_2d = World2D.new()
	_tree.root.canvas_transform = Transform2D.IDENTITY
	if _is_headless:
		_tree.root.size = _tree.root.content_scale_size
	for autoload in _autoloads:
		if is_instance_valid(autoload.node):
			autoload.renew()
	scene = (load(setup.scene) as PackedScene).instantiate()
	if setup.spawned_scene:
		var spawned: Node2D = (load(setup.spawned_scene) as PackedScene).instantiate()
		var origin: Transform2D = scene.transform if scene is Node2D else Transform2D.IDENTITY
		spawned.position = origin.affine_inverse() * setup.spawn_point
		scene.add_child(spawned, true)
	_keys.apply_to_scene(scene)
	var waiting := autoloads()
	waiting.append(scene)
	while waiting:
		_enter(waiting)


## When a game starts, its autoloads and its scene are all in the tree before any is ready, and they
## then get ready in order. So each is added while the one after it is still entering.
func _enter(waiting: Array[Node]) -> void:
	var node: Node = waiting.pop_back()
	var last := node
	while last.get_child_count() > 0:
		last = last.get_child(-1)
	var entered := func() -> void:
		_tree.root.move_child(node, 0)
		if node == scene:
			_tree.current_scene = scene
		if waiting:
			_enter(waiting)
	last.tree_entered.connect(entered, CONNECT_ONE_SHOT)
	_tree.root.add_child(node)


func _on_node_added(node: Node) -> void:
	if node is AudioStreamPlayer2D or node is AudioStreamPlayer:
		sounds.add(node)
	elif node is VisibleOnScreenNotifier2D:
		notifiers.add(node as VisibleOnScreenNotifier2D)
	elif setup.allows_shortcuts and _plays > 1:
		HangtimeShortcuts.take(node)
	if _keys.has_node_keys():
		_keys.apply_to_node(node)


func _on_frame() -> void:
	if setup.waits_for_sounds:
		sounds.tick()
	notifiers.tick()
