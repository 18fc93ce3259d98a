class_name HangtimeCoins
## Notices which coins the player takes. Looking at each in every tick would be slow, so a coin is
## watched only once something has touched it. Each has a `taken_when`:
##   gone     it vanishes while the player is at it
##   entered  the player's body enters it; for one that takes a while to vanish
##   touched  the player overlaps it; for one that does not vanish, or gives no signal

const REACH_TILES := 1.5

var count := 0  # taken so far

var _level: HangtimeLevel
var _nodes := []
var _taken := PackedByteArray()
var _new := PackedInt32Array()
var _watched: Dictionary[int, bool] = {}
var _polled := PackedInt32Array()


func _init(level: HangtimeLevel) -> void:
	_level = level
	_taken.resize(level.setup.coins.size())
	for i in level.setup.coins.size():
		var coin := level.setup.coins[i]
		var node := HangtimeNodes.at(coin.node) as Node2D
		_nodes.append(node)
		if not node:
			continue
		if coin.taken_when == "touched":
			_polled.append(i)
			continue
		node.tree_exiting.connect(_on_vanishing.bind(i))
		node.hidden.connect(_on_vanishing.bind(i))
		for area: Area2D in HangtimeNodes.family(node, "Area2D"):
			area.body_entered.connect(_on_entered.bind(i))
			area.area_entered.connect(_on_entered.bind(i))


## Whether a pickup has been taken, to look at it: it may stay on to play a sound.
static func has_vanished(thing: Variant) -> bool:
	if HangtimeOutlines.is_gone(thing):
		return true
	var pictures := HangtimeNodes.family(thing, "Sprite2D")
	pictures.append_array(HangtimeNodes.family(thing, "AnimatedSprite2D"))
	return thing.modulate.a == 0 or (pictures and pictures.all(HangtimeOutlines.is_gone))


## The indexes of those taken since the last call.
func poll() -> PackedInt32Array:
	for i in _polled:
		if not _taken[i] and _is_near(i) and HangtimeOutlines.touches(_level.player, _nodes[i]):
			_take(i)
	for i: int in _watched.keys() if _watched else []:
		if has_vanished(_nodes[i]):
			_take(i)
		elif not _is_near(i):
			_watched.erase(i)
	if _new.is_empty():
		return []
	var taken := _new
	_new = []
	return taken


func _is_near(i: int) -> bool:
	if not is_instance_valid(_nodes[i]) or not is_instance_valid(_level.player):
		return false
	var setup := _level.setup
	var reach: float = setup.coins[i].radius + setup.body.size.y + REACH_TILES * setup.tile_size
	return _nodes[i].global_position.distance_to(_level.player.global_position) < reach


func _take(i: int) -> void:
	_watched.erase(i)
	if not _taken[i]:
		_taken[i] = 1
		_new.append(i)
		count += 1


func _on_entered(other: Node, i: int) -> void:
	if not is_instance_valid(_level.player) or _taken[i]:
		return
	if other == _level.player and _level.setup.coins[i].taken_when == "entered":
		_take(i)
	elif HangtimeNodes.is_within(other, _level.player):
		_watched[i] = true


## A whole level that leaves the tree takes its coins with it.
func _on_vanishing(i: int) -> void:
	var node: Node2D = _nodes[i]
	if (node.is_queued_for_deletion() or not node.visible) and _is_near(i):
		_take(i)
