#include "key_parts.h"

#include <ctype.h>

// A part with more values than this is a clock or a speed. A key of one part may hide a door behind
// those, so it is left out only if it changes in nearly every tick.
enum { MOST_VALUES = 12 };
static const double RESTLESS_SHARE = 0.9;

static uint64_t share_of_key(const TickReport *report, int part)
{
    return hash_mix(hash_start((uint64_t)part), report->key_parts[part]);
}

static bool is_of_number(char c)
{
    return isdigit((unsigned char)c) || c == '-' || c == '.';
}

// A number is one part, and all that stands between two numbers is another.
void key_parts_set(TickReport *report, const char *text)
{
    for (int part = 0; part < KEY_PARTS; part++) {
        report->key_parts[part] = 0;
    }
    for (int i = 0, part = 0; text[i]; i++) {
        part += i > 0 && part + 1 < KEY_PARTS && is_of_number(text[i]) != is_of_number(text[i - 1]);
        report->key_parts[part] =
            hash_mix(hash_start(report->key_parts[part]), (unsigned char)text[i]);
    }
    report->key = 0;
    for (int part = 0; part < KEY_PARTS; part++) {
        report->key += share_of_key(report, part);
    }
}

void key_filter_apply(KeyFilter filter, TickReport *report)
{
    for (int part = 0; filter.parts >> part; part++) {
        report->key -= filter.parts >> part & 1 ? share_of_key(report, part) : 0;
    }
    report->key = filter.is_whole ? 0 : report->key;
}

static bool has_many_values(const TickReport *reports, int count, int part)
{
    uint64_t values[MOST_VALUES + 1];
    int found = 0;
    for (int i = 0; i < count && found <= MOST_VALUES; i++) {
        int same = 0;
        while (same < found && values[same] != reports[i].key_parts[part]) {
            same++;
        }
        values[same] = reports[i].key_parts[part];
        found += same == found;
    }
    return found > MOST_VALUES;
}

KeyFilter key_filter_of(const TickReport *reports, int count)
{
    KeyFilter filter = {0};
    for (int part = 0; part < KEY_PARTS && count > 0 && reports[0].key_parts[1] != 0; part++) {
        filter.parts |= (unsigned)has_many_values(reports, count, part) << part;
    }
    int changes = 0;
    for (int i = 1; i < count; i++) {
        TickReport pair[] = {reports[i - 1], reports[i]};
        key_filter_apply(filter, &pair[0]);
        key_filter_apply(filter, &pair[1]);
        changes += pair[0].key != pair[1].key;
    }
    filter.is_whole = count > MOST_VALUES && changes > RESTLESS_SHARE * count;
    return filter;
}
