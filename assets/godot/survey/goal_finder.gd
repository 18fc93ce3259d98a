class_name HangtimeGoalFinder
## Finds what wins the level. Each likely thing is touched with nothing in hand, with the items, and
## with the coins too. The goal is then what the game does there on a win, and not the touch, so a
## locked door stays locked.

const MOST_CANDIDATES := 8
const TOUR_SECONDS := 4.0
const SCENE_PREFERRED_SECONDS := 0.5  # after another sign of the win
const NEAR_START_TILES := 3.0


class Candidate:
	var thing: HangtimeThing  # null if the win comes of the coins alone
	var event: String
	var strength: int
	var result: HangtimeProbe.Result
	var needs := ""  # or "items", "coins"


var _level: HangtimeLevel
var _setup: HangtimeSetup
var _legend: HangtimeLegend
var _findings: HangtimeFindings
var _probe: HangtimeProbe
var _things: HangtimeThings
var _wanted := ""  # by the legend: an event, or the start of one
var _idle: HangtimeProbe.Result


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
	_idle = await _probe.touch([], null, TOUR_SECONDS)
	await _level.restart()
	for id in HangtimeProbe.signals_of(HangtimeProbe.signal_sources(_level)):
		_findings.signals.append("signal:" + HangtimeProbe.signal_name(id))
	var lines := _legend.lines("goal")
	if lines.is_empty():
		await _guess()
		return true
	for line: Dictionary in lines:
		_findings.take("goal", line.text)
		if not await _follow(line):
			return false
	var has_goal: bool = _setup.goals or _setup.all_coins_win or lines[0].selectors[0].kind == "none"
	return has_goal or _legend.fail_unmatched(lines[0])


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
			await _take_event("scene:", HangtimeGoal.SCENE_CHANGE)
		"signal":
			var id := _signal_named(line.selectors[0].text)
			if not id:
				return _legend.fail_unmatched(line)
			await _take_event("signal:" + id, "signal:" + id)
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
func _take_event(wanted: String, event: String) -> void:
	_wanted = wanted
	var best := await _best()
	if best:
		await _take(best)
	_add(event, "")
	_setup.goals[-1].before = ["left"]


func _guess() -> void:
	var best := await _best()
	if best:
		await _take(best)
		_findings.assumed.append(_sentence(best))
		return
	await _level.restart()
	if not _take_by_name() and not _take_winning_signal():
		var note := "No goal was found; a legend can name one."
		for thing in _things.all:
			if thing.trial.scene() and thing.acts_as != "hazard":
				const DOUBT := "No goal was found: at %s %s, which may be no win. A legend can name it."
				note = DOUBT % [thing.one_selector, thing.trial.summary()]
		_findings.assumed.append(note)


func _best() -> Candidate:
	var best: Candidate = null
	var likely := _things.all.filter(_may_be_goal)
	likely.sort_custom(
		func(a: HangtimeThing, b: HangtimeThing) -> bool: return _rank(a) > _rank(b)
	)
	for thing: HangtimeThing in likely.slice(0, MOST_CANDIDATES):
		var found := await _try(thing)
		if found and not _is_way_in(found) and (not best or found.strength > best.strength):
			best = found
	if not best or best.strength < HangtimeWinEvidence.STRONG:
		var by_coins := await _try_coins()
		best = by_coins if by_coins else best
	return best


func _may_be_goal(thing: HangtimeThing) -> bool:
	if _evidence_in(thing.trial, thing, null):
		return true
	if thing.acts_as or thing.named_as in [HangtimeThing.Role.HAZARD, HangtimeThing.Role.ENEMY]:
		return false
	var is_named := thing.is_named_as_goal() or thing.named_as == HangtimeThing.Role.DOOR
	return is_named or HangtimeWords.has(thing.code, "change scene|next level|win|victory")


## By its name, and then by how far it is from the start.
func _rank(thing: HangtimeThing) -> float:
	var scene := thing.trial.scene()
	var goes_on := scene and HangtimeSceneKind.of(scene, _setup) == HangtimeSceneKind.ONWARD
	var name := 2 if thing.named_as == HangtimeThing.Role.SURE_GOAL else int(thing.is_named_as_goal())
	return (name + 2 * int(goes_on)) * 1e7 + _setup.homes[0].distance_to(thing.box.get_center())


