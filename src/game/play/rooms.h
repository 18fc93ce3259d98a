// The rooms: single screens that are played one after another. The shipped ones are named
// rooms/C-N-name for the Nth of chapter C, or rooms/C-x-name for an extra one that fish open.
#pragma once

#include "level_file.h"
#include "progress.h"

// Any map with a `chapter` is shown as a room: its coins are fish.
bool is_room(const LevelFile *file);

// Its goal is a way out. The finale's is the fish itself.
bool room_has_exit(const LevelFile *file);

bool room_is_extra(const char *name);

// These give an index of `rooms`, or their count if there is none. They pass over extra rooms.
int rooms_next(const Names *rooms, int after);
int rooms_first_unfinished(const Names *rooms, const Progress *progress);

int rooms_fish_found(const Names *rooms, const Progress *progress);
