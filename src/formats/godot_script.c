#include "godot_script.h"

#include "file_in.h"
#include "file_out.h"
#include "heap.h"
#include "system.h"
#include "tuning_value.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define EXPORTED "@export var "
#define LEFT_OUT_MARK "# LEFT OUT"

static char *declaration_of(const TuningKey *key)
{
    return text_format(EXPORTED "%s_%s:", tuning_key_section(key).text, tuning_key_short_name(key));
}

static bool declares(const char *text, const TuningKey *key)
{
    char *declaration = declaration_of(key);
    bool found = strstr(text, declaration);
    free(declaration);
    return found;
}

// For the caller to free.
static char *literal(const char *type, const TuningKey *key, double value)
{
    Word word = tuning_value_text(key, value);
    if (strcmp(type, "bool") == 0) {
        return heap_string(value != 0 ? "true" : "false");
    }
    if (key->choices) {
        for (char *letter = word.text; *letter; letter++) {
            *letter = (char)toupper((unsigned char)*letter);
        }
        return text_format("%s.%s", type, word.text);
    }
    bool needs_point = strcmp(type, "float") == 0 && !strpbrk(word.text, ".e");
    return isinf(value) ? heap_string("INF")
                        : text_format("%s%s", word.text, needs_point ? ".0" : "");
}

static void append_variable(char **script, const char *line, const TuningKey *key, double value)
{
    char *value_text = literal(strrchr(line, ' ') + 1, key, value);
    text_append(script, "## %s\n", key->help);
    text_append(script, "%s = %s%s%s%s%s\n", line, value_text, *key->unit ? "  # " : "", key->unit,
                key->unlimited ? "; INF is " : "", key->unlimited ? key->unlimited : "");
    free(value_text);
}

// A key is named if the script has no variable for it, and it is doing something.
static void list_left_out(Names *left_out, const char *template, const Tuning *tuning)
{
    for (const TuningKey *key = TUNING_KEYS; key < TUNING_KEYS + TUNING_KEY_COUNT; key++) {
        double value = tuning_get(tuning, key);
        if (!declares(template, key) && key->form == FORM_NEITHER && value != key->initial) {
            names_take(left_out, text_format("%s = %s: %s", key->name,
                                             tuning_value_text(key, value).text, key->help));
        }
    }
    names_add(left_out, "Ladders (climb.speed), gravity zones and laws, which belong to a level.");
    names_add(left_out,
              "Springs and enemies: set `velocity` for one, and call stomp() on the other.");
    if (tuning->world.tick_rate > 60) {
        names_take(left_out,
                   text_format("A tap of 1/%s s: Godot reads buttons once a frame, so its "
                               "shortest hop is a little higher.",
                               text_from_number(tuning->world.tick_rate).text));
    }
}

char *godot_script(const Tuning *tuning, const Folders *folders, Names *left_out,
                   Problems *problems)
{
    char *path = folders_asset(folders, "exports/" GODOT_SCRIPT_NAME);
    char *template = file_read_text(path, 1, problems);
    char *script = template ? heap_string("") : NULL;
    if (template) {
        list_left_out(left_out, template, tuning);
        Lines lines = lines_of(template, path);
        for (const char *line; (line = lines_next(&lines));) {
            const TuningKey *key = TUNING_KEYS;
            while (key < TUNING_KEYS + TUNING_KEY_COUNT && !declares(line, key)) {
                key++;
            }
            if (key < TUNING_KEYS + TUNING_KEY_COUNT) {
                append_variable(&script, line, key, tuning_get(tuning, key));
            } else if (strcmp(line, LEFT_OUT_MARK) != 0) {
                text_append(&script, "%s\n", line);
            } else {
                for (int i = 0; i < left_out->count; i++) {
                    text_append(&script, "# - %s\n", left_out->items[i]);
                }
            }
        }
    }
    free(template);
    free(path);
    return script;
}

static bool keep_old(const char *script, const char *path, Problems *problems)
{
    Problems unreadable = {0}; // it is kept all the same
    char *old = file_read_text(path, 1, &unreadable);
    bool is_same = old && strcmp(old, script) == 0;
    problems_free(&unreadable);
    free(old);
    if (is_same || !path_is_file(path)) {
        return true;
    }
    char *spare = text_format("%s.bak", path);
    for (int number = 2; path_exists(spare); number++) {
        free(spare);
        spare = text_format("%s.bak%d", path, number);
    }
    bool kept = system_rename(path, spare) || problems_add_errno(problems, path, "rename");
    if (kept) {
        problems_warn(problems, whole_file(path), "the script that was here is kept as %s",
                      path_file_name(spare));
    }
    free(spare);
    return kept;
}

bool godot_script_save(const char *script, const char *path, Problems *problems)
{
    return keep_old(script, path, problems) && file_out_text(path, script, problems);
}
