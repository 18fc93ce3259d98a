extends CharacterBody2D
## A platformer's player, tuned in Hangtime. Attach it to a CharacterBody2D in Godot 4.
##
## Units are seconds and the parent's pixels, so under a scaled parent the jump is scaled too.
## The jump is worked out in ticks of [member world_tick_rate], and the body is moved once a physics
## frame, so it is the same jump at any of Godot's rates.
## Set [member CharacterBody2D.velocity] at any time, or call [method throw] for a knock-back.

# Hangtime does these, and this script does not:
# LEFT OUT

signal jumped(kind: Jump)
## [param speed] is how fast the body was falling.
signal landed(speed: float)

enum Jump { GROUND, WALL, AIR }
enum Integrator { EXACT, EULER, SEMI_IMPLICIT }
enum Phase { NO_JUMP, HELD, RELEASED }

const TOUCH: float = 0.2  # px of the world; Godot keeps a body a little clear of what it touches
const UPRIGHT: float = 0.96  # a slope counts as a wall within about 16° of upright
const LEAST_SLOWING: float = 1000.0  # px/s², of a fall that is past its top speed

@export_group("Input actions")
@export var left_action: StringName = &"ui_left"
@export var right_action: StringName = &"ui_right"
@export var down_action: StringName = &"ui_down"
@export var jump_action: StringName = &"ui_accept"

@export_group("World", "world_")
@export var world_gravity: float
@export var world_tick_rate: float
@export var world_integrator: Integrator

@export_group("Jump", "jump_")
@export var jump_speed: float
@export var jump_run_bonus: float
@export var jump_run_gravity: float
@export var jump_release_gravity: float
@export var jump_release_speed: float
@export var jump_hold_time: float
@export var jump_apex_speed: float
@export var jump_apex_gravity: float
@export var jump_coyote_time: float
@export var jump_buffer_time: float
@export var jump_corner_correction: int
@export var jump_air_jumps: int
@export var jump_platform_carry: float
@export var jump_windup_time: float
@export var jump_automatic: bool

@export_group("Run", "run_")
@export var run_speed: float
@export var run_acceleration: float
@export var run_braking: float
@export var run_turning: float
@export var run_air_acceleration: float
@export var run_air_braking: float
@export var run_air_turning: float
@export var run_max_slope: float

@export_group("Fall", "fall_")
@export var fall_gravity_multiplier: float
@export var fall_max_speed: float
@export var fall_fast_gravity: float
@export var fall_fast_extra_speed: float
@export var fall_constant_speed: float

@export_group("Wall", "wall_")
@export var wall_slide_speed: float
@export var wall_jump_speed: float
@export var wall_jump_push: float
@export var wall_jump_lock_time: float
@export var wall_reach: float

# A body with no collision shape of its own is given a box of this size.
@export_group("Player", "player_")
@export var player_size: float
@export var player_width: float
@export var player_height: float
@export var player_stomp_speed: float
@export var player_stomp_held_speed: float
@export var player_start_vx: float
@export var player_start_vy: float

## Which way the body last ran: -1 or 1.
var facing: int = 1
var is_wall_sliding: bool = false

# The velocity again, because a Vector2 has too few digits to repeat the jump exactly.
var _across: float = 0.0
var _down: float = 0.0

var _grounded: bool = false
var _phase: Phase = Phase.NO_JUMP
var _took_off: bool = false  # in this tick
var _rise_gravity: float = 1.0  # this jump's share of jump_run_gravity
var _carried: Vector2 = Vector2.ZERO  # the velocity of the platform last stood on
var _drift: float = 0.0  # the part of _across that it gave to this jump
var _air_jumps_used: int = 0
var _coyote_ticks: int = 0
var _buffer_ticks: int = 0
var _hold_ticks: int = 0
var _windup_ticks: int = 0
var _lock_ticks: int = 0

var _jump_was_held: bool = false
var _jump_pressed: bool = false  # since the last tick

var _tick_seconds_left: float = 0.0
var _tick_velocity: Vector2 = Vector2.ZERO  # the average over the tick under way
var _travel: Vector2 = Vector2.ZERO  # that the ticks have made, and the body has not yet
var _zoom: Vector2 = Vector2.ONE  # the world's pixels to each of the parent's


