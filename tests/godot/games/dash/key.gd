extends Area2D


func _on_body_entered(_body: Node2D) -> void:
	Score.has_key = true
	queue_free()
