class_name HangtimeDeathFinder
## Finds how this game shows that the player has died.

const SIGNS: PackedStringArray = ["slowed", "no_collision", "frozen"]
const MARGIN_TILES := 6.0  # below the lowest thing
const FAR_PX := 1e5
const DROP_SECONDS := 3.0


## The variables and signals that say so by their names. Call this just after a restart.
static func find_vitals(level: HangtimeLevel) -> void:
	var setup := level.setup
	var own := HangtimeNodes.family(level.player)
	var managers := HangtimeProbe.signal_sources(level).filter(
		func(node: Node) -> bool: return node != level.player and not _is_a_creatures(node)
	)
	for node: Node in own + managers:
		var values := HangtimeVariable.values_of(node)
		for id in values:
			var kind := _kind_of(HangtimeVariable.name_in(id), values[id], node in own)
			if kind:
				setup.vitals[id] = kind
		for id in HangtimeProbe.signals_of([node]):
			if _means_death(HangtimeVariable.name_in(id)):
				setup.death_signals.append(id)
	setup.standing_events = HangtimeScreen.events()


## From what the hazards and a fall did. It returns the world, outside which the player is lost.
static func learn(
	level: HangtimeLevel, probe: HangtimeProbe, things: HangtimeThings, solids: Rect2
) -> Rect2:
	var setup := level.setup
	var bottom := maxf(solids.end.y, setup.homes[0].y)
	for thing in things.all:
		bottom = maxf(bottom, minf(thing.box.end.y, thing.box.position.y + setup.tile_size * 4))
		if thing.acts_as == "checkpoint":
			setup.homes.append(thing.box.get_center() - setup.body.get_center())
	bottom += MARGIN_TILES * setup.tile_size + setup.body.size.y

	var fall := await probe.drop(Vector2(setup.homes[0].x, bottom), DROP_SECONDS)
	var deaths: Array[HangtimeProbe.Result] = []
	for thing in things.all:
		var is_named := thing.named_as == HangtimeThing.Role.HAZARD
		if thing.acts_as == "hazard" or (is_named and thing.trial.has("teleported")):
			thing.acts_as = "hazard"
			deaths.append(thing.trial)
	if fall.scene() and HangtimeSceneKind.of(fall.scene(), setup) == HangtimeSceneKind.ONWARD:
		bottom += FAR_PX  # the way on is down
	elif fall.has("teleported") and is_equal_approx(fall.landing.x, setup.homes[0].x):
		bottom += FAR_PX  # the screen wraps round
	else:
		deaths.append(fall)
	for death in deaths:
		_learn_from(death, setup, things)
	return Rect2(-FAR_PX * 10, -FAR_PX * 10, FAR_PX * 20, FAR_PX * 10 + bottom)


static func _learn_from(
	death: HangtimeProbe.Result, setup: HangtimeSetup, things: HangtimeThings
) -> void:
	if death.landing.is_finite() and death.landing not in setup.homes:
		setup.homes.append(death.landing)
	if death.scene() and death.scene() not in setup.death_scenes:
		setup.death_scenes.append(death.scene())
	var end := -1
	for event in death.first_ticks:
		if end < 0 and HangtimeReferee.is_fatal(event, setup) and event not in SIGNS:
			end = death.first_ticks[event]
	# A sign counts if it lasts right up to a sure death, and nothing harmless gives it.
	for sign_name in SIGNS:
		if not death.has(sign_name) or sign_name in setup.death_signs:
			continue
		var first := death.first_ticks[sign_name]
		var last := death.last_ticks[sign_name]
		var is_harmless := func(thing: HangtimeThing) -> bool:
			return thing.trial.has(sign_name) and not thing.trial.is_deadly()
		var lasts := first < end and last >= end - 2 and death.counts[sign_name] > last - first
		if lasts and not things.all.any(is_harmless):
			setup.death_signs.append(sign_name)


static func _is_a_creatures(node: Node) -> bool:
	while node:
		if node is CollisionObject2D or HangtimeWords.has(node.name, HangtimeWords.ENEMY):
			return true
		node = node.get_parent()
	return false


static func _means_death(name: String) -> bool:
	var words := HangtimeWords.spaced(name)
	const OTHER := "is|has|on|player|hero|character|health|was|just"
	const EMPTY := "health (depleted|zero|empty)|no health"
	var whole := "^((%s) )*(%s|%s)( player)?$" % [OTHER, HangtimeWords.DYING, EMPTY]
	return HangtimeWords.pattern(whole).search(words) != null and not words.contains("respawn")


static func _kind_of(name: String, value: Variant, is_players: bool) -> String:
	var words := HangtimeWords.spaced(name)
	if value is bool:
		if value:
			return "alive" if HangtimeWords.pattern("^(is |player )*alive$").search(words) else ""
		return "dead" if _means_death(name) else "won" if HangtimeWords.says_won(name) else ""
	var health := HangtimeWords.HEALTH + ("|heart" if is_players else "")
	var whole := "^(current |cur |curr |player )*(%s)s?( left| points| remaining)?$" % health
	var is_positive: bool = (value is int or value is float) and value > 0
	return "health" if is_positive and HangtimeWords.pattern(whole).search(words) else ""
