// Custom properties, whichever type they were given.
#include "classes.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

// The value, tidied, for the caller to free.
static char *tidy_value(const Property *property)
{
    char *copy = heap_string(property->value);
    const char *trimmed = text_trim(copy);
    return memmove(copy, trimmed, strlen(trimmed) + 1);
}

static void report(const Property *property, const char *expected, Problems *problems)
{
    problems_add(problems, property->where, "the property '%s' must be %s, not '%s'",
                 property->name, expected, text_excerpt(property->value).text);
}

const char *property_text(const Property *property, const char *otherwise)
{
    return property ? property->value : otherwise;
}

double property_number(const Property *property, double otherwise, double least, double most,
                       Problems *problems)
{
    if (!property) {
        return otherwise;
    }
    char *text = tidy_value(property);
    double number = 0;
    if (!text_to_number(text, &number) || number < least || number > most) {
        char *expected = text_format("a number from %.10g to %.10g", least, most);
        report(property, expected, problems);
        free(expected);
        number = otherwise;
    }
    free(text);
    return number;
}

bool property_flag(const Property *property, bool otherwise, Problems *problems)
{
    const char *text = property_text(property, otherwise ? "true" : "false");
    if (!text_same(text, "true") && !text_same(text, "false")) {
        report(property, "true or false", problems);
    }
    return text_same(text, "true");
}

Direction property_direction(const Property *property, Direction otherwise, int count,
                             Problems *problems)
{
    if (!property) {
        return otherwise;
    }
    char *text = tidy_value(property);
    char *joint = strpbrk(text, "- ");
    if (joint) {
        *joint = '_';
    }
    int found = 0;
    while (found < count && !text_same(text, HEADINGS[found].name)) {
        found++;
    }
    free(text);
    if (found == count) {
        report(property,
               count == DIRECTION_COUNT ? "up, down, left, right, or a diagonal such as up_left"
                                        : "up, down, left or right",
               problems);
        return otherwise;
    }
    return (Direction)found;
}

void report_property_faults(Problems *faults, const LevelFile *file, bool by_legend,
                            Problems *problems)
{
    if (!by_legend) {
        problems_repeat(problems, faults);
    } else if (faults->count > 0) {
        problems_warn(problems, whole_file(file->path), "using a default, because of %s",
                      faults->messages[0]);
    }
    problems_free(faults);
}