## An open door at the start is the one that the player came in by.
func _is_way_in(found: Candidate) -> bool:
	var near := found.thing.box.grow(NEAR_START_TILES * _setup.tile_size)
	var is_sure := found.thing.named_as == HangtimeThing.Role.SURE_GOAL
	return near.has_point(_setup.homes[0]) and not found.needs and not is_sure and not _wanted


func _try(thing: HangtimeThing) -> Candidate:
	var best := _evidence_in(thing.trial, thing, null)
	var stops: Array[HangtimeThing] = []
	var more := {"items": HangtimeStateFinder.unlockers(_things), "coins": _things.acting_as("coin")}
	for needs: String in more:
		var added: Array = more[needs].filter(
			func(other: HangtimeThing) -> bool:
				return other.node != thing.node and not _evidence_in(other.trial, other, null)
		)
		# A change of scene is as far as a win goes.
		if added.is_empty() or (best and best.strength == HangtimeWinEvidence.STRONG and best.result.scene()):
			continue
		stops.append_array(added)
		var result := await _probe.touch(stops, thing)
		var found := _evidence_in(result, thing, best.result if best else thing.trial)
		if found and (not best or found.strength >= best.strength):
			best = found
			best.needs = needs
	return best


func _try_coins() -> Candidate:
	var coins := _things.acting_as("coin")
	var found: Candidate = null
	if coins:
		found = _evidence_in(await _probe.touch(coins, null, TOUR_SECONDS), null, null)
	if found:
		found.needs = "coins"
	return found


## The first of the surest events that did not also happen in `without`.
func _evidence_in(
	result: HangtimeProbe.Result, thing: HangtimeThing, without: HangtimeProbe.Result
) -> Candidate:
	var best: Candidate = null
	for event in result.first_ticks:
		if _idle.has(event) or event in result.on_the_way or (without and without.has(event)):
			continue
		var strength := HangtimeWinEvidence.of(event, thing, _setup)
		if _wanted and not event.begins_with(_wanted):
			continue
		if event == _wanted:
			strength = HangtimeWinEvidence.STRONG
		var is_better := strength > (best.strength if best else 0)
		if best and strength == best.strength and event.begins_with("scene:"):
			var later := result.first_ticks[event] - result.first_ticks[best.event]
			is_better = later < SCENE_PREFERRED_SECONDS * Engine.physics_ticks_per_second
		if is_better:
			best = Candidate.new()
			best.thing = thing
			best.event = event
			best.strength = strength
			best.result = result
	if best and best.strength == HangtimeWinEvidence.WEAK and _looks_lost(result):
		return null
	return best


func _looks_lost(result: HangtimeProbe.Result) -> bool:
	if result.has("hurt") or (result.scene() and result.is_defeat(_setup)):
		return true
	return result.first_ticks.keys().any(func(event: String) -> bool: return event.begins_with("dead:"))


func _take(best: Candidate) -> void:
	if not best.thing:
		var but_one := _things.acting_as("coin").slice(1)
		var fewer := await _probe.touch(but_one, null, TOUR_SECONDS)
		_setup.all_coins_win = not fewer.has(best.event)
		if _setup.all_coins_win:
			_findings.take("goal", "all:coin" if not _wanted else _findings.taken.goal[0])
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
			if other != best.thing and other.trial != best.thing.trial and other.trial.has(best.event):
				_setup.goals.append(goal.merged({"node": other.sensor}, true))
				other.acts_as = "goal"


## For a goal at which nothing was seen to happen, such as one that tells a main scene.
func _take_by_name() -> bool:
	var named := _things.acting_as("").filter(
		func(thing: HangtimeThing) -> bool:
			var saves := HangtimeWords.has(thing.code, "check ?point|respawn\\w*|spawn\\w*")
			var is_sure := thing.named_as == HangtimeThing.Role.SURE_GOAL
			var is_likely := thing.is_named_as_goal() and thing.alike.size() == 1 and not saves
			var is_harmless := not thing.trial.is_deadly() and not thing.trial.has("teleported")
			return (is_sure or is_likely) and is_harmless and thing.is_area
	)
	if named.is_empty():
		return false
	named.sort_custom(func(a: HangtimeThing, b: HangtimeThing) -> bool: return _rank(a) > _rank(b))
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
		if HangtimeWords.says_won(name) and emits.search(code) and not _idle.has("signal:" + id):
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
	return "The goal is %s: the level is won when %s there.%s" % [best.thing.one_selector, what, needs]
