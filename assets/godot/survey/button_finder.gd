class_name HangtimeButtonFinder
## Chooses the buttons, tries each, and finds how long the game keeps the player waiting.

const ROLES: PackedStringArray = ["left", "right", "jump", "up", "down"]
const MOST_BUTTONS := 10
const TRY_SECONDS := 0.4
const USUAL_WAIT_SECONDS := 4.5
const MOST_WAIT_SECONDS := 12.0
const TAP_TICKS := 4

var _level: HangtimeLevel
var _setup: HangtimeSetup
var _legend: HangtimeLegend
var _findings: HangtimeFindings
var _roles: Dictionary[String, Dictionary] = {}
var _extras: Array[Dictionary] = []
var _ends_play := false  # in the last try


func _init(level: HangtimeLevel, legend: HangtimeLegend, findings: HangtimeFindings) -> void:
	_level = level
	_setup = level.setup
	_legend = legend
	_findings = findings


func find() -> bool:
	if not _read_legend():
		return false
	_guess(HangtimeActionList.new(_level))
	if not await _find_wait():
		return _findings.fail(
			(
				"the player, %s, did not move in %d s with any of: %s. A legend can name the "
				% [_findings.taken.player[0], MOST_WAIT_SECONDS, ", ".join(_actions(_all()))]
				+ "player and the actions, under [game]"
			)
		)
	await _try_extras()
	_setup.buttons = _all()
	_report()
	return true


func _read_legend() -> bool:
	for word: String in Array(ROLES) + ["buttons"]:
		for line: Dictionary in _legend.lines(word):
			if word != "buttons":
				_roles[word] = {}
			for action: String in line.actions:
				var button := HangtimeActionList.button_for(action)
				if button.is_empty():
					return _legend.fail(line, _unknown_action(action))
				if word == "buttons":
					_extras.append(button)
				else:
					_roles[word] = button
	return true


func _unknown_action(name: String) -> String:
	var known := InputMap.get_actions().filter(
		func(action: String) -> bool: return not action.begins_with("ui_")
	)
	var cause := "the project has no input action '%s'" % name
	return cause + "; it has " + ", ".join(known) if known else cause


func _guess(list: HangtimeActionList) -> void:
	var chosen := _actions(_all())
	var is_free := func(button: Dictionary) -> bool: return button.action not in chosen
	var free: Array[Dictionary] = list.mentioned.filter(is_free)
	var moves := func(button: Dictionary) -> bool:
		return (
			HangtimeActionList.is_named(button, "right")
			or HangtimeActionList.has_keys_of(button, "right")
		)
	if not list.mentioned.any(moves):
		free.append_array(list.others.filter(is_free))
	for by_keys: bool in [false, true]:
		for role in ROLES:
			var best := HangtimeActionList.best_for(role, free, by_keys)
			# The space bar may as well be to attack; _try_extras sees what lifts the player.
			if best and not _roles.has(role) and not (by_keys and role == "jump"):
				_roles[role] = best
				free.erase(best)
	if not _legend.lines("buttons"):
		_extras = free.filter(func(button: Dictionary) -> bool: return not _is_duplicate(button))


func _is_duplicate(button: Dictionary) -> bool:
	for role in _roles:
		var is_direction := role != "jump" and HangtimeActionList.has_keys_of(button, role)
		if _roles[role] and (is_direction or HangtimeActionList.is_named(button, role)):
			return role in ["left", "right"] or button.key == _roles[role].key
	return false


func _all() -> Array[Dictionary]:
	var buttons: Array[Dictionary] = []
	for role in ROLES:
		if _roles.get(role):
			buttons.append(_roles[role].merged({"name": role}, true))
	for extra in _extras:
		buttons.append(extra.merged({"name": extra.name + "_"}, extra.name in ROLES))
	var keys := {}
	var is_new := func(button: Dictionary) -> bool:
		var id: Variant = button.key if button.key else button.action
		return keys.get_or_add(id, button.name) == button.name
	return buttons.filter(is_new).slice(0, MOST_BUTTONS)


static func _actions(buttons: Array[Dictionary]) -> Array:
	return buttons.map(func(button: Dictionary) -> String: return button.action)


## A countdown is played once in each restart, and not explored by the search.
func _find_wait() -> bool:
	if await _moves_within(TRY_SECONDS, false):
		return true
	var start_button := HangtimeStartButton.find()
	if start_button and not _setup.start_button:
		_setup.start_button = start_button
		_setup.wait_ticks += HangtimeLevel.CLICK_TICK
		for seconds: float in [TRY_SECONDS, USUAL_WAIT_SECONDS]:
			if await _moves_within(seconds, false):
				return true
		_setup.start_button = ""
	return (
		await _moves_within(USUAL_WAIT_SECONDS, false)
		or await _moves_within(USUAL_WAIT_SECONDS, false, true)
		or await _moves_within(MOST_WAIT_SECONDS, false)
		or await _moves_within(MOST_WAIT_SECONDS, true)
	)


