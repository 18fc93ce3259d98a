extends Node
## Keeps the score from level to level, and from one game to the next.

const SAVE := "user://score.save"

var coins := 0
var has_key := false


func _ready() -> void:
	if FileAccess.file_exists(SAVE):
		coins = FileAccess.get_file_as_string(SAVE).to_int()


func add_coin() -> void:
	coins += 1
	FileAccess.open(SAVE, FileAccess.WRITE).store_string(str(coins))
