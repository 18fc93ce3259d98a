#include "script_file.h"

#include "file_in.h"

#include <inttypes.h>
#include <string.h>

// In the order of the BUTTON_ bits.
static const char *const BUTTON_NAMES[BUTTON_COUNT] = {"left", "right", "up",
                                                       "down", "jump",  "bend"};

bool script_parse_line(Script *script, char *line, Location where, Problems *problems)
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
        int button = text_index(word, BUTTON_NAMES, BUTTON_COUNT);
        if (button < 0) {
            return problems_add(problems, where,
                                "unknown button '%s'; the buttons are left, right, up, down, jump "
                                "and bend, with spaces between",
                                text_excerpt(word).text);
        }
        input |= (Input)(1 << button);
    }
    script_add(script, input, ticks);
    return true;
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

void script_print(FILE *out, const Script *script)
{
    int64_t start = 0;
    for (int i = 0; i < script->count; i++) {
        fprintf(out, "%" PRId64, script->spans[i].end - start);
        for (int button = 0; button < BUTTON_COUNT; button++) {
            if (script->spans[i].input & (1 << button)) {
                fprintf(out, " %s", BUTTON_NAMES[button]);
            }
        }
        fputc('\n', out);
        start = script->spans[i].end;
    }
}

const char *script_button_name(Input button)
{
    int index = 0;
    while (index + 1 < BUTTON_COUNT && !(button & 1 << index)) {
        index++;
    }
    return BUTTON_NAMES[index];
}
