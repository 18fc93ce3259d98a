class_name HangtimeControls
## Presses the keys that a player would. They go through Godot's own queue of input events, so the
## game sees them however it asks: by action, by key, or in `_input`.

var held := 0  # a bit for each button
var _setup: HangtimeSetup


func _init(setup: HangtimeSetup) -> void:
	_setup = setup


## For the next tick.
func hold(buttons: int) -> void:
	var changed := buttons ^ held
	held = buttons
	for i in _setup.buttons.size() if changed else 0:
		if changed >> i & 1:
			_send(_setup.buttons[i], buttons >> i & 1)


func bits_of(names: Array) -> int:
	var bits := 0
	for i in _setup.buttons.size():
		if _setup.buttons[i].name in names:
			bits |= 1 << i
	return bits


func tap_accept(pressed: bool) -> void:
	_send({"action": "ui_accept", "key": KEY_ENTER}, pressed)


## Those that the game's own code pressed, too.
func release_all() -> void:
	hold(0)
	for action in InputMap.get_actions():
		if Input.is_action_pressed(action):
			Input.action_release(action)


## A window lets go of all keys when it loses the focus.
func press_again() -> void:
	for i in _setup.buttons.size():
		var button := _setup.buttons[i]
		if held >> i & 1 and button.key and not Input.is_physical_key_pressed(button.key):
			_send(button, true)


static func _send(button: Dictionary, pressed: bool) -> void:
	if button.key:
		var key := InputEventKey.new()
		key.keycode = button.key
		key.physical_keycode = button.key
		key.key_label = button.key
		key.location = button.get("location", KEY_LOCATION_UNSPECIFIED)
		key.pressed = pressed
		Input.parse_input_event(key)
	else:
		var action := InputEventAction.new()
		action.action = button.action
		action.pressed = pressed
		Input.parse_input_event(action)
