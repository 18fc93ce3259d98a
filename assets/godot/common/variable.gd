class_name HangtimeVariable
## A variable of a node that may be freed at any time.

var id: String
var _node: Node
var _path: NodePath


## Takes "address:name", or "address:resource:name".
func _init(address_and_name: String) -> void:
	id = address_and_name
	_node = HangtimeNodes.at(id.get_slice(":", 0))
	_path = NodePath(id.substr(id.find(":") + 1))


func value() -> Variant:
	return _node.get_indexed(_path) if is_instance_valid(_node) else null


static func all(ids: PackedStringArray) -> Array[HangtimeVariable]:
	var found: Array[HangtimeVariable] = []
	for each in ids:
		found.append(HangtimeVariable.new(each))
	return found


## The values of a node's variables, and of those in its scripted resources, by their ids.
static func values_of(node: Node) -> Dictionary[String, Variant]:
	var values: Dictionary[String, Variant] = {}
	for name in HangtimeNodes.variables(node):
		var own := "%s:%s" % [HangtimeNodes.address(node), name]
		values[own] = node.get(name)
		if is_instance_valid(values[own]) and values[own] is Resource:
			for inner in HangtimeNodes.variables(values[own]):
				values["%s:%s" % [own, inner]] = values[own].get(inner)
	return values


static func name_in(variable_id: String) -> String:
	return variable_id.substr(variable_id.rfind(":") + 1)
