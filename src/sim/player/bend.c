#include "bend.h"

// Indexes of the level's laws, or -1.
typedef struct {
    int always, bendable;
} LawsHere;

// Of two that overlap, the later one in the map counts.
static inline LawsHere laws_here(const Player *player, const Level *level)
{
    const BoxSet *set = &level->sets[BOXES_LAW];
    const Law *laws = set->data;
    Vec centre = player->body.position;
    // As a zone does, it goes on above the map.
    centre.y = max_of(centre.y, level_top_at(level, centre) + 1);
    Box here = box_grown(box_of_point(centre), 2 * SKIN);
    Nearby nearby = box_set_near(set, here);
    LawsHere found = {-1, -1};
    for (int i = 0; i < nearby.count; i++) {
        int index = nearby.index[i];
        int *kind = laws[index].always ? &found.always : &found.bendable;
        if (index > *kind && box_overlaps(set->boxes[index], here)) {
            *kind = index;
        }
    }
    return found;
}

static const Law *law_at(const Level *level, int index)
{
    return index >= 0 ? (const Law *)level->sets[BOXES_LAW].data + index : NULL;
}

const Law *bend_law_here(const Player *player, const Level *level, bool always)
{
    LawsHere here = laws_here(player, level);
    return law_at(level, always ? here.always : here.bendable);
}

bool bend_can_change(const Player *player, const Level *level)
{
    return player->bending || (!player->bend_used && bend_law_here(player, level, false));
}

static const Tuning *under_law(int index, const Level *level, const Tuning *tuning, Tuning *room)
{
    if (index < 0) {
        return tuning;
    }
    if (level->law_cache.tuning == tuning) {
        return &level->law_cache.applied[index];
    }
    *room = law_applied(law_at(level, index), tuning);
    return room;
}

// The bent law applies on top of the one that is always on.
static const Tuning *under_laws(LawsHere here, bool bending, const Level *level,
                                const Tuning *tuning, Tuning *room)
{
    tuning = under_law(here.always, level, tuning, room);
    return bending ? under_law(here.bendable, level, tuning, room) : tuning;
}

const Tuning *bend_tuning_in(Tuning *room, const Player *player, const Level *level,
                             const Tuning *tuning)
{
    return under_laws(laws_here(player, level), player->bending, level, tuning, room);
}

Tuning bend_tuning(const Player *player, const Level *level, const Tuning *tuning)
{
    Tuning room;
    return *bend_tuning_in(&room, player, level, tuning);
}

RARELY_CALLED const Tuning *bend_step(Player *player, Tuning *room, const StepContext *context)
{
    const Level *level = context->terrain.level;
    LawsHere here = laws_here(player, level);
    bool wanted = (context->input & BUTTON_BEND) && (player->bending || !player->bend_used);
    const Law *bent = wanted ? law_at(level, here.bendable) : NULL;
    if ((bent != NULL) != player->bending) {
        player->bending = bent != NULL;
        events_add(context->events, bent ? EVENT_BEND : EVENT_UNBEND);
        player->bend_used |= player->bending;
    }
    if (!player->bending && (player_grounded(player) || player->mode == MODE_LADDER)) {
        player->bend_used = false;
    }
    const Law *always = law_at(level, here.always);
    const Law *turning = bent && bent->turns_gravity ? bent : always;
    player->law_turns_gravity = turning && turning->turns_gravity;
    player->law_down = (unsigned char)(player->law_turns_gravity ? turning->down : DIRECTION_DOWN);
    return under_laws(here, player->bending, level, context->tuning, room);
}
