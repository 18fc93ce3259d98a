#include "game_output.h"

#include <ctype.h>
#include <jansson.h>
#include <string.h>

static bool skip(BufferedLine *line, const char *prefix)
{
    size_t length = strlen(prefix);
    if (line->length < length || memcmp(line->text, prefix, length) != 0) {
        return false;
    }
    *line = (BufferedLine){line->text + length, line->length - length};
    return true;
}

// Skips one of a terminal's codes for colour. A coloured line often leaves one after its newline.
static bool skip_colour(BufferedLine *line)
{
    BufferedLine rest = *line;
    if (!skip(&rest, "\x1B[")) {
        return false;
    }
    while (rest.length > 0 && (isdigit((unsigned char)*rest.text) || *rest.text == ';')) {
        rest = (BufferedLine){rest.text + 1, rest.length - 1};
    }
    bool is_colour = skip(&rest, "m");
    *line = is_colour ? rest : *line;
    return is_colour;
}

static bool is_answer(BufferedLine line, BufferedLine *json)
{
    while (skip(&line, "\xEF\xBB\xBF") || skip_colour(&line)) {
    }
    bool marked = skip(&line, ANSWER_MARK);
    *json = line;
    return marked;
}

static bool holds_answer(BufferedLine line)
{
    for (; line.length > 0; line = (BufferedLine){line.text + 1, line.length - 1}) {
        if (*line.text == ANSWER_MARK[0] && skip(&line, ANSWER_MARK "{")) {
            return true;
        }
    }
    return false;
}

static bool is_unmarked_answer(BufferedLine line, bool is_first)
{
    bool is_object = line.length > 0 && *line.text == '{';
    json_t *json = is_object ? json_loadb(line.text, line.length, 0, NULL) : NULL;
    bool is = is_first ? json_object_get(json, "buttons") && json_object_get(json, "tick_rate")
                       : json_object_get(json, "state") && json_object_get(json, "x");
    json_decref(json);
    return is;
}

Quote quote_line(BufferedLine line)
{
    Quote quote;
    size_t length = 0;
    while (line.length > 0 && length < QUOTED_BYTES) {
        if (!skip_colour(&line)) {
            quote.text[length++] =
                (char)(*line.text == '\0' || *line.text == '\t' ? ' ' : *line.text);
            line = (BufferedLine){line.text + 1, line.length - 1};
        }
    }
    const char *end = line.length > 0 ? "..." : "";
    memcpy(quote.text + length, end, strlen(end) + 1);
    return quote;
}

static void keep_other(GameOutput *output, BufferedLine line)
{
    output->other_bytes += line.length + 1;
    if (line.length > 0) {
        output->last[output->other_lines++ % LAST_LINES] = quote_line(line);
    }
}

void game_output_add(GameOutput *output, const ChildOutput *more)
{
    for (int i = 0; i < CHILD_STREAMS; i++) {
        line_buffer_add(&output->streams[i], more->bytes[i], more->size[i]);
    }
}

// Standard error comes last, because that is where a program says why it is ending.
bool game_output_next_answer(GameOutput *output, BufferedLine *json)
{
    BufferedLine line;
    while (line_buffer_next(&output->streams[CHILD_STDOUT], &line)) {
        if (is_answer(line, json)) {
            output->other_bytes = 0;
            output->has_answered = true;
            output->has_unmarked_answer = false;
            return true;
        }
        output->has_unmarked_answer |= is_unmarked_answer(line, !output->has_answered);
        output->has_answer_in_mid_line |= holds_answer(line);
        keep_other(output, line);
    }
    while (line_buffer_next(&output->streams[CHILD_STDERR], &line)) {
        output->has_answer_on_stderr |= is_answer(line, json);
        keep_other(output, line);
    }
    return false;
}

size_t game_output_longest_unended(const GameOutput *output)
{
    size_t out = line_buffer_rest(&output->streams[CHILD_STDOUT]).length;
    size_t err = line_buffer_rest(&output->streams[CHILD_STDERR]).length;
    return out > err ? out : err;
}

bool game_output_has_unended_answer(const GameOutput *output)
{
    return is_answer(line_buffer_rest(&output->streams[CHILD_STDOUT]), &(BufferedLine){0});
}

Names game_output_last_lines(GameOutput *output)
{
    while (game_output_next_answer(output, &(BufferedLine){0})) {
    }
    for (int i = 0; i < CHILD_STREAMS; i++) {
        keep_other(output, line_buffer_rest(&output->streams[i]));
        line_buffer_free(&output->streams[i]);
    }
    Names lines = {0};
    uint64_t count = output->other_lines;
    for (uint64_t i = count > LAST_LINES ? count - LAST_LINES : 0; i < count; i++) {
        names_add(&lines, output->last[i % LAST_LINES].text);
    }
    return lines;
}

void game_output_free(GameOutput *output)
{
    for (int i = 0; i < CHILD_STREAMS; i++) {
        line_buffer_free(&output->streams[i]);
    }
}
