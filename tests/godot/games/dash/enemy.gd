extends Area2D

var speed := 0.0


func _ready() -> void:
	randomize()
	speed = randf_range(20, 40)


func _physics_process(delta: float) -> void:
	position.x -= speed * delta


func _on_body_entered(_body: Node2D) -> void:
	get_tree().change_scene_to_file.call_deferred("res://game_over.tscn")
