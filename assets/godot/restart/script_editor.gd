class_name HangtimeScriptEditor
## Gives scripts other source code, in this process alone, as if their files had been edited.


## Takes the new source of each script. `loaded` is every script and resource in use.
static func edit(sources: Dictionary[Script, String], loaded: Array[Object]) -> void:
	var scripts := _with_dependents(sources.keys(), loaded)
	if scripts.size() > 1:
		_overlay_files(sources)
	var resources: Dictionary[Object, PackedStringArray] = {}
	for object in loaded:
		if object is Resource and object.get_script() in scripts:
			resources[object] = _names_at_default(object)
	for script in scripts:
		script.source_code = sources.get(script, script.source_code)
		# Static variables get their new values only if no state is kept, which needs no instances.
		if script.reload(false) == ERR_ALREADY_IN_USE:
			script.reload(true)
	for resource in resources:
		var fresh: Object = resource.get_script().new()
		for name in resources[resource]:
			resource.set(name, fresh.get(name))


## A constant is compiled into each script that names it.
static func _with_dependents(edited: Array[Script], loaded: Array[Object]) -> Array[Script]:
	var scripts := edited.duplicate()
	var done := 0
	while done < scripts.size():
		var constants: Dictionary = scripts[done].get_script_constant_map()
		done += 1
		for name: String in constants:
			if constants[name] is Object:
				continue
			for object in loaded:
				if object is Script and object not in scripts and object.source_code.contains(name):
					scripts.append(object)
	return scripts


## The compiler reads other scripts' constants from their files, and all copies share those. A
## resource pack stands in front of them.
static func _overlay_files(sources: Dictionary[Script, String]) -> void:
	var packer := PCKPacker.new()
	var pack := HangtimeUserFolder.scratch_file("pck")
	packer.pck_start(pack)
	for script in sources:
		var file := HangtimeUserFolder.scratch_file("%d.gd" % script.get_instance_id())
		FileAccess.open(file, FileAccess.WRITE).store_string(sources[script])
		if not script.resource_path.contains("::"):
			packer.add_file(script.resource_path, file)
	packer.flush()
	ProjectSettings.load_resource_pack(pack)


static func _names_at_default(resource: Object) -> PackedStringArray:
	var fresh: Object = resource.get_script().new()
	var names := PackedStringArray()
	for name in HangtimeNodes.variables(resource):
		if is_same(resource.get(name), fresh.get(name)):
			names.append(name)
	return names
