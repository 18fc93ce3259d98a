// An object of class law: a box whose properties are tuning keys.
#include "classes.h"

#include "tuning_value.h"

#include <stdio.h>
#include <string.h>

static bool read_change(LawChange *change, const Property *property, Problems *problems)
{
    Word name = text_excerpt(property->name);
    const TuningKey *key = tuning_key_named(text_lower(name.text), property->where, problems);
    const char *value = property->value + strspn(property->value, " \t");
    if (!key) {
        return false;
    }
    *change = (LawChange){key, .is_factor = *value == '*'};
    if (key == tuning_find("world.tick_rate")) {
        return problems_add(problems, property->where,
                            "a law cannot change world.tick_rate, which the whole world shares");
    }
    Word text = text_excerpt(value + change->is_factor);
    if (!change->is_factor) {
        return tuning_value_parse(key, text_trim(text.text), &change->value, property->where,
                                  problems);
    }
    if (key->choices) {
        return problems_add(problems, property->where, "%s is a choice, so it cannot be multiplied",
                            key->name);
    }
    return (text_to_number(text_trim(text.text), &change->value) && change->value >= 0) ||
           problems_add(
               problems, property->where,
               "%s: '%s' is not a factor; write one of 0 or more with a point, as in *0.25",
               key->name, text_excerpt(value).text);
}

static bool has_key(const Law *law, const TuningKey *key)
{
    for (int i = 0; i < law->change_count; i++) {
        if (law->changes[i].key == key) {
            return true;
        }
    }
    return false;
}

// In the order of the tuning table, so that the order in the file means nothing.
static void add_change(Law *law, LawChange change, Location where, Problems *problems)
{
    if (law->change_count == MOST_LAW_CHANGES) {
        problems_add(problems, where, "a law can change at most %d keys", MOST_LAW_CHANGES);
        return;
    }
    int at = law->change_count++;
    for (; at > 0 && law->changes[at - 1].key > change.key; at--) {
        law->changes[at] = law->changes[at - 1];
    }
    law->changes[at] = change;
    for (int i = 0; i < law->change_count; i++) {
        if (change.key->form != FORM_NEITHER && law->changes[i].key->form != FORM_NEITHER &&
            law->changes[i].key->form != change.key->form) {
            problems_add(problems, where, "%s and %s state the jump in two ways; keep one",
                         change.key->name, law->changes[i].key->name);
        }
    }
}

Law law_of_object(const Map *map, const MapObject *object, Problems *problems)
{
    const Property *direction = map_object_property(map, object, "direction");
    Law law = {.always = property_flag(map_object_property(map, object, "always"), false, problems),
               .turns_gravity = direction != NULL,
               .down =
                   property_direction(direction, DIRECTION_DOWN, DIRECTION_RIGHT + 1, problems)};
    snprintf(law.name, sizeof law.name, "%s", text_excerpt(object->label.name).text);
    int errors = problems->errors;
    for (const Label *label = &object->label; label; label = label->parent) {
        for (int i = 0; i < label->property_count; i++) {
            const Property *property = &label->properties[i];
            LawChange change;
            if (!text_same(property->name, "always") && !text_same(property->name, "direction") &&
                read_change(&change, property, problems) && !has_key(&law, change.key)) {
                add_change(&law, change, property->where, problems);
            }
        }
    }
    if (law.change_count == 0 && !law.turns_gravity && problems->errors == errors) {
        problems_add(problems, object->label.where,
                     "this law changes nothing; give it a property such as world.gravity = *0.25");
    }
    return law;
}
