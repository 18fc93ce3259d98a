class_name HangtimeGoalTrials
## Looks for a win. Each likely thing is touched with nothing in hand, then with the items, and then
## with the coins too.

const MOST_CANDIDATES := 8
const TOUR_SECONDS := 4.0
const SCENE_PREFERRED_SECONDS := 0.5  # after another sign of the win


class Candidate:
	var thing: HangtimeThing  # null if the win comes of the coins alone
	var event: String
	var strength: int
	var result: HangtimeProbe.Result
	var needs := ""  # or "items", "coins"
	var is_trusted := false  # it is a win only because of the exit at which it happens


var idle: HangtimeProbe.Result  # what happens with no touch at all

var _setup: HangtimeSetup
var _probe: HangtimeProbe
var _things: HangtimeThings
var _wanted := ""
var _trusted: Array[HangtimeThing] = []


func _init(setup: HangtimeSetup, probe: HangtimeProbe, things: HangtimeThings) -> void:
	_setup = setup
	_probe = probe
	_things = things


func watch_idle() -> void:
	idle = await _probe.touch([], null, TOUR_SECONDS)


## Takes the legend's event, or the start of one; or "" for any win. At the `trusted` exits, a menu
## or any other screen is a win too. It may return null.
func best_for(wanted: String, trusted: Array[HangtimeThing]) -> Candidate:
	_wanted = wanted
	_trusted = trusted
	var best: Candidate = null
	var likely := _things.all.filter(_may_be_goal)
	likely.sort_custom(is_likelier)
	for thing: HangtimeThing in likely.slice(0, MOST_CANDIDATES):
		var found := await _try(thing)
		if found and (not best or found.strength > best.strength):
			best = found
	if not best or best.strength < HangtimeWinEvidence.STRONG:
		var by_coins := await _try_coins()
		best = by_coins if by_coins else best
	return best


func needs_every_coin(event: String) -> bool:
	var but_one := _things.acting_as("coin").slice(1)
	return not (await _probe.touch(but_one, null, TOUR_SECONDS)).has(event)


func is_likelier(one: HangtimeThing, other: HangtimeThing) -> bool:
	return _rank(one) > _rank(other)


func _may_be_goal(thing: HangtimeThing) -> bool:
	if thing in _trusted or _evidence_in(thing.trial, thing, null):
		return true
	if thing.acts_as or thing.named_as in [HangtimeThing.Role.HAZARD, HangtimeThing.Role.ENEMY]:
		return false
	var is_named := thing.is_named_as_goal() or thing.named_as == HangtimeThing.Role.DOOR
	return is_named or HangtimeWords.has(thing.code, "change scene|next level|win|victory")


## By its name, and then by how far it is from the start.
func _rank(thing: HangtimeThing) -> float:
	var scene := thing.trial.scene()
	var goes_on := scene and HangtimeSceneKind.of(scene, _setup) == HangtimeSceneKind.ONWARD
	var name := int(thing.is_named_as_goal()) + int(thing.named_as == HangtimeThing.Role.SURE_GOAL)
	return (name + 2 * int(goes_on)) * 1e7 + _setup.homes[0].distance_to(thing.box.get_center())


func _try(thing: HangtimeThing) -> Candidate:
	var best := _evidence_in(thing.trial, thing, null)
	var stops: Array[HangtimeThing] = []
	var more := {"items": HangtimeStateFinder.unlockers(_things)}
	more.coins = _things.acting_as("coin")
	for needs: String in more:
		var added: Array = more[needs].filter(
			func(other: HangtimeThing) -> bool:
				return other.node != thing.node and not _evidence_in(other.trial, other, null)
		)
		# A change of scene is as far as a win goes.
		var is_sure := best and best.strength == HangtimeWinEvidence.STRONG and best.result.scene()
		if added.is_empty() or is_sure:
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
		if idle.has(event) or event in result.on_the_way or (without and without.has(event)):
			continue
		var strength := HangtimeWinEvidence.of(event, thing, _setup)
		if _wanted and not event.begins_with(_wanted):
			continue
		var is_trusted := not strength and _is_trusted(event, thing)
		if is_trusted:
			strength = HangtimeWinEvidence.WEAK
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
			best.is_trusted = is_trusted
	if best and best.strength == HangtimeWinEvidence.WEAK and _looks_lost(result):
		return null
	return best


## Only a legend makes a win of going back to an earlier level.
func _is_trusted(event: String, thing: HangtimeThing) -> bool:
	if not thing or thing not in _trusted or not event.begins_with("scene:"):
		return false
	var kind := HangtimeSceneKind.of(event.trim_prefix("scene:"), _setup)
	return kind != HangtimeSceneKind.DEFEAT and (kind != HangtimeSceneKind.BACK or _wanted != "")


func _looks_lost(result: HangtimeProbe.Result) -> bool:
	if result.has("hurt") or (result.scene() and result.is_defeat(_setup)):
		return true
	return result.says_dead()
