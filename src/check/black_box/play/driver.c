#include "driver.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

// In ticks. New play is saved often, in case the search comes back to it. A replay leaves only a
// few states behind, but many later replays pass through those.
enum { SAVE_SMALL_EVERY = 2, SAVE_LARGE_EVERY = 4, SMALL_STATE_BYTES = 8192 };
enum { SAVE_REPLAY_EVERY = 32, SAVE_NEVER = INT32_MAX };
enum { MOST_REQUESTS = 2 * MOST_BATCH_TICKS };

Driver driver_new(DriverSetup *setup, int number, int most_slots)
{
    return (Driver){setup,
                    number,
                    .slots = slot_cache_new(most_slots),
                    .played = heap_alloc(MOST_PLAY_TICKS, sizeof(Input)),
                    .paths = heap_alloc(MOST_PLAY_TICKS + 1, sizeof(uint64_t)),
                    .requests = heap_alloc(MOST_REQUESTS, sizeof(GameRequest)),
                    .reports = heap_alloc(MOST_REQUESTS, sizeof(TickReport))};
}

void driver_close(Driver *driver)
{
    if (driver->copy) {
        driver->setup->box->close(driver->copy);
    }
    driver->copy = NULL;
    driver->path = 0;
    slot_cache_forget(&driver->slots);
}

void driver_free(Driver *driver)
{
    driver_close(driver);
    slot_cache_free(&driver->slots);
    problems_free(&driver->problems);
    free(driver->played);
    free(driver->paths);
    free(driver->requests);
    free(driver->reports);
}

static bool saves(const Driver *driver)
{
    return driver->setup->may_save && driver->slots.count > 0;
}

static uint64_t path_after(uint64_t path, Input input)
{
    return hash_mix(path, input) | 1;
}

// Sends the first `count` of its requests. `work` is what they cost, in ticks.
static bool exchange(Driver *driver, int count, int work)
{
    DriverSetup *setup = driver->setup;
    if (setup->turns) {
        turns_advance(setup->turns, driver->number, work);
    }
    if (atomic_load(&setup->has_failed) ||
        (setup->limits.cancel && atomic_load(setup->limits.cancel))) {
        return false;
    }
    if (!driver->copy) {
        driver->copy = setup->box->open(setup->box, &driver->problems);
    }
    if (!driver->copy || !setup->box->exchange(driver->copy, driver->requests, count,
                                               driver->reports, &driver->problems)) {
        atomic_store(&setup->has_failed, true);
        return false;
    }
    for (int i = 0; i < count; i++) {
        key_filter_apply(setup->key_filter, &driver->reports[i]);
    }
    driver->last = driver->reports[count - 1];
    return true;
}

static bool request(Driver *driver, GameRequest request)
{
    driver->requests[0] = request;
    return exchange(driver, 1, request.action == DO_RESET ? RESET_TICKS : 1);
}

static bool reset(Driver *driver)
{
    driver->tick = 0;
    driver->path = driver->setup->values_hash | 1;
    driver->values_hash = driver->setup->values_hash;
    return request(driver, (GameRequest){DO_RESET, .values = driver->setup->values});
}

// `reports` may be NULL.
static bool play_batch(Driver *driver, const Input *inputs, int count, int save_every,
                       TickReport *reports)
{
    int asked = 0;
    for (int i = 0; i < count; i++) {
        driver->requests[asked++] = (GameRequest){DO_STEP, inputs[i]};
        driver->played[driver->tick++] = inputs[i];
        driver->path = path_after(driver->path, inputs[i]);
        int slot = saves(driver) && driver->tick % save_every == 0
                       ? slot_cache_claim(&driver->slots, driver->path, !reports)
                       : -1;
        if (slot >= 0) {
            driver->requests[asked++] = (GameRequest){DO_SAVE, .slot = slot};
        }
    }
    driver->ticks += count;
    atomic_fetch_add(&driver->setup->ticks, count);
    if (driver->setup->limits.tally) {
        atomic_fetch_add(driver->setup->limits.tally, count);
    }
    if (!exchange(driver, asked, count)) {
        return false;
    }
    for (int i = 0, step = 0; reports && i < asked; i++) {
        if (driver->requests[i].action == DO_STEP) {
            reports[step++] = driver->reports[i];
        }
    }
    return true;
}