func _ready() -> void:
	platform_on_leave = PLATFORM_ON_LEAVE_DO_NOTHING  # jump_platform_carry does that
	velocity += Vector2(player_start_vx, player_start_vy)
	_add_box_if_shapeless()


func _physics_process(delta: float) -> void:
	_adopt_velocity()
	_note_jump_button()
	_zoom = _parent_scale()
	if delta <= 0.0 or _zoom.x * _zoom.y == 0.0:  # as in a hit-stop, or a scene that grows from 0
		return

	# A frame may hold several ticks, or only a part of one.
	var seconds: float = delta
	var highest: float = 0.0
	while seconds > 1e-9:
		if _tick_seconds_left <= 1e-9:
			_tick(1.0 / world_tick_rate)
		var part: float = minf(seconds, _tick_seconds_left)
		_travel += _tick_velocity * part
		_tick_seconds_left -= part
		seconds -= part
		highest = minf(highest, _travel.y)

	# The frame that passes the top of a jump stops there, so that no ledge is missed.
	_move(Vector2(_travel.x, highest if highest < 0.0 else _travel.y), delta)


## Call this when the body lands on an enemy.
func stomp() -> void:
	var held_speed: float = player_stomp_held_speed if _jump_was_held else 0.0
	velocity.y = -maxf(player_stomp_speed, held_speed)
	_air_jumps_used = 0


## For a dash or a knock-back. The body runs the way that it is thrown, whatever is held, for
## [param seconds] or until it lands. Instant braking would undo a plain change of velocity.
func throw(new_velocity: Vector2, seconds: float) -> void:
	velocity = new_velocity
	_adopt_velocity()
	if _across != 0.0:
		facing = int(signf(_across))
		_lock_ticks = _ticks(seconds)


# One tick, in the order that things happen: jump, run, fall.
func _tick(dt: float) -> void:
	var direction: int = int(signf(Input.get_axis(left_action, right_action)))
	var holds_jump: bool = _jump_was_held or _jump_pressed or jump_automatic
	var holds_down: bool = Input.is_action_pressed(down_action)
	if _grounded:
		_down = 0.0
	_took_off = false
	_try_to_jump(holds_down, dt)
	_jump_pressed = false
	if _phase == Phase.HELD and not holds_jump:
		_phase = Phase.RELEASED

	var run_change: float = _run_change(direction, dt)
	var fall_change: float = _fall_change(direction, holds_down, dt)

	# The three integrators differ only in which velocity they move by.
	var share: float = 0.5
	if world_integrator != Integrator.EXACT:
		share = 0.0 if world_integrator == Integrator.EULER else 1.0
	_tick_velocity = Vector2(_across + share * run_change, _down + share * fall_change)
	_tick_seconds_left = dt
	_across += run_change
	_down += fall_change
	if not _grounded and _coyote_ticks > 0:
		_coyote_ticks -= 1


# --- Jumping


func _try_to_jump(holds_down: bool, dt: float) -> void:
	if _windup_ticks > 0:
		_windup_ticks -= 1
		if _windup_ticks == 0:
			_jump_from_ground()
		return

	# The jump buffer: a press just before landing is remembered, because players press early.
	if _jump_pressed:
		_buffer_ticks = _ticks(jump_buffer_time)
	elif _buffer_ticks > 0:
		_buffer_ticks -= 1
	elif not (jump_automatic and _grounded):
		return

	# Coyote time: a press just after leaving a ledge still counts, because players see it late.
	var has_footing: bool = _grounded or _coyote_ticks > 0
	var drop_depth: float = _one_way_depth() if holds_down and _grounded else 0.0
	if drop_depth > 0.0:
		_drop_through(drop_depth)
	elif has_footing and jump_speed > 0.0:
		_buffer_ticks = 0
		_windup_ticks = _ticks(jump_windup_time)
		if _windup_ticks == 0:
			_jump_from_ground()
	elif _grounded or _lands_within(_buffer_ticks * dt):
		return
	elif wall_jump_speed > 0.0 and (_wall_within(-1, wall_reach) or _wall_within(1, wall_reach)):
		_jump_from_wall()
	elif _air_jumps_used < jump_air_jumps and -_down <= jump_speed:
		_air_jumps_used += 1
		_take_off(jump_speed, Jump.AIR)


