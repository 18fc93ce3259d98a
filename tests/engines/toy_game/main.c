// A small platformer that speaks the line protocol, for tests. physics.h has its levels and rules.
//
//   toy_game LEVEL [SWITCH...]
//
//   --no-save, --no-goal-point, --no-shapes, --no-dash     leave that out
//   --goal all:coin|none    says that of its goal
//   --key NAME=VALUE        ships jump_speed, gravity, run_speed or dash_speed as that
//   --state-size BYTES      makes each saved state so large
//   --random-from TICK      from then on, each process and each reset goes its own way
//   --drift-from TICK       the same, but the first play of each process is alike
//   --crash TICK            and so --exit, --hang, --flood, --long-line, --nonsense,
//                           --extra-answer and --give-up; 0 is a reset, and -1 the first line
//   --no-flush              never flushes its output
//   --no-mark               leaves "hangtime " out of its first line
//   --no-first-line         waits for a request
//   --silent-reset          does not answer a reset
//   --chatty                prints other lines on both streams, and ends its answers with CRLF
//   --stubborn              does not end when its input does
//   --pid-file FILE         adds a line with its process id
//
// A coin is named for its column and row, as "coin_3_1".
#include "heap.h"
#include "mischief.h"
#include "mix.h"
#include "physics.h"
#include "system.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const KEY_NAMES[KEYS] = {"jump_speed", "gravity", "run_speed", "dash_speed"};
static const char *const BUTTON_NAMES[] = {"left", "right", "jump", "dash"};

static Names arguments;
static ToyLevel level;
static double shipped[KEYS] = {300, 900, 120, 360};
static Toy toy;
static void **slots;
static int slot_count, resets;

static bool has(const char *name)
{
    return names_find(&arguments, name) > 0;
}

static const char *word_after(const char *name)
{
    int index = names_find(&arguments, name);
    return index > 0 && index + 1 < arguments.count ? arguments.items[index + 1] : NULL;
}

static long number_after(const char *name, long otherwise)
{
    const char *word = word_after(name);
    return word ? strtol(word, NULL, 10) : otherwise;
}

static void misbehave_at(int tick)
{
    for (int i = 2; i + 1 < arguments.count; i++) {
        char *end;
        if (strtol(arguments.items[i + 1], &end, 10) == tick && !*end &&
            text_starts_with(arguments.items[i], "--")) {
            mischief_do(arguments.items[i] + 2);
        }
    }
}

static void end_answer(void)
{
    fputs(has("--chatty") ? "}\r\nthe toy says hangtime {}\n" : "}\n", stdout);
    if (has("--chatty")) {
        fputs("no newline here, ", stderr);
        fflush(stderr);
    }
}

static void print_shapes(void)
{
    const char *comma = "";
    printf(", \"size\": [%d, %d], \"shapes\": [", WIDTH, HEIGHT);
    for (int row = 0; row < level.rows; row++) {
        for (int column = 0; column < level.columns; column++) {
            char tile = level.tiles[row][column];
            int x = column * TILE;
            int y = row * TILE;
            if (tile == '#' || tile == '^' || tile == 'D') {
                const char *kind = tile == '#' ? "solid" : tile == '^' ? "hazard" : "moving";
                printf("%s{\"kind\": \"%s\", \"points\": [%d, %d, %d, %d, %d, %d, %d, %d]}", comma,
                       kind, x, y, x + TILE, y, x + TILE, y + TILE, x, y + TILE);
                comma = ", ";
            }
        }
    }
    putchar(']');
}

static size_t state_size(void)
{
    size_t asked = (size_t)number_after("--state-size", 0);
    return asked > sizeof toy ? asked : sizeof toy;
}

static void print_first_line(void)
{
    printf("%s{\"version\": 1, \"buttons\": [\"left\", \"right\", \"jump\"%s], "
           "\"tick_rate\": %d, \"tile_size\": %d, \"keys\": {",
           has("--no-mark") ? "" : "hangtime ", has("--no-dash") ? "" : ", \"dash\"", TICK_RATE,
           TILE);
    for (int i = 0; i < KEYS - has("--no-dash"); i++) {
        printf("%s\"%s\": %.17g", i ? ", " : "", KEY_NAMES[i], shipped[i]);
    }
    printf("}, \"coins\": {");
    for (int i = 0; i < level.coin_count; i++) {
        Cell at = level.coins[i];
        printf("%s\"coin_%d_%d\": [%d, %d]", i ? ", " : "", at.column, at.row,
               at.column * TILE + TILE / 2, at.row * TILE + TILE / 2);
    }
    putchar('}');
    if (!has("--no-save")) {
        printf(", \"can_save\": true, \"state_size\": %zu", state_size());
    }
    if (word_after("--goal")) {
        printf(", \"goal\": \"%s\"", word_after("--goal"));
    } else if (level.has_goal && !has("--no-goal-point")) {
        printf(", \"goal\": [%d, %d]", level.goal.column * TILE + TILE / 2,
               level.goal.row * TILE + TILE / 2);
    }
    if (!has("--no-shapes")) {
        print_shapes();
    }
    end_answer();
}