bool driver_play(Driver *driver, const Input *inputs, int count, TickReport *reports)
{
    size_t size = driver->setup->box->info.state_size;
    bool is_small = size > 0 && size <= SMALL_STATE_BYTES;
    return play_batch(driver, inputs, count, is_small ? SAVE_SMALL_EVERY : SAVE_LARGE_EVERY,
                      reports);
}

static int batch_size(int left)
{
    return left < MOST_BATCH_TICKS ? left : MOST_BATCH_TICKS;
}

// Goes to the latest state along the inputs that takes no steps to get to.
static bool go_near(Driver *driver, const Input *inputs, int count)
{
    // A game need not keep its keys in a saved state, so a load does not bring them back.
    if (driver->values_hash != driver->setup->values_hash && !reset(driver)) {
        return false;
    }
    uint64_t *paths = driver->paths;
    paths[0] = driver->setup->values_hash | 1;
    for (int i = 0; i < count; i++) {
        paths[i + 1] = path_after(paths[i], inputs[i]);
    }
    bool is_on_way = driver->tick <= count && paths[driver->tick] == driver->path;
    for (int tick = count; saves(driver) && tick > (is_on_way ? driver->tick : 0); tick--) {
        int slot = slot_cache_find(&driver->slots, paths[tick]);
        if (slot >= 0) {
            memmove(driver->played, inputs, (size_t)tick * sizeof *inputs);
            driver->tick = tick;
            driver->path = paths[tick];
            return request(driver, (GameRequest){DO_LOAD, .slot = slot});
        }
    }
    return is_on_way || reset(driver);
}

bool driver_seek(Driver *driver, const Input *inputs, int count)
{
    bool ok = go_near(driver, inputs, count);
    while (ok && driver->tick < count) {
        ok = play_batch(driver, inputs + driver->tick, batch_size(count - driver->tick),
                        SAVE_REPLAY_EVERY, NULL);
    }
    int slot = ok && saves(driver) ? slot_cache_claim(&driver->slots, driver->path, true) : -1;
    return ok && (slot < 0 || request(driver, (GameRequest){DO_SAVE, .slot = slot}));
}

// Something else is played in between, or a load that does nothing would pass.
static bool save_and_load(Driver *driver)
{
    GameRequest *requests = driver->requests;
    Input held = driver->played[driver->tick - 1];
    Input all = (Input)((1U << driver->setup->box->info.buttons.count) - 1);
    requests[0] = (GameRequest){DO_SAVE};
    requests[1] = (GameRequest){DO_STEP, (Input)(~held & all)};
    requests[2] = (GameRequest){DO_LOAD};
    return exchange(driver, 3, 1);
}

static bool record(Driver *driver, InputList inputs, bool with_loads, Playthrough *play)
{
    const GameInfo *info = &driver->setup->box->info;
    bool ok = reset(driver);
    *play = playthrough_begin(info, &driver->last);
    while (ok && driver->tick < inputs.count && !state_is_over(playthrough_last(play).state)) {
        const Input *next = inputs.items + driver->tick;
        int count = with_loads ? 1 : batch_size(inputs.count - driver->tick);
        ok = play_batch(driver, next, count, SAVE_NEVER, NULL);
        for (int i = 0; ok && i < count; i++) {
            playthrough_add(play, info, next[i], &driver->reports[i]);
        }
        ok = ok && (!with_loads || save_and_load(driver));
    }
    return ok;
}

bool driver_record(Driver *driver, InputList inputs, Playthrough *play)
{
    return record(driver, inputs, false, play);
}

bool driver_record_with_loads(Driver *driver, InputList inputs, Playthrough *play)
{
    slot_cache_forget(&driver->slots);
    return record(driver, inputs, true, play);
}