## The first two buttons are as a rule left and right.
func _moves_within(seconds: float, taps_accept: bool, by_the_rest := false) -> bool:
	var buttons := _all().slice(2) if by_the_rest else _all().slice(0, 2)
	var idle := await _play({}, seconds, taps_accept)
	for button: Dictionary in buttons:
		var path := await _play(button, seconds, taps_accept, idle)
		if path.size() < idle.size():
			_wait(path.size() - 1, taps_accept)
			return true
	return false


## The button may have been up in the first tick in which it would have counted.
func _wait(ticks: int, taps_accept: bool) -> void:
	if ticks > TAP_TICKS * 2:
		_setup.wait_ticks += ticks - 1
		_setup.taps_accept = taps_accept
		const NOTE := "The player cannot move for the first %.1f s, so routes start after that."
		_findings.assumed.append(NOTE % (float(ticks) / Engine.physics_ticks_per_second))


## Gives roles to buttons whose names say nothing, and drops any that restart or pause the game.
func _try_extras() -> void:
	var candidates := _extras.duplicate()
	if not _roles.has("jump") and _roles.get("up") and not _legend.lines("up"):
		candidates.append(_roles.up)
	candidates.sort_custom(
		func(a: Dictionary, b: Dictionary) -> bool:
			return (
				HangtimeActionList.has_keys_of(a, "jump")
				and not HangtimeActionList.has_keys_of(b, "jump")
			)
	)
	if _legend.lines("buttons"):
		candidates = []
	var seconds := TRY_SECONDS if _roles.has("jump") else TRY_SECONDS * 4
	var idle := await _play({}, seconds, false) if candidates else PackedVector2Array()
	var idle_ends_play := _ends_play
	for button: Dictionary in candidates:
		var path := await _play(button, seconds, false)
		var role := _role_shown(path, idle)
		if _ends_play and not idle_ends_play and not role:
			_extras.erase(button)
		elif role and not _roles.has(role):
			_extras.erase(button)
			if _roles.get("up") == button:
				_roles.erase("up")
			_roles[role] = button


static func _role_shown(path: PackedVector2Array, idle: PackedVector2Array) -> String:
	for i in mini(path.size(), idle.size()):
		var moved := path[i] - idle[i]
		if moved.length() > 2:
			if absf(moved.x) > absf(moved.y):
				return "left" if moved.x < 0 else "right"
			return "jump" if moved.y < 0 else ""
	return ""


## Where the player is in each tick, while a button is tapped. It stops on parting from `idle`.
func _play(
	button: Dictionary, seconds: float, taps_accept: bool, idle := PackedVector2Array()
) -> PackedVector2Array:
	_level.controls.hold(0)
	_setup.buttons.assign([button] if button else [])
	await _level.restart()
	var events := HangtimeEvents.new(_level)
	var path := PackedVector2Array()
	_ends_play = false
	var ticks := int(seconds * Engine.physics_ticks_per_second)
	for tick in ticks:
		_level.controls.hold(int(tick % TAP_TICKS != TAP_TICKS - 1))
		var phase := (tick + _setup.wait_ticks) % HangtimeLevel.TAP_TICKS
		if taps_accept and phase < 2:
			_level.controls.tap_accept(phase == 0)
		await HangtimeNodes.tree().process_frame
		for event in events.poll():
			_ends_play = _ends_play or HangtimeReferee.is_fatal(event, _setup)
		_ends_play = _ends_play or HangtimeNodes.tree().paused
		path.append(events.position)
		if idle and tick + 1 < ticks and not events.position.is_equal_approx(idle[tick]):
			break
	_level.controls.hold(0)
	_level.controls.tap_accept(false)
	return path


func _report() -> void:
	var guessed := PackedStringArray()
	var acts_as := {}
	for button in _setup.buttons:
		var word: String = button.name if button.name in ROLES else "buttons"
		acts_as[button.action] = button.name
		_findings.take(word, button.action)
		if not _legend.lines(word):
			var is_plain: bool = word == "buttons" or button.action == word
			guessed.append(button.action if is_plain else "%s (%s)" % [button.action, word])
	if _setup.start_button:
		_findings.assumed.append("%s is clicked to start the game." % _setup.start_button)
	if guessed:
		_findings.assumed.append("The buttons are %s." % ", ".join(guessed))
	for action in InputMap.get_actions():
		if acts_as.has(String(action)) or not action.begins_with("ui_"):
			var keys: Array = HangtimeActionList.button_for(action).keys
			_findings.actions.append(
				{
					"name": action,
					"keys": ", ".join(keys.map(OS.get_keycode_string)),
					"acts_as": acts_as.get(String(action), ""),
				}
			)
