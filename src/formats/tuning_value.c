#include "tuning_value.h"

#include "heap.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *tuning_key_short_name(const TuningKey *key)
{
    return strchr(key->name, '.') + 1;
}

Word tuning_key_section(const TuningKey *key)
{
    return word_format("%.*s", (int)strcspn(key->name, "."), key->name);
}

const TuningKey *tuning_key_named(const char *name, Location where, Problems *problems)
{
    const TuningKey *key = tuning_find(name);
    if (key) {
        return key;
    }
    // The key may be misspelt, or right but under the wrong section.
    const char *dot = strrchr(name, '.');
    Suggestion whole = {.typed = name};
    Suggestion part = {.typed = dot ? dot + 1 : name};
    for (int i = 0; i < TUNING_KEY_COUNT; i++) {
        suggestion_offer(&whole, TUNING_KEYS[i].name, TUNING_KEYS[i].name);
        suggestion_offer(&part, tuning_key_short_name(&TUNING_KEYS[i]), TUNING_KEYS[i].name);
    }
    // A section that is right makes any name under it look near.
    bool whole_is_near = whole.best && whole.distance <= 2 + (int)strlen(part.typed) / 3;
    bool use_part = !whole_is_near || (part.best && whole.distance > 2 && part.distance <= 1);
    const char *nearest = use_part ? part.best : whole.best;
    if (nearest) {
        problems_add(problems, where, "unknown key '%s'; did you mean '%s'?",
                     text_excerpt(name).text, nearest);
    } else {
        problems_add(problems, where, "unknown key '%s'; `hangtime config` lists them all",
                     text_excerpt(name).text);
    }
    return NULL;
}

Word tuning_value_range(const TuningKey *key)
{
    if (!key->choices) {
        return word_format("%.10g to %.10g%s%s", key->min, key->max, key->unlimited ? ", or " : "",
                           key->unlimited ? key->unlimited : "");
    }
    Word word = {0};
    for (int i = 0; key->choices[i]; i++) {
        const char *joint = key->choices[i + 1] ? ", " : " or ";
        word = word_format("%s%s%s", word.text, i ? joint : "", key->choices[i]);
    }
    return word;
}

static bool parse_choice(const TuningKey *key, const char *text, double *value)
{
    static const char *const ALSO_SWITCHES[] = {"false", "true", "no", "yes", "0", "1"};
    for (int i = 0; key->choices[i]; i++) {
        if (text_same(text, key->choices[i])) {
            *value = i;
            return true;
        }
    }
    for (int i = 0; text_same(key->choices[0], "off") && i < COUNT_OF(ALSO_SWITCHES); i++) {
        if (text_same(text, ALSO_SWITCHES[i])) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}

bool tuning_value_parse(const TuningKey *key, const char *text, double *value, Location where,
                        Problems *problems)
{
    Word shown = text_excerpt(text);
    Word range = tuning_value_range(key);
    if (key->choices) {
        return parse_choice(key, text, value) ||
               problems_add(problems, where, "%s must be %s, not '%s'", key->name, range.text,
                            shown.text);
    }
    if (text_same(text, key->unlimited)) {
        *value = INFINITY;
        return true;
    }
    if (strchr(text, ',')) {
        return problems_add(problems, where,
                            "%s: the comma in '%s' is ambiguous; write 1500 for thousands, or 1.5 "
                            "for a decimal",
                            key->name, shown.text);
    }
    if (!text_to_number(text, value)) {
        return problems_add(problems, where, "%s: '%s' is not a finite number (expected %s)",
                            key->name, shown.text, range.text);
    }
    if (*value < key->min || *value > key->max) {
        return problems_add(problems, where, "%s: %s is out of range (%s)", key->name, shown.text,
                            range.text);
    }
    return !key->whole || *value == floor(*value) ||
           problems_add(problems, where, "%s: %s is not a whole number", key->name, shown.text);
}

Word tuning_value_text(const TuningKey *key, double value)
{
    if (key->choices) {
        return text_excerpt(key->choices[(int)value]);
    }
    return isinf(value) && key->unlimited ? text_excerpt(key->unlimited) : text_from_number(value);
}

bool tuning_assign(Tuning *tuning, const char *assignment, Location where, Problems *problems)
{
    char *name = heap_string(assignment);
    char *equals = strchr(name, '=');
    bool assigned = false;
    if (equals) {
        *equals = '\0';
        const TuningKey *key = tuning_key_named(text_lower(text_trim(name)), where, problems);
        double value = 0;
        assigned = key && tuning_value_parse(key, text_trim(equals + 1), &value, where, problems);
        if (assigned) {
            tuning_set(tuning, key, value);
        }
    } else {
        problems_add(problems, where, "expected section.key=value, not '%s'",
                     text_excerpt(assignment).text);
    }
    free(name);
    return assigned;
}

bool tuning_validate(const Tuning *tuning, Location where, Problems *problems)
{
    const TuningKey *key = tuning_key_out_of_range(tuning);
    if (!key) {
        return true;
    }
    if (isinf(tuning->jump.height) || isinf(tuning->jump.time_to_apex)) {
        return problems_add(problems, where,
                            "with no gravity to go by, set both jump.height and jump.time_to_apex");
    }
    if (tuning->jump.time_to_apex <= tuning->jump.hold_time) {
        return problems_add(problems, where, "jump.time_to_apex must be more than jump.hold_time");
    }
    return problems_add(problems, where,
                        "a jump of %g px in %g s needs a %s of %g, which is out of range (%s)",
                        tuning->jump.height, tuning->jump.time_to_apex, key->name,
                        tuning_get(tuning, key), tuning_value_range(key).text);
}
