class_name HangtimeShortcuts
## Leaves out work that only the picture needs. A process takes no shortcut in its first play, which
## is the one that proves a route, so a mistake here cannot make a level beatable.

## Code that may ask whether tiles are shown.
const READS_TILES := "(?im)^(?=.*(tile|layer|map)).*visib"


static func take(node: Node) -> void:
	if node is TileMapLayer and not node.get_script() and node.get_child_count() == 0:
		_hide_tiles(node as TileMapLayer)
	elif node is CPUParticles2D:
		(node as CPUParticles2D).amount = 1


## Getting tiles ready to draw is a third of what they cost. Tiles that are scenes must stay seen.
static func _hide_tiles(layer: TileMapLayer) -> void:
	var tiles := layer.tile_set
	for i in tiles.get_source_count() if tiles else 0:
		if tiles.get_source(tiles.get_source_id(i)) is TileSetScenesCollectionSource:
			return
	layer.visible = false
	if tiles and tiles.get_navigation_layers_count() == 0:
		layer.navigation_enabled = false
