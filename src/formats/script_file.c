#include "script_file.h"

#include "file_in.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// In the order of the BUTTON_ bits.
static const char *const BUTTON_NAMES[BUTTON_COUNT] = {"left", "right", "up",
                                                       "down", "jump",  "bend"};

static bool refuse_button(const char *word, ButtonNames buttons, Location where, Problems *problems)
{
    char *list = NULL;
    for (int i = 0; i < buttons.count; i++) {
        const char *joint = i == 0 ? "" : i + 1 < buttons.count ? ", " : " and ";
        text_append(&list, "%s%s", joint, buttons.names[i]);
    }
    problems_add(problems, where, "unknown button '%s'; the buttons are %s, with spaces between",
                 text_excerpt(word).text, list ? list : "none");
    free(list);
    return false;
}

bool script_parse_line_of(Script *script, ButtonNames buttons, char *line, Location where,
                          Problems *problems)
{
    line[strcspn(line, "#")] = '\0';
    text_plain_spaces(line);
    const char *word = text_next_word(&line);
    if (!word) {
        return true;
    }
    int64_t ticks = 0;
    if (!text_to_count(word, INT64_MAX, &ticks)) {
        return problems_add(problems, where,
                            "expected a whole number of ticks and then buttons, as in "
                            "'20 right jump', not '%s'",
                            text_excerpt(word).text);
    }
    if (ticks > SCRIPT_MOST_TICKS - script_ticks(script)) {
        return problems_add(problems, where,
                            "the input is too long: the limit is %" PRId64 " ticks",
                            SCRIPT_MOST_TICKS);
    }
    Input input = 0;
    while ((word = text_next_word(&line))) {
        int button = text_index(word, buttons.names, buttons.count);
        if (button < 0) {
            return refuse_button(word, buttons, where, problems);
        }
        input |= (Input)(1 << button);
    }
    script_add(script, input, ticks);
    return true;
}

bool script_parse_line(Script *script, char *line, Location where, Problems *problems)
{
    return script_parse_line_of(script, (ButtonNames){BUTTON_NAMES, BUTTON_COUNT}, line, where,
                                problems);
}

bool script_parse(Script *script, char *text, const char *path, Problems *problems)
{
    bool parsed = true;
    Lines lines = lines_of(text, path);
    for (char *line; !problems_full(problems) && (line = lines_next(&lines));) {
        parsed &= script_parse_line(script, line, lines.where, problems);
    }
    return parsed;
}

void script_print_of(FILE *out, const Script *script, ButtonNames buttons)
{
    int64_t start = 0;
    for (int i = 0; i < script->count; i++) {
        fprintf(out, "%" PRId64, script->spans[i].end - start);
        for (int button = 0; button < buttons.count; button++) {
            if (script->spans[i].input & (1 << button)) {
                fprintf(out, " %s", buttons.names[button]);
            }
        }
        fputc('\n', out);
        start = script->spans[i].end;
    }
}

void script_print(FILE *out, const Script *script)
{
    script_print_of(out, script, (ButtonNames){BUTTON_NAMES, BUTTON_COUNT});
}

const char *script_button_name(Input button)
{
    int index = 0;
    while (index + 1 < BUTTON_COUNT && !(button & 1 << index)) {
        index++;
    }
    return BUTTON_NAMES[index];
}
