// Reads a project of the LDtk editor: one level of it, or a whole world of levels joined together.
#pragma once

#include "map.h"
#include "map_source.h"

// The part is the name of a level or a world; "" or "*" for the first world; or a level's with a +
// after it, for the world round that level. `problems` must hold no error yet. Call map_free
// whether or not this succeeds.
bool ldtk_read(Map *map, const MapSource *source, Problems *problems);

typedef struct {
    char *name; // by which ldtk_read finds it
    bool touches_another;
    const Map *map; // of this level alone; NULL if it has a fault
} LdtkVisit;

// Reads each level of `world` in turn, or of every world if that is "", and parses the project only
// once. It reports no faults: ldtk_read does that.
void ldtk_visit_levels(const char *path, const char *world,
                       void (*visit)(const LdtkVisit *level, void *argument), void *argument);
