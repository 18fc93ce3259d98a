#include "rooms.h"

#include <string.h>

bool is_room(const LevelFile *file)
{
    return *file->chapter != '\0';
}

bool room_has_exit(const LevelFile *file)
{
    return is_room(file) && !(file->shipped && text_starts_with(file->name, "rooms/5-"));
}

bool room_is_extra(const char *name)
{
    const char *dash = strchr(name, '-');
    return dash && text_starts_with(dash, "-x-");
}

int rooms_next(const Names *rooms, int after)
{
    int index = after + 1;
    while (index < rooms->count && room_is_extra(rooms->items[index])) {
        index++;
    }
    return index;
}

int rooms_first_unfinished(const Names *rooms, const Progress *progress)
{
    int index = rooms_next(rooms, -1);
    while (index < rooms->count && progress_find(progress, rooms->items[index])) {
        index = rooms_next(rooms, index);
    }
    return index;
}

int rooms_fish_found(const Names *rooms, const Progress *progress)
{
    int fish = 0;
    for (int i = 0; i < rooms->count; i++) {
        const LevelProgress *finished = progress_find(progress, rooms->items[i]);
        fish += finished ? finished->coins : 0;
    }
    return fish;
}
