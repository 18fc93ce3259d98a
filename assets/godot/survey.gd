extends SceneTree
## Finds out how a level is played, by looking at it and by trying things in it. After `--` it takes
## the path of a plan in JSON, which src/engines/godot/survey.c writes. It writes a HangtimeSetup
## for serve.gd, and HangtimeFindings for the user.

var _findings: HangtimeFindings
var _setup := HangtimeSetup.new()
var _level: HangtimeLevel


func _init() -> void:
	HangtimeUserFolder.claim()
	HangtimeStandIns.restart()
	HangtimeSounds.stop_mixer()
	HangtimePrints.logger()


func _initialize() -> void:
	var plan_path := OS.get_cmdline_user_args()[0]
	var plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(plan_path))
	_findings = HangtimeFindings.new(plan)
	_setup.waits_for_sounds = true
	_level = HangtimeLevel.new(_setup)
	await process_frame
	if await _survey():
		_setup.write(plan.setup)
	_findings.write()
	quit()


func _finalize() -> void:
	HangtimeStandIns.cancel_timers()


func _survey() -> bool:
	var legend := HangtimeLegend.new(_findings)
	if not await HangtimePlayerFinder.new(_level, legend, _findings).find():
		return false
	_findings.tick_rate = Engine.physics_ticks_per_second
	if _findings.tick_rate != _findings.plan.tick_rate:
		return false  # the game set a rate of its own, and is surveyed again at that
	Engine.print_error_messages = false
	var code := HangtimeProject.loaded_code()
	_setup.changes_input_map = code.contains("InputMap.")
	_setup.allows_shortcuts = not HangtimeWords.pattern(HangtimeShortcuts.READS_TILES).search(code)
	_level.keep_loaded(HangtimeProject.loaded_files())

	await _level.restart()
	var keys := HangtimeKeyFinder.new(_level, _findings).find()
	if not await HangtimeButtonFinder.new(_level, legend, _findings).find():
		return false

	await _level.restart()
	var shapes := HangtimeShapeFinder.new(_level)
	var things := HangtimeThings.new(_level, legend, _findings)
	HangtimeDeathFinder.find_vitals(_level)
	if not things.collect():
		return false

	var probe := HangtimeProbe.new(_level)
	await things.try_each(probe)
	var world := await HangtimeDeathFinder.learn(_level, probe, things, shapes.bounds)
	var state := HangtimeStateFinder.new(_level)
	await state.find(probe, things)
	if not await HangtimeGoalFinder.new(_level, legend, _findings, probe, things).find():
		return false

	await _level.restart()
	things.take_coins()
	_setup.world = world
	_setup.keys = keys
	_setup.files = HangtimeProject.loaded_files()
	_setup.waits_for_sounds = _level.sounds.is_waited_for
	_setup.first_line = _findings.first_line(_setup, shapes.find(things, state.moving))
	things.list()
	return true
