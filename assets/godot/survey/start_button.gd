class_name HangtimeStartButton
## A level may wait behind a title or a form until its "Start" is clicked.

const STARTS := "start|play|begin|game|go|continue|ok"
const DOES_MORE := "host|join|server|online|multi\\w*|connect|quit|exit|load|delete|again|menu"


## The address of one that is on the screen now, or "".
static func find() -> String:
	for button: BaseButton in HangtimeNodes.family(HangtimeNodes.tree().root, "BaseButton"):
		var words := "%s %s" % [button.name, button.get("text")]
		for connection: Dictionary in button.pressed.get_connections():
			words += " " + connection.callable.get_method()
		var is_live := button.is_visible_in_tree() and not button.disabled
		if is_live and HangtimeWords.has(words, STARTS) and not HangtimeWords.has(words, DOES_MORE):
			return HangtimeNodes.address(button)
	return ""
