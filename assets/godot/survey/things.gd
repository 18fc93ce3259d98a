class_name HangtimeThings
## Every thing in the level, sorted into coins, items, hazards and the rest by what a touch does.

const MOST_TRIALS := 60
const MOST_TRIALS_OF_A_KIND := 8  # of doors, where each may lead somewhere else
const QUICK_TICKS := 4  # within which a coin vanishes at once

var all: Array[HangtimeThing] = []

var _level: HangtimeLevel
var _legend: HangtimeLegend
var _findings: HangtimeFindings
var _kinds: Dictionary[String, Array] = {}


func _init(level: HangtimeLevel, legend: HangtimeLegend, findings: HangtimeFindings) -> void:
	_level = level
	_legend = legend
	_findings = findings


func acting_as(what: String) -> Array[HangtimeThing]:
	return all.filter(func(thing: HangtimeThing) -> bool: return thing.acts_as == what)


## Call this just after a restart. False if the legend names something that is not there.
func collect() -> bool:
	var named: Array[Node] = []
	for word: String in ["coin", "hazard"]:
		for line: Dictionary in _legend.lines(word):
			if not _collect_line(line, named):
				return false
	for node: Node2D in HangtimeNodes.family(HangtimeNodes.tree().root, "Node2D"):
		if HangtimeNodes.is_within(node, _level.player) or node.is_ancestor_of(_level.player):
			continue
		var is_area := node is Area2D and HangtimeOutlines.parts(node as Area2D, true)
		if is_area or _is_named_and_has_no_area(node):
			if not named.any(func(each: Node) -> bool: return HangtimeNodes.is_within(node, each)):
				_add(HangtimeThing.new(_whole_of(node), node))
	return true


func try_each(probe: HangtimeProbe) -> void:
	var kinds := _kinds.values()
	kinds.sort_custom(func(a: Array, b: Array) -> bool: return _urgency(a[0]) > _urgency(b[0]))
	var trials := 0
	for alike: Array in kinds:
		var first: HangtimeThing = alike[0]
		for i in alike.size():
			var is_own := i == 0 or (i < MOST_TRIALS_OF_A_KIND and _may_differ(first))
			if is_own and trials < MOST_TRIALS:
				alike[i].trial = await probe.touch([], alike[i])
				trials += 1
			else:
				alike[i].trial = first.trial if i > 0 else HangtimeProbe.Result.new()
			if not alike[i].acts_as:
				alike[i].acts_as = _judge(alike[i])
	_sort_pickups()


func take_coins() -> void:
	var counts: Dictionary[String, int] = {}
	var names := {}
	for thing in acting_as("coin"):
		var name := thing.name
		if name.begins_with("@") or names.has(name):
			name = "coin_%d_%d" % [thing.box.get_center().x, thing.box.get_center().y]
		while names.has(name):
			name += "_"
		names[name] = true
		var origin := (HangtimeNodes.at(thing.node) as Node2D).global_position
		var coin := {"node": thing.node, "name": name, "at": thing.box.get_center()}
		coin.radius = origin.distance_to(coin.at) + thing.box.size.length()
		coin.taken_when = _taken_when(thing)
		_level.setup.coins.append(coin)
		counts[thing.selector()] = counts.get(thing.selector(), 0) + 1
	if not _legend.lines("coin"):
		var parts := PackedStringArray()
		for selector in counts:
			parts.append("%s (%d)" % [selector, counts[selector]])
			_findings.take("coin", selector)
		_findings.assumed.append(
			"The coins are %s." % ", ".join(parts) if parts else "No coins were found."
		)


## For `inspect`.
func list() -> void:
	var rows := {}
	var counted := {}  # a thing may have several areas
	for thing in all:
		var is_alone := thing.acts_as == "goal" or thing.trial != thing.alike[0].trial
		var selector := thing.one_selector if is_alone else thing.selector()
		var row := {"selector": selector, "count": 0, "acts_as": thing.acts_as}
		row.seen = thing.trial.summary()
		var id := [selector, thing.acts_as]
		rows.get_or_add(id, row).count += int(not counted.has(id + [thing.node]))
		counted[id + [thing.node]] = true
	_findings.nodes.append_array(rows.values())


func _collect_line(line: Dictionary, named: Array[Node]) -> bool:
	_findings.take(line.word, line.text)
	if line.selectors[0].kind == "none":
		return true
	var nodes := _legend.select(line)
	if nodes.is_empty() and not _legend.is_meant_for_another_level(line):
		return _legend.fail_unmatched(line)
	if nodes.is_empty():
		_findings.assumed.append("The legend's %s matches nothing in this level." % line.text)
	for node: Node2D in nodes:
		if node in named:
			continue
		named.append(node)
		var areas := HangtimeNodes.family(node, "Area2D")
		var thing := HangtimeThing.new(node, areas[0] if areas else node)
		thing.acts_as = line.word
		_add(thing)
		if line.word == "hazard":
			_level.setup.hazards.append(thing.node)
	return true


