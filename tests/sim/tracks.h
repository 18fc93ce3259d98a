// Moving platforms for a drawn level.
#pragma once

#include "rig.h"

// A platform of 48 × 8 px whose top centre goes from `from` to `to` and back.
static inline Track *add_shuttle(Level *level, Vec from, Vec to, double speed)
{
    Track track = {.size = vec(48, 8), .speed = speed};
    level_add_track(level, track, (Vec[]){from, to}, 2, false);
    return &level->tracks[level->track_count - 1];
}

static inline Vec platform_top(const Rig *rig, int index)
{
    Box box = rig->world.movers.platforms[index].box;
    return vec(box_centre(box).x, box.min.y);
}

// 320 px square with no floor, and a spawn wherever the test needs it.
static inline Level level_empty(Vec spawn)
{
    Level level = level_new(vec(0, 0), vec(TILE, TILE), 20, 20);
    level.spawn = spawn;
    return level;
}
