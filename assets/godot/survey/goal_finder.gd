class_name HangtimeGoalFinder
## Chooses what wins the level: by the legend, else by trials, else by names. After a trial the goal
## is what the game did there, and not the touch, so that a locked door stays locked.

const Candidate := HangtimeGoalTrials.Candidate

var _level: HangtimeLevel
var _setup: HangtimeSetup
var _legend: HangtimeLegend
var _findings: HangtimeFindings
var _probe: HangtimeProbe
var _things: HangtimeThings
var _trials: HangtimeGoalTrials
var _exits: HangtimeExits


func _init(
	level: HangtimeLevel,
	legend: HangtimeLegend,
	findings: HangtimeFindings,
	probe: HangtimeProbe,
	things: HangtimeThings
) -> void:
	_level = level
	_setup = level.setup
	_legend = legend
	_findings = findings
	_probe = probe
	_things = things


func find() -> bool:
	_trials = HangtimeGoalTrials.new(_setup, _probe, _things)
	_exits = HangtimeExits.new(_things, _setup)
	await _trials.watch_idle()
	await _level.restart()
	for id in HangtimeProbe.signals_of(HangtimeProbe.signal_sources(_level)):
		_findings.signals.append("signal:" + HangtimeProbe.signal_name(id))
	var lines := _legend.lines("goal")
	if lines.is_empty():
		await _guess()
		_list_what_was_not_taken()
		return true
	for line: Dictionary in lines:
		_findings.take("goal", line.text)
		if not await _follow(line):
			return false
	var wants_none: bool = lines[0].selectors[0].kind == "none"
	return _setup.goals or _setup.all_coins_win or wants_none or _legend.fail_unmatched(lines[0])


func _follow(line: Dictionary) -> bool:
	await _level.restart()
	match line.selectors[0].kind:
		"none":
			pass
		"all":
			_setup.all_coins_win = true
			if _things.acting_as("coin").is_empty():
				return _legend.fail(line, "all:coin needs coins, and this level has none")
		"scene_change":
			await _take_scene_change()
		"signal":
			var id := _signal_named(line.selectors[0].text)
			if not id:
				return _legend.fail_unmatched(line)
			await _take_best("signal:" + id, [])
			_add_anywhere("signal:" + id)
		_:
			var nodes := _legend.select(line)
			for node: Node2D in nodes:
				_add(HangtimeGoal.TOUCH, HangtimeNodes.address(node))
				_findings.goal_point = _point_in(HangtimeOutlines.bounds(node))
				for thing in _things.all:
					thing.acts_as = "goal" if thing.node == _setup.goals[-1].node else thing.acts_as
				# The touch itself may set off what would otherwise be a death.
				_setup.goals[-1].before = ["left", "gone", "quit", "reload"]
			return nodes or _legend.is_meant_for_another_level(line) or _legend.fail_unmatched(line)
	return true


func _signal_named(text: String) -> String:
	var name := text.get_extension()
	for node in HangtimeNodes.family(HangtimeNodes.tree().root):
		if node.name.matchn(text.get_basename()) and node.has_signal(name):
			return "%s:%s" % [HangtimeNodes.address(node), name]
	return ""


## The trials still tell where the event is to be had, and what it needs.
func _take_best(wanted: String, trusted: Array[HangtimeThing]) -> Candidate:
	var best := await _trials.best_for(wanted, trusted)
	if best:
		await _take(best)
	return best


func _add_anywhere(event: String) -> void:
	_add(event, "")
	_setup.goals[-1].before = ["left"]


## A death may end in the menu too. So where exits are seen to work, the menu counts only at those.
func _take_scene_change() -> void:
	var exits := _exits.onward() if _exits.onward() else _exits.all
	var safe: Array[HangtimeThing] = exits.filter(
		func(exit: HangtimeThing) -> bool: return not HangtimeExits.may_kill(exit)
	)
	var best := await _take_best("scene:", safe)
	for exit in exits:
		var scene := exit.trial.scene()
		if not scene or exit.acts_as == "goal":
			continue
		if exit not in safe or exit.trial.is_defeat(_setup):
			const NOTE := "The change to %s at %s may be a death. If it is the win, say goal = %s."
			var selector := exit.one_selector
			_findings.assumed.append(NOTE % [scene.get_file(), selector, selector])
		else:
			_add("scene:" + scene, exit.sensor)
			var ticks := exit.trial.first_ticks["scene:" + scene]
			_setup.goals[-1].merge({"ticks": ticks, "exact": true, "before": ["left"]}, true)
	var ends_elsewhere := func(thing: HangtimeThing) -> bool:
		return thing.trial.scene() != "" and thing not in safe and not thing.acts_as
	var is_doubtful := best != null or _things.all.any(ends_elsewhere)
	_add_anywhere(HangtimeGoal.SCENE_ONWARD if is_doubtful else HangtimeGoal.SCENE_CHANGE)


func _guess() -> void:
	var best := await _take_best("", _exits.only())
	if best:
		_findings.assumed.append(_sentence(best))
		return
	await _level.restart()
	if not _take_by_name() and not _take_winning_signal():
		_findings.assumed.append("No goal was found%s. A legend can name one." % _doubt())


