class_name HangtimeShapeFinder
## The collision shapes that the player meets, as the protocol has them.

const MOST_SHAPES := 20_000

var bounds: Rect2  # of all that is solid

var _level: HangtimeLevel
var _shapes: Array[Dictionary] = []  # {kind, points}
var _mask: int
var _felt_mask := 0  # what the player's own areas feel


## Call this just after a restart. It also finds the size of a tile.
func _init(level: HangtimeLevel) -> void:
	_level = level
	var setup := level.setup
	setup.tile_size = maxf(roundf(setup.body.size.y), 4)
	var most_cells := 0
	for layer in _tile_layers():
		var cells := layer.get_used_cells().size()
		if cells > most_cells and layer.tile_set.get_physics_layers_count() > 0:
			most_cells = cells
			var width := layer.tile_set.tile_size.x * absf(layer.global_scale.x)
			setup.tile_size = maxf(snappedf(width, 0.01), 1)
	_collect([])
	bounds = Rect2(level.player.global_position, Vector2.ZERO)
	for shape in _shapes:
		var box := HangtimeOutlines.box_of(shape.points)
		if box.size.length() < HangtimeOutlines.ENDLESS:
			bounds = bounds.merge(box)
		elif box.size.y < 1:
			bounds = bounds.expand(Vector2(bounds.position.x, box.position.y))


## Call this just after a restart too.
func find(things: HangtimeThings, moving: PackedStringArray) -> Array[Dictionary]:
	_collect(moving)
	for thing in things.acting_as("hazard"):
		var whole := HangtimeNodes.at(thing.node)
		var stays := whole and whole is not CharacterBody2D and not thing.moves
		if stays and (thing.trial.is_sudden() or thing.node in _level.setup.hazards):
			for part in HangtimeOutlines.parts_within(HangtimeNodes.at(thing.sensor)):
				_add_part("hazard", part)
	var near := bounds.grow(_level.setup.tile_size * 8)
	var found: Array[Dictionary] = []
	for shape: Dictionary in _shapes.slice(0, MOST_SHAPES):
		var numbers := []
		for point: Vector2 in shape.points:
			if HangtimeOutlines.box_of(shape.points).size.length() >= HangtimeOutlines.ENDLESS:
				point = point.clamp(near.position, near.end)
			numbers.append_array([_short(point.x), _short(point.y)])
		found.append({"kind": shape.kind, "points": numbers})
	return found


static func _short(number: float) -> Variant:
	var rounded := roundf(number * 16) / 16
	return type_convert(rounded, TYPE_INT if rounded == roundf(rounded) else TYPE_FLOAT)


func _collect(moving: PackedStringArray) -> void:
	_shapes.clear()
	var player := _level.player as PhysicsBody2D
	_mask = player.collision_mask if player else -1
	for area: Area2D in HangtimeNodes.family(_level.player, "Area2D"):
		if area.has_connections("body_entered") or area.has_connections("body_shape_entered"):
			_felt_mask |= area.collision_mask
	for body: PhysicsBody2D in HangtimeNodes.family(HangtimeNodes.tree().root, "PhysicsBody2D"):
		if body.collision_layer & _mask and not HangtimeNodes.is_within(body, _level.player):
			var moves := body is not StaticBody2D or HangtimeNodes.address(body) in moving
			if not HangtimeWords.has(HangtimeNodes.names(body), HangtimeWords.ENEMY):
				for part in HangtimeOutlines.parts(body):
					_add_part("moving" if moves else "one_way" if part.one_way else "solid", part)
	for layer in _tile_layers():
		if layer.enabled and layer.collision_enabled:
			var is_hidden := layer.get_parent().is_class("TileMap")
			_add_tiles(layer, not is_hidden and HangtimeNodes.address(layer) in moving)


func _add_part(kind: String, part: HangtimeOutlines.Part) -> void:
	var points := part.points()
	if part.shape is ConcavePolygonShape2D:
		for i in range(0, points.size(), 2):
			_shapes.append({"kind": kind, "points": points.slice(i, i + 2)})
	elif points.size() >= 2:
		_shapes.append({"kind": kind, "points": points})


## A TileMap keeps its layers as hidden children.
static func _tile_layers() -> Array[TileMapLayer]:
	var layers: Array[TileMapLayer] = []
	for node in HangtimeNodes.family(HangtimeNodes.tree().root):
		for child in node.get_children(true):
			if child is TileMapLayer and (child as TileMapLayer).tile_set:
				layers.append(child)
	return layers


## Boxes that lie end to end in a row become one.
func _add_tiles(layer: TileMapLayer, moves: bool) -> void:
	var cells := layer.get_used_cells()
	cells.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return [a.y, a.x] < [b.y, b.x])
	var known := {}  # the shapes of each tile
	var row := {}  # the box that is growing
	var rows: Array[Dictionary] = []
	for cell in cells:
		var tile := [layer.get_cell_tile_data(cell), layer.get_cell_alternative_tile(cell)]
		if not known.has(tile):
			known[tile] = _shapes_of_tile(layer.tile_set, tile[0], tile[1])
		var middle := layer.map_to_local(cell)
		for shape: Dictionary in known[tile]:
			var kind: String = "moving" if moves else shape.kind
			if not shape.has("box"):
				var place := layer.global_transform.translated_local(middle)
				_shapes.append({"kind": kind, "points": place * shape.points})
				continue
			var box := Rect2(shape.box.position + middle, shape.box.size)
			var joins: bool = row and row.kind == kind and row.box.size.y == box.size.y
			if joins and box.position == Vector2(row.box.end.x, row.box.position.y):
				row.box = row.box.merge(box)
			else:
				row = {"kind": kind, "box": box}
				rows.append(row)
	for each in rows:
		var points := layer.global_transform * HangtimeOutlines.corners(each.box)
		_shapes.append({"kind": each.kind, "points": points})


func _shapes_of_tile(tiles: TileSet, tile: TileData, alternative: int) -> Array[Dictionary]:
	var turn := Transform2D.IDENTITY
	if alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE:
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	if alternative & TileSetAtlasSource.TRANSFORM_FLIP_H:
		turn = Transform2D.FLIP_X * turn
	if alternative & TileSetAtlasSource.TRANSFORM_FLIP_V:
		turn = Transform2D.FLIP_Y * turn
	var found: Array[Dictionary] = []
	for physics in tiles.get_physics_layers_count() if tile else 0:
		var bits := tiles.get_physics_layer_collision_layer(physics)
		for i in tile.get_collision_polygons_count(physics) if bits & (_mask | _felt_mask) else 0:
			var points := turn * tile.get_collision_polygon_points(physics, i)
			if points.size() < 3:
				continue
			var kind := "one_way" if tile.is_collision_polygon_one_way(physics, i) else "solid"
			found.append({"kind": kind if bits & _mask else "hazard", "points": points})
			var box := HangtimeOutlines.box_of(points)
			var corners := Array(HangtimeOutlines.corners(box))
			if corners.all(func(corner: Vector2) -> bool: return corner in points):
				found[-1].box = box
	return found
