#include "bindings.h"

#include <string.h>

enum {
    A = 4,
    D = 7,
    R = 21,
    S = 22,
    W = 26,
    X = 27,
    Z = 29,
    SPACE = 44,
    RIGHT = 79,
    LEFT,
    DOWN,
    UP
};
enum { LEFT_SHIFT = 225 };

const BindingInfo BINDINGS[BINDING_COUNT] = {
    [BINDING_LEFT] = {"left", "Left", BUTTON_LEFT, {LEFT, A}, PAD_LEFT},
    [BINDING_RIGHT] = {"right", "Right", BUTTON_RIGHT, {RIGHT, D}, PAD_RIGHT},
    [BINDING_UP] = {"up", "Up (its key jumps too)", BUTTON_UP, {UP, W}, PAD_UP},
    [BINDING_DOWN] = {"down", "Down", BUTTON_DOWN, {DOWN, S}, PAD_DOWN},
    [BINDING_JUMP] = {"jump", "Jump", BUTTON_JUMP, {SPACE, Z}, PAD_A},
    [BINDING_RESTART] = {"restart", "Restart", 0, {R}, PAD_NONE},
    [BINDING_BEND] = {"bend", "Bend the law", BUTTON_BEND, {LEFT_SHIFT, X}, PAD_RIGHT_TRIGGER},
};

const char *const PAD_CODE_NAMES[PAD_CODE_COUNT] = {"none",
                                                    "a",
                                                    "b",
                                                    "x",
                                                    "y",
                                                    "back",
                                                    "guide",
                                                    "start",
                                                    "leftstick",
                                                    "rightstick",
                                                    "leftshoulder",
                                                    "rightshoulder",
                                                    "dpup",
                                                    "dpdown",
                                                    "dpleft",
                                                    "dpright",
                                                    "misc1",
                                                    "paddle1",
                                                    "paddle2",
                                                    "paddle3",
                                                    "paddle4",
                                                    "touchpad",
                                                    "lefttrigger",
                                                    "righttrigger"};

static bool another_has(BindingTable table, Binding action, int code)
{
    for (int i = 0; i < BINDING_COUNT; i++) {
        if (i != (int)action && code && (table[i][0] == code || table[i][1] == code)) {
            return true;
        }
    }
    return false;
}

void bindings_give_way(BindingTable table, Binding action, const int *spares)
{
    int *codes = table[action];
    codes[1] = another_has(table, action, codes[1]) ? 0 : codes[1];
    while (another_has(table, action, codes[0])) {
        codes[0] = codes[1] ? codes[1] : *spares++;
        codes[1] = 0;
    }
}

void bindings_bind(BindingTable table, Binding action, int code)
{
    int given_up = table[action][0];
    for (int i = 0; i < BINDING_COUNT; i++) {
        int *codes = table[i];
        if (i == (int)action) {
            codes[1] = codes[1] == code ? given_up : codes[1];
        } else if (codes[0] == code || codes[1] == code) {
            int other = codes[0] == code ? codes[1] : codes[0];
            codes[0] = other ? other : given_up;
            codes[1] = 0;
        }
    }
    table[action][0] = code;
}

static void swap_codes(int codes[KEYS_PER_ACTION])
{
    int first = codes[0];
    codes[0] = codes[1];
    codes[1] = first;
}

bool bindings_bind_second(BindingTable table, Binding action, int code)
{
    BindingTable changed;
    memcpy(changed, table, sizeof changed);
    swap_codes(changed[action]);
    bindings_bind(changed, action, code);
    swap_codes(changed[action]);
    for (int i = 0; i < BINDING_COUNT; i++) {
        if (table[i][0] && !changed[i][0]) {
            return false;
        }
    }
    memcpy(table, changed, sizeof changed);
    return true;
}
