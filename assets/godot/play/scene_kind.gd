class_name HangtimeSceneKind
## What it means that the game changes to a scene, to judge by its name, its texts and its place.

enum { ONWARD, UNKNOWN, BACK, MENU, DEFEAT }

static var _texts: Dictionary[String, String] = {}
static var _levels: Dictionary[String, bool] = {}


static func of(path: String, setup: HangtimeSetup) -> int:
	var name := path.get_file().get_basename()
	var texts := _texts_in(path)
	var says_won := HangtimeWords.has(texts, HangtimeWords.WINNING)
	if (
		path in setup.death_scenes
		or HangtimeWords.has(name, HangtimeWords.DYING + "|lose|lost|loss|fail\\w*|defeat|retry")
		or (HangtimeWords.has(texts, HangtimeWords.LOSING + "|try again") and not says_won)
	):
		return DEFEAT
	if HangtimeWords.has(name, HangtimeWords.ENDING):
		return ONWARD
	if HangtimeWords.has(name, HangtimeWords.MENU):
		return MENU
	var number := _number_in(path)
	if number >= 0 and _number_in(setup.scene) >= 0:
		var same_folder := path.get_base_dir() == setup.scene.get_base_dir()
		return BACK if same_folder and number < _number_in(setup.scene) else ONWARD
	if is_level(path) and HangtimeSceneOrder.comes_before(path, setup.scene):
		return BACK
	return MENU if path == main_scene() else ONWARD if says_won else UNKNOWN


static func main_scene() -> String:
	return resolved(ProjectSettings.get_setting("application/run/main_scene", ""))


## And not a screen.
static func is_level(path: String) -> bool:
	_texts_in(path)
	return _levels[path]


## The path, where a setting or a scene gives a uid.
static func resolved(path: String) -> String:
	var id := ResourceUID.text_to_id(path)
	return ResourceUID.get_id_path(id) if ResourceUID.has_id(id) else path


## level_2_3 comes before level_3_1, and level_two after level_one. -1 if it has no number.
static func _number_in(path: String) -> int:
	const SPELLED := "zero one two three four five six seven eight nine ten"
	var name := path.get_file().get_basename()
	var number := -1
	for digits in HangtimeWords.pattern("\\d+(?![dD]\\b)").search_all(name):
		number = maxi(number, 0) * 1000 + digits.get_string().to_int()
	for word in HangtimeWords.spaced(name).split(" "):
		number = maxi(number, SPELLED.split(" ").find(word))
	return number


## Of a screen. A level may hold both a hidden "You win" and a hidden "Game over".
static func _texts_in(path: String) -> String:
	if not _texts.has(path):
		var scene := (load(path) as PackedScene).instantiate()
		_texts[path] = ""
		_levels[path] = not HangtimeNodes.family(scene, "CollisionObject2D").is_empty()
		if not _levels[path]:
			for control in HangtimeNodes.family(scene, "Control"):
				_texts[path] += "%s. " % control.get("text") if "text" in control else ""
		scene.free()
	return _texts[path]
