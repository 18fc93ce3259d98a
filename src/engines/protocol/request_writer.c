#include "request_writer.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

const char *const GAME_ACTION_NAMES[] = {"reset", "step", "save", "load"};

static char *json_quoted(const char *name)
{
    json_t *string = json_string(name);
    char *quoted = json_dumps(string, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    json_decref(string);
    return quoted;
}

RequestWriter request_writer_new(const GameInfo *info)
{
    RequestWriter writer = {info};
    for (int i = 0; i < info->buttons.count; i++) {
        names_take(&writer.buttons, json_quoted(info->buttons.items[i]));
    }
    for (int i = 0; i < info->key_count; i++) {
        names_take(&writer.keys, json_quoted(info->keys[i].name));
    }
    return writer;
}

void request_writer_free(RequestWriter *writer)
{
    names_free(&writer->buttons);
    names_free(&writer->keys);
}

static void put(LineBuffer *lines, const char *text)
{
    line_buffer_add(lines, text, strlen(text));
}

static void put_changed_keys(const RequestWriter *writer, const double *values, LineBuffer *lines)
{
    const char *comma = "";
    for (int i = 0; values && i < writer->keys.count; i++) {
        if (values[i] != writer->info->keys[i].value) {
            put(lines, comma);
            put(lines, writer->keys.items[i]);
            put(lines, ": ");
            put(lines, text_from_number(values[i]).text);
            comma = ", ";
        }
    }
}

static void put_buttons(const RequestWriter *writer, Input buttons, LineBuffer *lines)
{
    const char *comma = "";
    for (int i = 0; i < writer->buttons.count; i++) {
        if (buttons & (1U << i)) {
            put(lines, comma);
            put(lines, writer->buttons.items[i]);
            comma = ", ";
        }
    }
}

void request_write(const RequestWriter *writer, const GameRequest *request, LineBuffer *lines)
{
    put(lines, "{\"do\": \"");
    put(lines, GAME_ACTION_NAMES[request->action]);
    if (request->action == DO_RESET) {
        put(lines, "\", \"set\": {");
        put_changed_keys(writer, request->values, lines);
        put(lines, "}}\n");
    } else if (request->action == DO_STEP) {
        put(lines, "\", \"buttons\": [");
        put_buttons(writer, request->buttons, lines);
        put(lines, "]}\n");
    } else {
        put(lines, word_format("\", \"slot\": %d}\n", request->slot).text);
    }
}