# This is the jump. Everything else only decides when it happens, and how fast.
func _take_off(speed: float, kind: Jump) -> void:
	if -_down <= speed:  # it never slows a faster rise
		_down = -speed
		_hold_ticks = _ticks(jump_hold_time)
	_leave_ground()
	_phase = Phase.HELD
	_took_off = true
	_buffer_ticks = 0
	velocity = Vector2(_across, _down)
	jumped.emit(kind)
	_adopt_velocity()


func _jump_from_ground() -> void:
	var pace: float = minf(absf(_across) / run_speed, 1.0) if run_speed > 0.0 else 0.0
	var boost: Vector2 = _carried * jump_platform_carry
	_across += boost.x
	_drift = boost.x
	if _grounded:  # Godot carries the body for this frame too
		_travel.x -= _drift * get_physics_process_delta_time()
	_take_off(jump_speed + jump_run_bonus * pace + maxf(-boost.y, 0.0), Jump.GROUND)
	_rise_gravity = lerpf(1.0, jump_run_gravity, pace)


func _jump_from_wall() -> void:
	var away: int = int(_wall_within(-1, wall_reach)) - int(_wall_within(1, wall_reach))
	if away != 0:  # with both walls in reach, the jump goes straight up
		facing = away
		_across = away * wall_jump_push
		_drift = 0.0
		_lock_ticks = _ticks(wall_jump_lock_time)
	_take_off(wall_jump_speed, Jump.WALL)


func _drop_through(depth: float) -> void:
	global_position.y += depth
	_buffer_ticks = 0
	_leave_ground()
	_down = maxf(_carried.y, 0.0)  # a sinking lift must not outrun the body, and catch it again


func _leave_ground() -> void:
	if _grounded:
		_travel.y = 0.0
	_grounded = false
	_phase = Phase.NO_JUMP
	_rise_gravity = 1.0
	_coyote_ticks = 0
	_windup_ticks = 0


# --- Running


# How much the speed across changes in this tick.
func _run_change(wanted: int, dt: float) -> float:
	# Just after a wall jump the player still holds toward the wall, which would undo the jump.
	var locked: bool = _lock_ticks > 0
	var direction: int = facing if locked else wanted
	_lock_ticks = maxi(_lock_ticks - 1, 0)
	if direction != 0:
		facing = direction

	# In a jump from a platform, running is measured against that platform.
	var own_speed: float = _across - _drift
	var rate: float = _run_rate(own_speed, direction)
	if is_inf(rate) and direction * own_speed < 0.0:  # an instant turn only stops
		own_speed = 0.0
		_across = _drift
		rate = _run_rate(0.0, direction)
	var target: float = direction * run_speed
	if not is_inf(rate):
		return clampf(target - own_speed, -rate * dt, rate * dt)
	if not (locked and absf(own_speed) > run_speed):
		_across = target + _drift
	return 0.0


# Speeding up, coasting to a stop and turning round each have a rate of their own.
func _run_rate(speed: float, direction: int) -> float:
	if direction * speed < 0.0:
		return run_turning if _grounded else run_air_turning
	if direction == 0 or absf(speed) > run_speed:
		return run_braking if _grounded else run_air_braking
	return run_acceleration if _grounded else run_air_acceleration


# --- Falling


# How much the speed downward changes in this tick: gravity * dt, up to the top speed.
func _fall_change(direction: int, holds_down: bool, dt: float) -> float:
	var falling: bool = _down >= 0.0 and not _grounded
	var gravity: float = world_gravity * fall_gravity_multiplier
	if _down < 0.0:
		gravity = _gravity_while_rising()
	if _phase == Phase.HELD:
		gravity = _gravity_near_apex(gravity, dt)

	var top_speed: float = fall_max_speed
	var has_fast_fall: bool = fall_fast_gravity > 1.0 or fall_fast_extra_speed > 0.0
	var fast: bool = falling and holds_down and has_fast_fall
	if fast:
		gravity *= fall_fast_gravity
		top_speed += fall_fast_extra_speed
	var can_slide: bool = falling and not fast and direction != 0 and wall_slide_speed < top_speed
	is_wall_sliding = can_slide and _wall_within(direction, 0.0)
	if is_wall_sliding:
		top_speed = wall_slide_speed
		_down = minf(_down, top_speed)
	if fall_constant_speed > 0.0 and _down >= 0.0:
		top_speed = minf(fall_constant_speed, top_speed)
		_down = maxf(_down, top_speed)
	top_speed = maxf(top_speed, _down - maxf(gravity, LEAST_SLOWING) * dt)
	return minf(gravity * dt, top_speed - _down)


