// Which of a map's parts is the spawn, and where that puts a player of a given size.
#include "classes.h"

#include "body.h"
#include "things/hazard.h"
#include "things/track.h"

#include <stdlib.h>

void offer_spawn(LevelBuilder *builder, Box box, const LegendLine *line, const Label *label)
{
    Location where = label->where;
    LevelFile *file = builder->file;
    const MapArea *start = file->map.start_area;
    if (start && !box_holds(start->box, box_of_point(box_centre(box))) &&
        !(line && legend_line_is_position(line))) {
        return;
    }
    const LegendLine *winning = file->spawn_line;
    file->spawn_count++;
    if (!file->has_spawn || (line && (!winning || line < winning))) {
        builder->spawn_box = box;
        file->spawn_line = line;
        builder->other_spawns = 0;
        file->has_spawn = true;
        file->spawn_location = where;
        file->spawn_name = label->name;
        file->spawn_edge = line && line->selectors[0].kind == SELECT_EDGE ? line->selectors : NULL;
    } else if (!line && !winning && !file->map.is_world) {
        problems_add(builder->problems, where,
                     "there is another spawn on line %d; delete one of them",
                     file->spawn_location.line);
    } else if (line == winning && box.min.x == builder->spawn_box.min.x &&
               box.min.y == builder->spawn_box.max.y) {
        builder->spawn_box = box; // the legs of a hero who is two tiles tall
        file->spawn_count--;
    } else {
        builder->other_spawns += line == winning;
    }
    file->level.spawn = file->marked_spawn = box_bottom_centre(builder->spawn_box);
}

void warn_of_other_spawns(const LevelBuilder *builder)
{
    const LevelFile *file = builder->file;
    if (builder->other_spawns > 0) {
        problems_warn(builder->problems, file->spawn_location,
                      "%d things match the spawn '%s', and the first, at x %g, y %g, is used; a "
                      "legend can choose with + or at:X,Y%s",
                      builder->other_spawns + 1,
                      file->spawn_line ? file->spawn_line->text : "class:spawn",
                      file->marked_spawn.x, file->marked_spawn.y,
                      file->map.area_count > 1 ? ", or name one level, as in FILE.ldtk#Name" : "");
    }
}

// Lets a body down by up to `reach`, and says whether it then stands safely inside the map.
static bool finds_footing(Body *body, double reach, const Terrain *terrain)
{
    const Level *level = terrain->level;
    return !terrain_overlaps(terrain, body_box(body)) &&
           body_slide(body, AXIS_Y, reach, terrain) != 0 && !body_is_above(body, level) &&
           !outside_is_void(level, body->position) && !hazards_near(level, body_box(body));
}

// Tries the middle of each column, at each half tile of height: from the edge inward, and then from
// the bottom up or from the left. The place must be `within` a box.
static bool stand_near_edge(const Level *level, Direction edge, Box within, Vec size, Vec *feet)
{
    Terrain terrain = terrain_of(level, NULL);
    Vec step = vec(level->grid.cell_size.x, level->grid.cell_size.y / 2);
    int counts[2] = {level->grid.count[AXIS_X] - 2, 2 * (level->grid.count[AXIS_Y] - 2) + 1};
    Axis inward = HEADINGS[edge].axis;
    Axis along = axis_across(inward);
    for (int depth = 0; depth < counts[inward]; depth++) {
        for (int i = 0; i < counts[along]; i++) {
            Vec at;
            at.on[inward] = HEADINGS[edge].sign < 0 ? depth : counts[inward] - 1 - depth;
            at.on[along] = along == AXIS_X ? i : counts[along] - 1 - i;
            double x = clamp(level->bounds.min.x + (at.x + 0.5) * step.x,
                             level->bounds.min.x + size.x / 2, level->bounds.max.x - size.x / 2);
            Body body = body_standing_at(vec(x, level->bounds.min.y + at.y * step.y), size);
            if (finds_footing(&body, step.y, &terrain) && box_overlaps(body_box(&body), within)) {
                *feet = body_bottom_centre(&body);
                return true;
            }
        }
    }
    return false;
}

