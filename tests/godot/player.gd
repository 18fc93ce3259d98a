extends SceneTree
## Plays each case of cases.json by pressing Godot's own actions, and writes paths.json.
## Among a frame's buttons, "freeze" stops time and "dig" takes the first box away.

@warning_ignore_start("untyped_declaration", "unsafe_property_access", "unsafe_method_access")
@warning_ignore_start("inferred_declaration", "unsafe_call_argument", "return_value_discarded")

const ACTIONS = {left = "ui_left", right = "ui_right", down = "ui_down", jump = "ui_accept"}
const SETTLING_FRAMES = 7


func _initialize():
	var paths = []
	for case in JSON.parse_string(FileAccess.get_file_as_string("res://cases.json")):
		paths.append(await play(case))
	FileAccess.open("res://paths.json", FileAccess.WRITE).store_string(JSON.stringify(paths))
	quit()


func is_lift(box):
	return box.has("speed") or box.has("sinking")


func add_box(stage, box):
	if box.get("tiles"):
		return add_tiles(stage, box)
	var body = AnimatableBody2D.new() if is_lift(box) else StaticBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(box.w, box.h)
	shape.one_way_collision = box.get("one_way", false)
	shape.one_way_collision_margin = box.get("margin", 1.0)
	body.add_child(shape)
	body.position = Vector2(box.x + box.w / 2, box.y + box.h / 2)
	body.rotation = box.get("turn", 0.0)
	stage.add_child(body)
	return body


# The same as a row of 16 px tiles, whose shapes have no nodes.
func add_tiles(stage, box):
	var tiles = TileSet.new()
	tiles.add_physics_layer()
	var source = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_RGB8))
	tiles.add_source(source, 0)
	source.create_tile(Vector2i.ZERO)
	var data = source.get_tile_data(Vector2i.ZERO, 0)
	data.add_collision_polygon(0)
	var corners = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	data.set_collision_polygon_points(0, 0, corners)
	data.set_collision_polygon_one_way(0, 0, box.get("one_way", false))
	data.set_collision_polygon_one_way_margin(0, 0, box.get("margin", 1.0))
	var layer = TileMapLayer.new()
	layer.tile_set = tiles
	layer.position = Vector2(box.x, box.y)
	for column in int(box.w / 16):
		layer.set_cell(Vector2i(column, 0), 0, Vector2i.ZERO)
	stage.add_child(layer)
	layer.update_internals()
	return layer


func hold(buttons):
	for button in ACTIONS:
		if button not in buttons:
			Input.action_release(ACTIONS[button])
		elif not Input.is_action_pressed(ACTIONS[button]):
			Input.action_press(ACTIONS[button])


func play(case):
	Engine.physics_ticks_per_second = case.get("rate", 60)
	var stage = Node2D.new()
	var zoom = case.get("scale", [1, 1])
	stage.scale = Vector2(zoom[0], zoom[1])
	root.add_child(stage)
	var boxes = case.boxes.map(func(box): return add_box(stage, box))
	var body = CharacterBody2D.new()
	body.set_script(load(case.file))
	var to_feet = Vector2(0, body.player_size / 2)
	body.position = Vector2(case.feet[0], case.feet[1]) - to_feet
	stage.add_child(body)

	var path = {frames = [], jumps = [], landings = []}
	# A take-off may come part-way through a frame, with some of that frame's run already made.
	var note_jump = func(kind):
		var x = body.position.x + body._travel.x
		path.jumps.append({frame = len(path.frames), kind = kind, x = x})
		body.velocity.y *= case.get("boost", 1.0)
	for frame in range(-SETTLING_FRAMES, len(case.frames) + 1):
		await physics_frame
		if frame == 0:
			body.jumped.connect(note_jump)
			body.landed.connect(func(_speed): path.landings.append(len(path.frames)))
			body.velocity += Vector2(case.get("vx", 0.0), case.get("vy", 0.0))
			if case.has("thrown_for"):
				body.throw(body.velocity, case.thrown_for)
			for key in case.get("changes", {}):
				body.set(key, case.changes[key])
		elif frame > 0:
			path.frames.append([body.position.x, body.position.y + to_feet.y])
		var buttons = case.frames[frame] if frame >= 0 and frame < len(case.frames) else []
		hold(buttons)
		Engine.time_scale = 0.0 if "freeze" in buttons else 1.0
		if "dig" in buttons:
			boxes[0].collision_layer = 0
		for i in len(boxes):
			var box = case.boxes[i]
			if is_lift(box):
				var sinking = box.get("sinking", 0) if frame >= 0 else 0
				boxes[i].position += Vector2(box.get("speed", 0), sinking) / 60.0
	stage.free()
	return path
