class_name HangtimeWords
## What authors call things. Each list is a regular expression for whole words, which are looked
## for in a name however it is spelled: KillZone2, kill_zone and "Kill zone" are the same.

const PLAYER := "player\\w*|hero|protagonist|jugador|jogador|joueur|spieler|giocatore"
const ENEMY := "enem\\w+|mob|monster|boss|npc|slime|goomba|bullet|projectile|inimigo|ennemi"
const HAZARD := (
	"kill\\w*|death\\w*|dead\\w*|die|hazard|spike|lava|acid|saw|trap|pit|void|abyss|fall\\w*|"
	+ "hurt\\w*|hit ?box|damage\\w*|danger\\w*|bound\\w*|game ?over|lose|restart|reset|respawn"
)
const COIN := (
	"coin|gem|star|fruit|cherry|cherries|apple|diamond|ring|collect[ai]ble|treasure|gold|jewel|"
	+ "moneda|moeda"
)
const ITEM := "key\\w*|power\\w*|upgrade|ability|\\w*dash|\\w*jump|boost|potion|heal\\w*|ammo"
const SURE_GOAL := (
	"goal\\w*|finish\\w*|win|winning|victory|trophy|meta|end|end ?(point|zone|game|level|flag)|"
	+ "level ?end|next ?level|(level|stage) (complete\\w*|clear\\w*|exit)"
)
const LIKELY_GOAL := "exit|flag\\w*"
const DOOR := "door\\w*|gate\\w*|portal|next|level|transition|teleport\\w*|warp|puerta|porta"
const WAY_BACK := "back|prev\\w*|return|entrance|entry|shop|\\w*menu|quit|title"
const CHECKPOINT := "check ?point|save ?point|save|spawn\\w*"
const SPAWN := "spawn\\w*|start\\w*"
const LEVEL := "level|lvl|stage|world|room|map|nivel|fase"
const MENU := (
	"\\w*menu|title|start\\w*|select\\w*|lobby|hub|overworld|world ?map|home|option|setting|"
	+ "splash|intro"
)
const ENDING := "win\\w*|won|victory|credit|end\\w*|complete\\w*|thank|finish\\w*|congrat\\w*"

# Of signals, variables, screens and the texts on them.
const WINNING := (
	"you (have |ve )?(win|won|did it|made it|escaped|finished)|victory|congrat\\w*|winner|won|win|"
	+ "(level|stage|game|goal|map) ?(is )?(complete\\w*|clear\\w*|finish\\w*|reached|passed)|"
	+ "reached (the )?(goal|end|exit|flag)|(exit|flag|finish) reached|thank(s| you) for playing"
)
const NOT_YET := "need|first|must|to win|not|t|cannot|can|locked|before|until|find|collect|missing"
const LOSING := (
	"game ?over|you (are |re |have )?(died|dead|lose|lost|failed)|defeat|"
	+ "(death|dead|lose|fail\\w*) ?(screen|menu|panel|ui|label|scene)"
)
const DYING := "die|died|dies|dead|death|dying|killed|game ?over|respawn\\w*"
const HEALTH := "health|hp|live|life|hit ?point"

static var _patterns: Dictionary[String, RegEx] = {}


static func has(text: String, words: String) -> bool:
	return pattern("\\b(?:%s)s?\\b" % words).search(spaced(text)) != null


static func spaced(text: String) -> String:
	return pattern("[^a-z]+").sub(text.to_snake_case().to_lower(), " ", true).strip_edges()


static func says_won(text: String) -> bool:
	return has(text, WINNING) and not has(text, NOT_YET) and not has(text, ENEMY)


static func pattern(expression: String) -> RegEx:
	if not _patterns.has(expression):
		_patterns[expression] = RegEx.create_from_string(expression)
	return _patterns[expression]
