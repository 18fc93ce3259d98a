#include "bend.h"

// Of two that overlap, the later one in the map counts.
const Law *bend_law_here(const Player *player, const Level *level, bool always)
{
    const BoxSet *set = &level->sets[BOXES_LAW];
    const Law *laws = set->data;
    Vec centre = player->body.position;
    // As a zone does, it goes on above the map.
    centre.y = max_of(centre.y, level_top_at(level, centre) + 1);
    Box here = box_grown(box_of_point(centre), 2 * SKIN);
    Nearby nearby = box_set_near(set, here);
    int found = -1;
    for (int i = 0; i < nearby.count; i++) {
        int index = nearby.index[i];
        if (index > found && laws[index].always == always &&
            box_overlaps(set->boxes[index], here)) {
            found = index;
        }
    }
    return found >= 0 ? &laws[found] : NULL;
}

bool bend_can_change(const Player *player, const Level *level)
{
    return player->bending || (!player->bend_used && bend_law_here(player, level, false));
}

// The bent law applies on top of the one that is always on.
static const Tuning *under_laws(const Law *always, const Law *bent, const Tuning *tuning,
                                Tuning *room)
{
    if (always) {
        *room = law_applied(always, tuning);
        tuning = room;
    }
    if (bent) {
        *room = law_applied(bent, tuning);
        tuning = room;
    }
    return tuning;
}

Tuning bend_tuning(const Player *player, const Level *level, const Tuning *tuning)
{
    Tuning room;
    return *under_laws(bend_law_here(player, level, true),
                       player->bending ? bend_law_here(player, level, false) : NULL, tuning, &room);
}

RARELY_CALLED const Tuning *bend_step(Player *player, Tuning *room, const StepContext *context)
{
    const Level *level = context->terrain.level;
    bool wanted = (context->input & BUTTON_BEND) && (player->bending || !player->bend_used);
    const Law *bent = wanted ? bend_law_here(player, level, false) : NULL;
    if ((bent != NULL) != player->bending) {
        player->bending = bent != NULL;
        events_add(context->events, bent ? EVENT_BEND : EVENT_UNBEND);
        player->bend_used |= player->bending;
    }
    if (!player->bending && (player_grounded(player) || player->mode == MODE_LADDER)) {
        player->bend_used = false;
    }
    const Law *always = bend_law_here(player, level, true);
    const Law *turning = bent && bent->turns_gravity ? bent : always;
    player->law_turns_gravity = turning && turning->turns_gravity;
    player->law_down = (unsigned char)(player->law_turns_gravity ? turning->down : DIRECTION_DOWN);
    return under_laws(always, bent, context->tuning, room);
}
