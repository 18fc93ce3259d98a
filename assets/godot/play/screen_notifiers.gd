class_name HangtimeScreenNotifiers
## Godot tells a VisibleOnScreenNotifier2D that it is on screen only when it draws. Nothing is drawn
## here, so without this an enemy that wakes on coming into view would sleep for ever.

const ON_SCREEN := &"hangtime_on_screen"  # the stand-in for is_on_screen() asks for this
const LOOK_TICKS := 2
const MODES: Array[Node.ProcessMode] = [  # for each EnableMode
	Node.PROCESS_MODE_INHERIT, Node.PROCESS_MODE_ALWAYS, Node.PROCESS_MODE_WHEN_PAUSED
]

var _notifiers: Array[int] = []  # instance ids


func add(notifier: VisibleOnScreenNotifier2D) -> void:
	_notifiers.append(notifier.get_instance_id())
	RenderingServer.canvas_item_set_visibility_notifier(
		notifier.get_canvas_item(), false, Rect2(), Callable(), Callable()
	)


func clear() -> void:
	_notifiers.clear()


func tick() -> void:
	if _notifiers.is_empty() or HangtimeStandIns.frames() % LOOK_TICKS != 0:
		return
	for id: int in _notifiers.duplicate():
		var notifier: VisibleOnScreenNotifier2D = instance_from_id(id)
		if not notifier or not notifier.is_inside_tree():
			_notifiers.erase(id)
			continue
		var box := notifier.get_global_transform_with_canvas() * notifier.rect
		var shown := notifier.is_visible_in_tree() and box.intersects(notifier.get_viewport_rect())
		if shown != notifier.has_meta(ON_SCREEN):
			_notify(notifier, shown)


static func _notify(notifier: VisibleOnScreenNotifier2D, shown: bool) -> void:
	if shown:
		notifier.set_meta(ON_SCREEN, true)
	else:
		notifier.remove_meta(ON_SCREEN)
	var enabler := notifier as VisibleOnScreenEnabler2D
	var target := enabler.get_node_or_null(enabler.enable_node_path) if enabler else null
	if target:
		target.process_mode = MODES[enabler.enable_mode] if shown else Node.PROCESS_MODE_DISABLED
	notifier.emit_signal("screen_entered" if shown else "screen_exited")