# Three ways to make a tap a short hop: a held jump keeps its speed for a while, and one that is
# let go has its speed cut, or is pulled down harder.
func _gravity_while_rising() -> float:
	if _hold_ticks > 0 and (_phase == Phase.HELD or _took_off):
		_hold_ticks -= 1
		return 0.0
	if _phase == Phase.RELEASED:
		_down = maxf(_down, -jump_release_speed)
		return world_gravity * jump_release_gravity
	return world_gravity * _rise_gravity


# Hang time: lighter gravity round the top of a held jump gives longer to aim the landing.
func _gravity_near_apex(gravity: float, dt: float) -> float:
	var light: float = gravity * jump_apex_gravity
	var to_go: float = absf(_down) - jump_apex_speed
	if to_go < 0.0:
		return light
	var gets_there: bool = _down < 0.0 and jump_apex_speed > 0.0 and to_go < gravity * dt
	if gets_there and world_integrator == Integrator.EXACT:  # it lightens within this tick
		return lerpf(light, gravity, to_go / (gravity * dt))
	return gravity


# --- Moving, by Godot's own collision, which is in the world's pixels


func _move(motion: Vector2, delta: float) -> void:
	_travel -= motion
	if motion.y < 0.0:
		_slip_past_corner(motion.y * _zoom.y)
	_fit_to_floor(maxf(absf(motion.x), run_speed * delta))
	velocity = _along_floor(motion * _zoom) / delta
	var _collided: bool = move_and_slide()

	if is_on_wall() and get_wall_normal().x * _across < 0.0:
		_across = 0.0
		_drift = 0.0
		_tick_velocity.x = 0.0
	if is_on_ceiling() and motion.y < 0.0:
		_down = maxf(_down, 0.0)
		_hold_ticks = 0
		_tick_velocity.y = maxf(_tick_velocity.y, 0.0)
	var impact: float = _down
	var lands: bool = _note_ground(_down >= 0.0 and motion.y >= 0.0 and _is_on_ground())
	velocity = Vector2(_across, _down)
	if lands:
		landed.emit(impact)


func _fit_to_floor(stride: float) -> void:
	# Godot's normals waver by about a degree.
	floor_max_angle = atan(run_max_slope * _zoom.y / _zoom.x) + 0.03
	floor_snap_length = (stride * minf(run_max_slope, 2.0) + 1.0) * _zoom.y
	# Godot would take a wall that is pushed against for the floor that has just gone.
	floor_block_on_wall = _grounded and test_move(global_transform, Vector2(0.0, TOUCH))


# The speed across is the same uphill as on the flat, so this makes up for what a slope will take.
func _along_floor(motion: Vector2) -> Vector2:
	var normal: Vector2 = get_floor_normal()
	var uphill: bool = _grounded and normal.x * motion.x < 0.0 and normal.y < 0.0
	return Vector2(motion.x / (normal.y * normal.y), 0.0) if uphill else motion


# A body can lie on a floor that it did not move into, as in Euler's first tick.
func _is_on_ground() -> bool:
	if not is_on_floor() and _down * _tick_velocity.y == 0.0:
		apply_floor_snap()
	return is_on_floor()


# Returns whether the body has just landed.
func _note_ground(on_ground: bool) -> bool:
	var lands: bool = on_ground and not _grounded
	if _grounded and not on_ground:
		_coyote_ticks = _ticks(jump_coyote_time)
	_grounded = on_ground
	if on_ground:
		_carried = get_platform_velocity() / _zoom
		_across -= _drift if _carried.x != 0.0 else 0.0  # the platform does the carrying again
		_drift = 0.0
		_down = 0.0
		_phase = Phase.NO_JUMP
		_air_jumps_used = 0
		_coyote_ticks = 0
		_hold_ticks = 0
	if lands:
		_lock_ticks = 0
	return lands


