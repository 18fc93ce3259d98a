extends CharacterBody2D

const SPEED = 120.0
const JUMP_VELOCITY = -300.0
const DASH_SPEED = 360.0

var can_dash := true
var facing := 1.0

@onready var dash_timer: Timer = $DashTimer


func _physics_process(delta: float) -> void:
	var direction := Input.get_axis("move_left", "move_right")
	facing = direction if direction else facing
	if Input.is_action_just_pressed("dash") and can_dash:
		can_dash = false
		dash_timer.start()
	if dash_timer.is_stopped():
		velocity = Vector2(direction * SPEED, velocity.y + get_gravity().y * delta)
		if is_on_floor():
			can_dash = true
			if Input.is_action_just_pressed("jump"):
				velocity.y = JUMP_VELOCITY
	else:
		velocity = Vector2(facing * DASH_SPEED, 0)
	move_and_slide()
	if position.y > 260:
		get_tree().reload_current_scene()
