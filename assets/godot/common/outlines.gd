class_name HangtimeOutlines
## Where nodes are in the world, by their collision shapes.

const CIRCLE_POINTS := 12
const ENDLESS := 1e5  # px to each side of a world boundary
const PLAIN_SIZE := Vector2(16, 16)  # of a node with no shape and no picture


class Part:
	var shape: Shape2D
	var transform: Transform2D
	var one_way: bool

	func points() -> PackedVector2Array:
		return transform * HangtimeOutlines.points_of(shape)


## The shapes of one body or area.
static func parts(body: CollisionObject2D, also_disabled := false) -> Array[Part]:
	var found: Array[Part] = []
	for id in body.get_shape_owners():
		if also_disabled or not body.is_shape_owner_disabled(id):
			for index in body.shape_owner_get_shape_count(id):
				var part := Part.new()
				part.shape = body.shape_owner_get_shape(id, index)
				part.transform = body.global_transform * body.shape_owner_get_transform(id)
				part.one_way = body.is_shape_owner_one_way_collision_enabled(id)
				found.append(part)
	return found


## A node's own shapes; or if it has none, those below it.
static func parts_within(node: Node, also_disabled := false) -> Array[Part]:
	var found: Array[Part] = []
	for body: CollisionObject2D in HangtimeNodes.family(node, "CollisionObject2D"):
		found.append_array(parts(body, also_disabled))
		if body == node and found:
			break
	return found


static func points_of(shape: Shape2D) -> PackedVector2Array:
	if shape is ConvexPolygonShape2D:
		return (shape as ConvexPolygonShape2D).points
	if shape is ConcavePolygonShape2D:
		return (shape as ConcavePolygonShape2D).segments
	if shape is SegmentShape2D:
		return [(shape as SegmentShape2D).a, (shape as SegmentShape2D).b]
	if shape is SeparationRayShape2D:
		return [Vector2.ZERO, Vector2(0, (shape as SeparationRayShape2D).length)]
	if shape is WorldBoundaryShape2D:
		var line := shape as WorldBoundaryShape2D
		var along := line.normal.orthogonal() * ENDLESS
		return [line.normal * line.distance - along, line.normal * line.distance + along]
	var box := shape.get_rect()
	if shape is RectangleShape2D:
		return corners(box)
	var points := PackedVector2Array()  # a circle or a capsule
	for i in CIRCLE_POINTS:
		var point := Vector2.from_angle(TAU * i / CIRCLE_POINTS) * box.size.x / 2
		points.append(point + Vector2(0, signf(point.y) * (box.size.y - box.size.x) / 2))
	return points


static func corners(box: Rect2) -> PackedVector2Array:
	var start := box.position
	return [start, Vector2(box.end.x, start.y), box.end, Vector2(start.x, box.end.y)]


static func box_of(points: PackedVector2Array) -> Rect2:
	var box := Rect2(points[0], Vector2.ZERO)
	for point in points:
		box = box.expand(point)
	return box


static func bounds(node: Node2D) -> Rect2:
	var points := PackedVector2Array()
	var found := parts_within(node)
	for part in found if found else parts_within(node, true):
		points.append_array(part.points())
	if points:
		return box_of(points)
	if node is Sprite2D:
		return node.global_transform * (node as Sprite2D).get_rect()
	return Rect2(node.global_position - PLAIN_SIZE / 2, PLAIN_SIZE)


## Whether the player overlaps a thing. A solid one can only be stood next to.
static func touches(player: Node2D, thing: Node2D) -> bool:
	var areas := HangtimeNodes.family(thing, "Area2D")
	var own := parts_within(player)
	if areas.is_empty() or own.is_empty():
		return bounds(player).grow(1).intersects(bounds(thing))
	for area: Area2D in areas:
		if area.monitoring or not area.has_connections("body_entered"):
			for part in parts(area):
				for mine in own:
					if mine.shape.collide(mine.transform, part.shape, part.transform):
						return true
	return false


## Whether a pickup or a door is no longer there to be seen or touched.
static func is_gone(thing: Variant) -> bool:
	if not is_instance_valid(thing):
		return true
	var node: Node2D = thing
	return node.is_queued_for_deletion() or not node.is_visible_in_tree()