# Corner correction: a head that would clip a corner is moved round it, but never backward.
func _slip_past_corner(rise: float) -> void:
	var up: Vector2 = Vector2(0.0, rise)
	if jump_corner_correction == 0 or not test_move(global_transform, up):
		return
	for px: int in range(1, jump_corner_correction + 1):
		for side: int in [facing, -facing]:
			var aside: Vector2 = Vector2(side * (px * _zoom.x + TOUCH / 2.0), 0.0)
			if side * _across < 0.0 or test_move(global_transform, aside):
				continue
			if not test_move(global_transform.translated(aside), up):
				global_position += aside
				return


func _wall_within(side: int, reach: float) -> bool:
	var hit: KinematicCollision2D = KinematicCollision2D.new()
	var aside: Vector2 = Vector2(side * (reach * _zoom.x + TOUCH), 0.0)
	return test_move(global_transform, aside, hit) and absf(hit.get_normal().x) >= UPRIGHT


# A press that the buffer will still hold on landing waits for the floor.
func _lands_within(seconds: float) -> bool:
	if _down < 0.0 or seconds == 0.0 or jump_speed <= 0.0:
		return false
	var top_speed: float = wall_slide_speed if is_wall_sliding else fall_max_speed
	var average: float = _down + world_gravity * fall_gravity_multiplier * seconds / 2.0
	var reach: float = minf(average, maxf(_down, top_speed)) * seconds
	return test_move(global_transform, Vector2(0.0, reach * _zoom.y))


# A one-way floor lets go of a body that is deeper in it than its margin, and a solid one never does.
# Returns that depth, or 0 on a solid floor. No deeper than the body's height is tried, so that it
# cannot pass a thin floor whole.
func _one_way_depth() -> float:
	# A lift has made this frame's move already, and the body has yet to follow it.
	var ride: Vector2 = get_platform_velocity() * get_physics_process_delta_time()
	var hit: KinematicCollision2D = KinematicCollision2D.new()
	for depth: int in range(2, maxi(ceili(_height()), 3)):
		var sunk: Transform2D = global_transform.translated(ride + Vector2(0.0, depth))
		var blocked: bool = test_move(sunk, Vector2.DOWN, hit, safe_margin)
		if not blocked and hit.get_travel().distance_to(Vector2.DOWN) < TOUCH:  # nor pushed out
			return depth
	return 0.0


# Of the tallest collision shape.
func _height() -> float:
	var height: float = 0.0
	for id: int in get_shape_owners():
		var place: Transform2D = global_transform * shape_owner_get_transform(id)
		for i: int in 0 if is_shape_owner_disabled(id) else shape_owner_get_shape_count(id):
			height = maxf(height, (place * shape_owner_get_shape(id, i).get_rect()).size.y)
	return height


# --- The rest


# Takes up a velocity that the game has set since the last frame.
func _adopt_velocity() -> void:
	var own: Vector2 = Vector2(_across, _down)
	if velocity.x != own.x:
		_across = velocity.x
		_tick_velocity.x = velocity.x
		_lock_ticks = 0
	if velocity.y != own.y:
		_down = velocity.y
		_tick_velocity.y = velocity.y
		if _down < 0.0:
			_leave_ground()
			_hold_ticks = 0


# A press is kept until the next tick, and counts even if it was over within one frame.
func _note_jump_button() -> void:
	var held: bool = Input.is_action_pressed(jump_action)
	if not _jump_was_held and (held or Input.is_action_just_pressed(jump_action)):
		_jump_pressed = true
	_jump_was_held = held


# The body's own scale is left out, because games flip and squash a body by that.
func _parent_scale() -> Vector2:
	var parent: CanvasItem = get_parent() as CanvasItem
	if parent == null or top_level:
		return Vector2.ONE
	return parent.get_global_transform().get_scale().abs()


func _ticks(seconds: float) -> int:
	return roundi(seconds * world_tick_rate)


func _add_box_if_shapeless() -> void:
	for child: Node in get_children():
		if child is CollisionShape2D or child is CollisionPolygon2D:
			return
	var box: RectangleShape2D = RectangleShape2D.new()
	box.size.x = player_width if player_width >= 1.0 else player_size
	box.size.y = player_height if player_height >= 1.0 else player_size
	var shape: CollisionShape2D = CollisionShape2D.new()
	shape.shape = box
	add_child(shape)
