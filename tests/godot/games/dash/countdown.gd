extends Node


func _ready() -> void:
	get_tree().paused = true
	await get_tree().create_timer(2.0).timeout
	get_tree().paused = false
