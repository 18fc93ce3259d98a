extends Area2D

@export var needs_key := false
@export var price := 0


func _on_body_entered(_body: Node2D) -> void:
	if (Score.has_key or not needs_key) and Score.coins >= price:
		await get_tree().create_timer(0.5).timeout
		get_tree().change_scene_to_file("res://victory.tscn")