func _add(thing: HangtimeThing) -> void:
	if not _kinds.has(thing.kind):
		_kinds[thing.kind] = thing.alike
	thing.alike = _kinds[thing.kind]
	thing.alike.append(thing)
	all.append(thing)


## A coin is often a sprite or a body that has an area, and is as a rule a scene of its own.
func _whole_of(area: Node2D) -> Node2D:
	var whole := area if area.scene_file_path else area.owner as Node2D
	if whole and not whole.is_ancestor_of(_level.player) and whole != _level.scene:
		if HangtimeNodes.family(whole, "Area2D").size() <= 3 and not _has_tiles(whole):
			return whole
	var parent := area.get_parent() as Node2D
	if parent and not parent.is_ancestor_of(_level.player) and not _has_tiles(parent):
		var is_thing := parent.get_script() != null or parent.get_class() != "Node2D"
		if is_thing and HangtimeNodes.family(parent, "Area2D").size() == 1:
			return parent
	return area


static func _has_tiles(node: Node) -> bool:
	return HangtimeNodes.family(node).any(
		func(each: Node) -> bool: return each is TileMapLayer or each.is_class("TileMap")
	)


## The game may test for it by distance, or by what the player bumps into.
static func _is_named_and_has_no_area(node: Node2D) -> bool:
	if not (node.get_script() or node is PhysicsBody2D or node is Marker2D):
		return false
	const WORDS := HangtimeWords.SURE_GOAL + "|exit|" + HangtimeWords.COIN
	if not HangtimeWords.has(node.name, WORDS) or node.get_parent() is CollisionObject2D:
		return false
	return HangtimeNodes.family(node, "Area2D").is_empty()


static func _urgency(thing: HangtimeThing) -> int:
	return 2 if thing.is_named_as_goal() else 1 if thing.named_as else 0


static func _may_differ(first: HangtimeThing) -> bool:
	if first.is_named_as_goal() or first.named_as == HangtimeThing.Role.DOOR:
		return true
	return first.named_as != HangtimeThing.Role.HAZARD and first.trial.scene() != ""


func _judge(thing: HangtimeThing) -> String:
	const Role := HangtimeThing.Role
	var trial := thing.trial
	if thing.named_as == Role.CHECKPOINT and not trial.scene():
		return "checkpoint"
	if trial.vanished_tick >= 0 and not trial.has("hurt") and not thing.is_named_as_goal():
		if thing.named_as == Role.COIN:
			return "item" if _legend.lines("coin") else "coin"
		var is_pickup := thing.named_as in [Role.NONE, Role.ITEM] and not thing.is_creature
		if is_pickup and not trial.is_deadly():
			var is_coin := thing.named_as == Role.NONE and not _legend.lines("coin")
			return "coin" if is_coin and not trial.needed_buttons else "item"
	var is_plain_coin := thing.named_as == Role.COIN and thing.has_body_handler
	if is_plain_coin and trial.first_ticks.is_empty() and not _legend.lines("coin"):
		return "coin"  # that only changes its picture
	if thing.named_as in [Role.HAZARD, Role.ENEMY] and (trial.is_deadly() or trial.scene()):
		return "hazard"
	if not thing.is_named_as_goal() and (trial.is_deadly() or trial.has("hurt")):
		return "" if trial.scene() and not trial.is_defeat(_level.setup) else "hazard"
	return ""


## A thing with several areas is one pickup, or none if any of them hurts. Beside coins that are
## called so, one odd pickup is more likely a power.
func _sort_pickups() -> void:
	var claimed := {}
	for hazard in acting_as("hazard"):
		claimed[hazard.node] = true
	var is_named := func(coin: HangtimeThing) -> bool:
		return coin.named_as == HangtimeThing.Role.COIN
	var has_named_coins := acting_as("coin").any(is_named) and not _legend.lines("coin")
	for thing: HangtimeThing in acting_as("coin") + acting_as("item"):
		if claimed.has(thing.node):
			all.erase(thing)
		elif has_named_coins and not is_named.call(thing) and thing.alike.size() == 1:
			thing.acts_as = "item"
		claimed[thing.node] = true


static func _taken_when(thing: HangtimeThing) -> String:
	if thing.trial.vanished_tick < 0:
		return "touched"
	if thing.trial.vanished_tick <= QUICK_TICKS:
		return "gone"
	return "entered" if thing.has_body_handler else "touched"