bool level_file_place_spawn(LevelFile *file, const Tuning *tuning)
{
    Level *level = &file->level;
    Vec size = tuning_player_size(tuning);
    if (!file->has_spawn) {
        return false;
    }
    level->spawn = file->marked_spawn;
    if (file->spawn_edge) {
        // Of levels that do not touch, the first is tried first.
        const Map *map = &file->map;
        Direction edge = file->spawn_edge->edge;
        Box anywhere = box_grown(level->bounds, INFINITY);
        return (map->area_count > 1 &&
                stand_near_edge(level, edge, map->areas[0].island, size, &level->spawn)) ||
               stand_near_edge(level, edge, anywhere, size, &level->spawn);
    }
    Platform platforms[MAX_PLATFORMS];
    for (int i = 0; i < level->track_count; i++) {
        platforms[i] = platform_start(&level->tracks[i]);
    }
    Terrain terrain = terrain_of(level, platforms);
    terrain.open_top = file->quirks & QUIRK_OPEN_TOP;
    Body body = body_standing_at(level->spawn, size);
    if (terrain_overlaps(&terrain, body_box(&body))) {
        // Half a body covers a mark that stands for the hero's middle or corner.
        double reach = max_of(max_of(size.x, size.y), level->grid.cell_size.y) / 2;
        if ((file->quirks & QUIRK_MAP_AS_WRITTEN) ||
            !body_move_clear(&body, reach, 1, NULL, NULL, &terrain)) {
            return false;
        }
        level->spawn = body_bottom_centre(&body);
    }
    return !body_fell_out(&body, DIRECTION_DOWN, level) && !outside_is_void(level, body.position);
}

static bool report_no_spawn(const LevelFile *file, Problems *problems)
{
    char *legend = path_beside(file->path, LEGEND_FILE_NAME);
    problems_add(
        problems, file->map.label.where,
        "the map has no spawn; %s, or say where it is in a legend, with a line such as "
        "`spawn = %s`. `hangtime inspect %s --draft --out %s` writes a legend to start from",
        file->is_text ? "put an S in it" : "add a point object with the Class (or Type) spawn",
        file->is_text ? "edge:left" : "name:Player", file->name, legend);
    free(legend);
    return false;
}

bool level_file_has_start(LevelFile *file, const Tuning *tuning, Problems *problems)
{
    Vec size = tuning_player_size(tuning);
    Vec mark = file->marked_spawn;
    if (!file->has_spawn) {
        return report_no_spawn(file, problems);
    }
    bool placed = level_file_place_spawn(file, tuning);
    Vec spawn = file->level.spawn;
    if (!placed && file->spawn_edge) {
        return problems_add(problems, file->spawn_location,
                            "%s has no place where the %g x %g px player can stand; is its ground "
                            "solid?",
                            file->name, size.x, size.y);
    }
    if (!placed) {
        return problems_add(problems, file->spawn_location,
                            "the spawn at x %g, y %g puts the %g x %g px player inside a wall, or "
                            "outside the map; it marks the feet, so move it up or clear, or lower "
                            "player.size",
                            mark.x, mark.y, size.x, size.y);
    }
    if (!file->spawn_edge && (spawn.x != mark.x || spawn.y != mark.y)) {
        problems_warn(
            problems, file->spawn_location,
            "the spawn at x %g, y %g is slightly inside the terrain, so the player starts "
            "at x %g, y %g",
            mark.x, mark.y, spawn.x, spawn.y);
    }
    return true;
}

bool level_file_spawn_under(const void *file, const Tuning *tuning, Vec *spawn)
{
    LevelFile copy = *(const LevelFile *)file;
    bool placed = level_file_place_spawn(&copy, tuning);
    *spawn = copy.level.spawn;
    return placed;
}
