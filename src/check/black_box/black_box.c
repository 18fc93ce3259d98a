#include "black_box.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

const char *const GAME_STATE_NAMES[] = {"ground", "air", "dead", "won"};
const char *const GAME_SHAPE_KIND_NAMES[] = {"solid", "one_way", "moving", "hazard"};

Input game_info_button(const GameInfo *info, const char *name)
{
    int index = text_index(name, (const char *const *)info->buttons.items, info->buttons.count);
    return (Input)(index < 0 ? 0 : 1U << index);
}

// "left", or else such as "move_left".
static Input button_like(const GameInfo *info, const char *word)
{
    Input button = game_info_button(info, word);
    for (int i = 0; i < info->buttons.count && !button; i++) {
        char *name = text_lower(heap_string(info->buttons.items[i]));
        button = (Input)(text_ends_with(name, word) ? 1U << i : 0);
        free(name);
    }
    return button;
}

// With no button named for it, the jump is most likely up, or the first that is no arrow.
KnownButtons game_info_find_controls(const GameInfo *info)
{
    KnownButtons known = {button_like(info, "left"), button_like(info, "right"),
                          button_like(info, "up"), button_like(info, "down"),
                          button_like(info, "jump")};
    unsigned others = ((1U << info->buttons.count) - 1) &
                      ~(unsigned)(known.left | known.right | known.up | known.down);
    known.jump = (Input)(known.jump ? known.jump : others ? others & -others : known.up);
    return known;
}

int game_info_key(const GameInfo *info, const char *name)
{
    for (int i = 0; i < info->key_count; i++) {
        if (strcmp(info->keys[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

double *game_info_values(const GameInfo *info)
{
    double *values = heap_alloc((size_t)info->key_count + 1, sizeof *values);
    for (int i = 0; i < info->key_count; i++) {
        values[i] = info->keys[i].value;
    }
    return values;
}

Vec game_info_tile_at(const GameInfo *info, Vec point)
{
    return vec(floor(point.x / info->tile_size), floor(point.y / info->tile_size));
}

// Many engines rest a body a little above its floor.
Vec game_info_tile_of_feet(const GameInfo *info, Vec feet)
{
    return game_info_tile_at(info, vec(feet.x, feet.y + info->tile_size / 8));
}

void game_info_free(GameInfo *info)
{
    for (int i = 0; i < info->key_count; i++) {
        free(info->keys[i].name);
        free(info->keys[i].file);
    }
    for (int i = 0; i < info->coin_count; i++) {
        free(info->coins[i].name);
    }
    for (int i = 0; i < info->shape_count; i++) {
        free(info->shapes[i].points);
    }
    free(info->keys);
    free(info->coins);
    free(info->shapes);
    names_free(&info->buttons);
    names_free(&info->assumed);
    *info = (GameInfo){0};
}
