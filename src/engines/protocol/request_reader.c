#include "request_reader.h"

#include "request_writer.h"

#include <jansson.h>

enum { MOST_SLOTS = 1 << 26 };

static bool read_values(json_t *set, const GameInfo *info, double *values, Fault *fault)
{
    for (int i = 0; i < info->key_count; i++) {
        values[i] = info->keys[i].value;
    }
    const char *name;
    const json_t *value;
    json_object_foreach (set, name, value) {
        int key = game_info_key(info, name);
        if (key < 0 || !json_is_number(value)) {
            return fault_set(fault, key < 0 ? "the game has no key '%s'" : "'%s' must be a number",
                             text_excerpt(name).text);
        }
        values[key] = json_number_value(value);
    }
    return !set || json_is_object(set) || fault_set(fault, "\"set\" must be an object");
}

static bool read_buttons(const json_t *names, const GameInfo *info, Input *buttons, Fault *fault)
{
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        int button = name ? names_find(&info->buttons, name) : -1;
        if (button < 0) {
            return fault_set(fault, "the game has no button '%s'",
                             text_excerpt(name ? name : "").text);
        }
        *buttons |= (Input)(1U << button);
    }
    return json_is_array(names) || fault_set(fault, "\"buttons\" must be a list");
}

static bool read_slot(const json_t *number, const GameInfo *info, int *slot, Fault *fault)
{
    double value = json_number_value(number);
    if (!json_is_number(number) || value < 0 || value >= MOST_SLOTS || value != floor(value)) {
        return fault_set(fault, "\"slot\" must be a whole number from 0 to %d", MOST_SLOTS - 1);
    }
    *slot = (int)value;
    return info->can_save || fault_set(fault, "the game cannot save or load");
}

bool request_read(BufferedLine line, const GameInfo *info, double *values, GameRequest *request,
                  Fault *fault)
{
    json_t *root = json_loadb(line.text, line.length, JSON_DECODE_INT_AS_REAL, NULL);
    const char *word = json_string_value(json_object_get(root, "do"));
    int action = text_index(word, GAME_ACTION_NAMES, DO_LOAD + 1);
    *request = (GameRequest){action < 0 ? DO_RESET : (GameAction)action, .values = values};
    bool good = false;
    if (action < 0) {
        fault_set(fault,
                  "a request must be a JSON object whose \"do\" is reset, step, save or load");
    } else if (action == DO_RESET) {
        good = read_values(json_object_get(root, "set"), info, values, fault);
    } else if (action == DO_STEP) {
        good = read_buttons(json_object_get(root, "buttons"), info, &request->buttons, fault);
    } else {
        good = read_slot(json_object_get(root, "slot"), info, &request->slot, fault);
    }
    json_decref(root);
    return good;
}