## With no goal, an exit that is left over is one that nothing checks.
func _list_what_was_not_taken() -> void:
	var has_goal := _setup.all_coins_win or not _setup.goals.is_empty()
	for exit in _exits.all:
		if exit.acts_as != "goal":
			_findings.offer("goal", exit.one_selector, exit.trial.summary())
			if not has_goal:
				var seen := exit.trial.summary()
				_findings.unchecked_exits.append({"selector": exit.one_selector, "seen": seen})
	for thing in _things.all:
		if thing.is_named_as_goal() and thing.acts_as != "goal":
			_findings.offer("goal", thing.one_selector, thing.trial.summary())
		elif thing.acts_as == "item":
			_findings.offer("coin", thing.selector(), thing.trial.summary())
	for text in _findings.signals:
		if HangtimeWords.says_won(text.get_extension()):
			_findings.offer("goal", text, "")


func _doubt() -> String:
	for thing in _things.all:
		if thing.trial.scene() and thing.acts_as != "hazard":
			return ": at %s %s, which may be no win" % [thing.one_selector, thing.trial.summary()]
	for thing in _things.all:
		if thing.is_named_as_goal():
			return ": no sign of a win was seen at " + thing.one_selector
	return ""


func _take(best: Candidate) -> void:
	if not best.thing:
		_setup.all_coins_win = await _trials.needs_every_coin(best.event)
		if _setup.all_coins_win:
			_findings.taken.get_or_add("goal", ["all:coin"])
			return
	_add(best.event, best.thing.sensor if best.thing else "")
	var goal := _setup.goals[-1]
	goal.ticks = best.result.first_ticks[best.event]
	goal.exact = best.strength == HangtimeWinEvidence.WEAK
	goal.before = best.result.first_ticks.keys().filter(
		func(event: String) -> bool: return event != "reload" and not event.begins_with("scene:")
	)
	goal.before.append("left")
	_setup.counts_coins = _setup.counts_coins or best.needs == "coins"
	if best.thing:
		_mark(best.thing)
		# Any other exit of its kind that does the same.
		for other in best.thing.alike:
			if other.trial != best.thing.trial and other.trial.has(best.event):
				_setup.goals.append(goal.merged({"node": other.sensor}, true))
				other.acts_as = "goal"


## For a goal at which nothing was seen to happen, such as one that tells a main scene, or the last
## door of a game in the making.
func _take_by_name() -> bool:
	var named := _things.acting_as("").filter(
		func(thing: HangtimeThing) -> bool:
			var is_sure := thing.named_as == HangtimeThing.Role.SURE_GOAL
			var leaves := thing.code.contains("change_scene")
			var is_door := thing.named_as == HangtimeThing.Role.DOOR and leaves
			var is_likely := (thing.is_named_as_goal() or is_door) and thing.alike.size() == 1
			is_likely = is_likely and not thing.saves_progress()
			var is_harmless := not thing.trial.is_deadly() and not thing.trial.has("teleported")
			return (is_sure or is_likely) and is_harmless and thing.is_area and not thing.is_unused
	)
	if named.is_empty():
		return false
	named.sort_custom(_trials.is_likelier)
	return _take_touch(named[0])


func _take_touch(thing: HangtimeThing) -> bool:
	if HangtimeWinEvidence.seems_locked(thing):
		const LOCKED := (
			"No goal was found: %s seems to be locked, and no win was seen there, even with every "
			+ "item and coin. A legend can name one."
		)
		_findings.assumed.append(LOCKED % thing.one_selector)
		return true
	_add(HangtimeGoal.TOUCH, thing.sensor)
	_mark(thing)
	_findings.take("goal", thing.one_selector)
	const NOTE := "The goal is to touch %s, going by its name: no sign of a win was seen there."
	_findings.assumed.append(NOTE % thing.one_selector)
	return true


## For a win that no touch brings about, such as beating a boss.
func _take_winning_signal() -> bool:
	for text in _findings.signals:
		var name := text.get_extension()
		var emits := HangtimeWords.pattern("%s\\.emit|emit_signal\\(.%s" % [name, name])
		var code := HangtimeNodes.code(HangtimeNodes.family(HangtimeNodes.tree().root))
		var id := _signal_named(text.trim_prefix("signal:"))
		var comes_anyway := _trials.idle.has("signal:" + id)
		if HangtimeWords.says_won(name) and emits.search(code) and not comes_anyway:
			_add("signal:" + id, "")
			_findings.take("goal", text)
			for thing in _things.all:
				if thing.code.contains(name.trim_prefix("on_")) and thing.alike.size() == 1:
					_mark(thing)
			_findings.assumed.append("The goal is %s, going by its name." % text)
			return true
	return false


func _add(event: String, node: String) -> void:
	_setup.goals.append({"event": event, "node": node, "ticks": 0, "exact": false, "before": []})


func _mark(thing: HangtimeThing) -> void:
	thing.acts_as = thing.acts_as if thing.acts_as == "coin" else "goal"
	_findings.goal_point = _point_in(thing.box)


## Of an endless line, the point that is nearest to the start.
func _point_in(box: Rect2) -> Vector2:
	var is_endless := box.size.length() > HangtimeOutlines.ENDLESS
	return _setup.homes[0].clamp(box.position, box.end) if is_endless else box.get_center()


func _sentence(best: Candidate) -> String:
	var what := HangtimeProbe.described(best.event)
	if _setup.all_coins_win:
		return "The goal is to take every coin, after which %s." % what
	if not best.thing:
		return "The level is won when %s, which takes some of the coins." % what
	var needs: String = {"": "", "items": " That needs an item or a switch first."}.get(
		best.needs, " That needs coins first."
	)
	const SENTENCE := "The goal is %s: the level is won when %s there.%s"
	var reason := ", the level's only exit" if best.is_trusted else ""
	return SENTENCE % [best.thing.one_selector + reason, what, needs]