static void print_report(void)
{
    const char *state = toy.dead ? "dead" : toy.won ? "won" : toy.grounded ? "ground" : "air";
    printf("hangtime {\"x\": %.17g, \"y\": %.17g, \"state\": \"%s\", \"key\": \"%d%d\"", toy.x,
           toy.y, state, toy.dash_used, toy.has_key);
    const char *before = ", \"got\": [";
    for (int i = 0; i < level.coin_count; i++) {
        if (toy.coins >> i & 1) {
            printf("%s\"coin_%d_%d\"", before, level.coins[i].column, level.coins[i].row);
            before = ", ";
        }
    }
    fputs(toy.coins ? "]" : "", stdout);
    end_answer();
}

static void reset(const json_t *set)
{
    double keys[KEYS];
    for (int i = 0; i < KEYS; i++) {
        const json_t *value = json_object_get(set, KEY_NAMES[i]);
        keys[i] = value ? json_number_value(value) : shipped[i];
    }
    toy = toy_start(&level, keys);
    resets++;
    misbehave_at(0);
}

static void step(const json_t *names)
{
    unsigned buttons = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        int button = text_index(json_string_value(json_array_get(names, i)), BUTTON_NAMES, 4);
        buttons |= button < 0 ? 0 : 1U << button;
    }
    toy_step(&toy, &level, buttons);
    bool is_random = toy.tick == number_after("--random-from", -1);
    if (is_random || (toy.tick == number_after("--drift-from", -1) && resets > 1)) {
        uint64_t seed = hash_mix(is_random ? (uint64_t)system_process_id() : 0, (uint64_t)resets);
        toy.x += 0.25 + (double)(hash_mix(seed, 0) % 65536) / 65536;
    }
    misbehave_at(toy.tick);
}

static void use_slot(bool saving, int slot)
{
    while (slot_count <= slot) {
        *APPEND(slots, slot_count) = NULL;
    }
    if (has("--no-save") || (!saving && !slots[slot])) {
        fprintf(stderr, "toy: cannot use slot %d\n", slot);
        exit(4);
    }
    if (!slots[slot]) {
        slots[slot] = memset(heap_alloc(state_size(), 1), 1, state_size());
    }
    memcpy(saving ? slots[slot] : &toy, saving ? &toy : slots[slot], sizeof toy);
}

static void answer(const char *line)
{
    json_t *request = json_loads(line, 0, NULL);
    const char *action = json_string_value(json_object_get(request, "do"));
    if (text_same(action, "reset")) {
        reset(json_object_get(request, "set"));
    } else if (text_same(action, "step") && resets > 0) {
        step(json_object_get(request, "buttons"));
    } else if ((text_same(action, "save") || text_same(action, "load")) && resets > 0) {
        use_slot(text_same(action, "save"),
                 (int)json_integer_value(json_object_get(request, "slot")));
    } else {
        fprintf(stderr, "toy: cannot do %s\n", line);
        exit(4);
    }
    if (!text_same(action, "reset") || !has("--silent-reset")) {
        print_report();
    }
    json_decref(request);
}

// It flushes only before it waits for more, which makes a batch of requests much cheaper.
static void answer_until_input_ends(void)
{
    static char input[1 << 16];
    for (size_t size = 0;;) {
        if (!has("--no-flush")) {
            fflush(stdout);
        }
        ssize_t more = read(STDIN_FILENO, input + size, (unsigned)(sizeof input - size));
        if (more <= 0) {
            return;
        }
        size += (size_t)more;
        char *line = input;
        for (char *end; (end = memchr(line, '\n', size)); line = end + 1) {
            *end = '\0';
            size -= (size_t)(end + 1 - line);
            answer(line);
        }
        memmove(input, line, size);
    }
}

static void ship_keys(void)
{
    for (int i = 2; i + 1 < arguments.count; i++) {
        for (int key = 0; key < KEYS && text_same(arguments.items[i], "--key"); key++) {
            Word start = word_format("%s=", KEY_NAMES[key]);
            if (text_starts_with(arguments.items[i + 1], start.text)) {
                shipped[key] = strtod(arguments.items[i + 1] + strlen(start.text), NULL);
            }
        }
    }
}

int main(int argc, char **argv)
{
    arguments = system_start(argc, argv);
    if (arguments.count < 2 || !toy_level_read(&level, arguments.items[1])) {
        fputs("toy: cannot read the level\n", stderr);
        return 2;
    }
    FILE *pids = word_after("--pid-file") ? fopen(word_after("--pid-file"), "ab") : NULL;
    if (pids) {
        fprintf(pids, "%ld\n", system_process_id());
        fclose(pids);
    }
    setvbuf(stdout, NULL, _IOFBF, 1 << 16);
    ship_keys();
    misbehave_at(-1);
    if (!has("--no-first-line")) {
        print_first_line();
    }
    answer_until_input_ends();
    return has("--stubborn") && mischief_do("hang");
}
