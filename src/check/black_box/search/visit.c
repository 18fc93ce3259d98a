#include "visit.h"

#include "array.h"
#include "hauls.h"

// A cell on the ground is one unit wide. Finer cells only share the same tries out more thinly.
static const double AIR_CELL_UNITS = 1.5;

enum {
    REGION_UNITS = 3,
    MOST_TELLING_KEYS = 64, // a game with more has a timer or the like in its key
    ENDLESS_FALL_UNITS = 60,
    LATE_SECONDS = 3,     // an elite may be this much later than the earliest...
    ANY_LATE_SECONDS = 12 // ...or this much, if it is there to be later
};

// Coins count once the player has stood with them.
static void bank_coins(Archive *archive, GameNode *at, const Input *played, Finds *finds)
{
    Haul *haul = &archive->hauls[at->haul];
    bool has_new = haul_has_unreached(archive, at->haul);
    if (haul->stood >= 0 || (!has_new && !archive->is_tour)) {
        return;
    }
    haul->stood = archive_keep(archive, at, played);
    finds->prizes++;
    for (int coin = 0; haul->stood >= 0 && coin < archive->info->coin_count; coin++) {
        if (haul_has(archive, at->haul, coin) && archive->coin_nodes[coin] < 0) {
            archive->coin_nodes[coin] = haul->stood;
            bits_add(archive->reached.words, coin);
        }
    }
}

static uint64_t floor_hash(const Archive *archive, Vec feet)
{
    return key_mix_point(hash_start(STATE_GROUND), game_info_tile_of_feet(archive->info, feet), 1);
}

bool archive_has_stood_near(const Archive *archive, Vec feet)
{
    for (int side = -1; side <= 1; side++) {
        Vec beside = vec(feet.x + side * archive->info->tile_size, feet.y);
        if (hash_set_find(&archive->square_numbers, floor_hash(archive, beside)) >= 0) {
            return true;
        }
    }
    return false;
}

bool archive_has_seen_key(const Archive *archive, uint64_t key)
{
    return archive->keys.count > MOST_TELLING_KEYS || hash_set_has(&archive->keys, hash_start(key));
}

// It is -1 if there is no room.
static int32_t square_of(Archive *archive, GameNode *at, Finds *finds)
{
    bool is_air = at->seen.state == STATE_AIR;
    uint64_t hash = is_air ? key_mix_point(hash_start(STATE_AIR), at->seen.feet, archive->unit_px)
                           : floor_hash(archive, at->seen.feet);
    int64_t number = hash_set_number(&archive->square_numbers, hash, &archive->budget);
    if (number == archive->square_count) {
        (void)TRY_APPEND(archive->squares, archive->square_count, &archive->budget,
                         (Square){at->seen.feet, 0, is_air, .is_lucky = true});
        at->is_lucky |= !is_air && archive->is_late;
        finds->floors += !is_air;
        finds->airs += is_air;
    }
    hash_set_add(&archive->keys, hash_start(at->seen.key), &archive->budget);
    finds->keys +=
        !is_air && archive->keys.count <= MOST_TELLING_KEYS &&
        hash_set_add(&archive->keyed_floors, hash_mix(hash, at->seen.key), &archive->budget);
    if (archive->budget.spent) {
        return -1;
    }
    archive->squares[number].is_lucky &= at->is_lucky;
    // An engine may nudge a body that rests in a corner, but by less than this.
    bool rises = at->velocity.y * archive->info->tick_rate < -archive->unit_px / 2;
    archive->squares[number].moves |= !is_air && at->held == 0 && rises;
    return (int32_t)number;
}

static int32_t region_of(Archive *archive, uint64_t hash, Vec feet)
{
    Counters *regions = &archive->regions;
    hash = key_mix_point(hash, feet, REGION_UNITS * archive->unit_px);
    int64_t number = hash_set_number(&regions->numbers, hash, &archive->budget);
    if (number == regions->count) {
        (void)TRY_APPEND(regions->counts, regions->count, &archive->budget, 0);
    }
    return (int32_t)number;
}

// It is -1 if there is no room.
static int32_t cell_of(Archive *archive, GameNode *at, const Input *played, Finds *finds)
{
    bool is_air = at->seen.state == STATE_AIR;
    int32_t haul = archive->is_tour || haul_has_unreached(archive, at->haul) ? at->haul : 0;
    uint64_t layer = hash_mix(hash_mix(hash_start(at->seen.key), (uint64_t)haul), is_air);
    uint64_t hash = layer;
    if (is_air) {
        int heading = 3 * sign_of(at->velocity.x) + sign_of(at->velocity.y) + 4;
        hash = key_mix_point(hash, at->seen.feet, AIR_CELL_UNITS * archive->unit_px);
        hash = hash_mix(hash, (uint64_t)heading << 1 | at->at_wall);
    } else {
        Vec feet = vec(at->seen.feet.x, at->seen.feet.y + archive->unit_px / 8);
        hash = key_mix_step(hash, feet.x, archive->unit_px);
        hash = key_mix_step(hash, feet.y, archive->unit_px / 2);
    }
    int32_t square = square_of(archive, at, finds);
    int64_t number = hash_set_number(&archive->cell_numbers, hash, &archive->budget);
    if (number == archive->cell_count) {
        int32_t node = archive_keep(archive, at, played);
        ArchiveCell cell = {{node, node, node, node, node},
                            square,
                            region_of(archive, layer, at->seen.feet),
                            -1,
                            haul,
                            .distance = compass_distance(archive->compass, at->seen.feet),
                            .is_air = is_air};
        finds->cells += !archive->budget.spent &&
                        TRY_APPEND(archive->cells, archive->cell_count, &archive->budget, cell) &&
                        TRY_APPEND(archive->unqueued, archive->unqueued_count, &archive->budget,
                                   (int32_t)number);
    }
    if (archive->budget.spent) {
        return -1;
    }
    archive->squares[square].visits += number != at->cell;
    return (int32_t)number;
}

// Less is better.
static double elite_score(const GameNode *node, Elite elite)
{
    Vec soon = vec_add(node->seen.feet, vec_scale(node->velocity, 2));
    return elite == ELITE_EARLIEST ? node->tick
           : elite == ELITE_LEFT   ? soon.x
           : elite == ELITE_RIGHT  ? -soon.x
                                   : soon.y;
}

static void renew_elites(Archive *archive, GameNode *at, const Input *played, bool has_come_in)
{
    ArchiveCell *cell = &archive->cells[at->cell];
    for (Elite elite = 0; elite < ELITES; elite++) {
        const GameNode *old = &archive->nodes[cell->elites[elite]];
        double latest =
            archive->nodes[cell->elites[ELITE_EARLIEST]].tick +
            (elite == ELITE_ANY ? ANY_LATE_SECONDS : LATE_SECONDS) * archive->info->tick_rate;
        bool is_better =
            elite == ELITE_ANY
                ? has_come_in &&
                      hash_mix(hash_start(cell->visits), (uint64_t)at->cell) % cell->visits < 2
                : elite_score(at, elite) < elite_score(old, elite) - SKIN;
        if (at->tick <= latest && (is_better || old->tick > latest)) {
            int32_t node = archive_keep(archive, at, played);
            cell->elites[elite] = node >= 0 ? node : cell->elites[elite];
        }
    }
}

// A run need not be tried from where one has just gone by. Where it stops, the floor ends.
static void note_run(Archive *archive, const GameNode *at, int32_t last_cell)
{
    const GameInfo *info = archive->info;
    int sign = game_info_side_held(info, at->held);
    ArchiveCell *from = &archive->cells[last_cell];
    bool leaps =
        at->held & info->controls.jump && at->seen.state == STATE_AIR && !from->is_air &&
        compass_is_brink(archive->compass, at->foothold.seen.feet, sign * archive->unit_px / 2);
    if (sign == 0 || from->is_air || (!leaps && at->held != game_info_arrow(info, sign)) ||
        sign * at->velocity.x < 0 || (at->cell == last_cell && !at->at_wall)) {
        return;
    }
    uint8_t side = (uint8_t)side_toward(AXIS_X, sign);
    from->run |= side;
    if (at->seen.state == STATE_GROUND && !at->at_wall && at->cell >= 0) {
        archive->cells[at->cell].run |= (uint8_t)side_toward(AXIS_X, -sign);
    } else if (!(from->ends & side)) {
        from->ends |= side;
        (void)TRY_APPEND(archive->unqueued, archive->unqueued_count, &archive->budget, last_cell);
    }
}

static bool falls_for_ever(const Archive *archive, const GameNode *at)
{
    return at->seen.state == STATE_AIR &&
           (compass_is_off_map(archive->compass, at->seen.feet) ||
            at->seen.feet.y > archive->lowest + ENDLESS_FALL_UNITS * archive->unit_px);
}

void archive_visit(Archive *archive, GameNode *at, const Input *played, Finds *finds)
{
    GameState state = at->seen.state;
    if (state == STATE_GROUND || state == STATE_WON) {
        archive->lowest = max_of(archive->lowest, at->seen.feet.y);
        bank_coins(archive, at, played, finds);
    }
    if (state == STATE_WON && archive->win < 0) {
        archive->win = archive_keep(archive, at, played);
        finds->prizes++;
    }
    int32_t last_cell = at->cell;
    bool is_out = state_is_over(state) || falls_for_ever(archive, at);
    at->cell = is_out ? -1 : cell_of(archive, at, played, finds);
    if (last_cell >= 0) {
        note_run(archive, at, last_cell);
    }
    if (at->cell < 0) {
        return;
    }
    archive->cells[at->cell].visits += at->cell != last_cell;
    renew_elites(archive, at, played, at->cell != last_cell);
    if (at->parent >= 0 && archive->nodes[at->parent].tick == at->tick) {
        archive->nodes[at->parent].cell = at->cell;
    }
}
