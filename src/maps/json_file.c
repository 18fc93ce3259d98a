#include "json_file.h"

#include "heap.h"
#include "sort.h"

#include <stdlib.h>
#include <string.h>

// jansson takes up to a hundred times the room of the text, so the text is counted first.
enum { MOST_DEPTH = 100, MOST_OBJECTS = 1000000, MOST_LISTS = 4000000, MOST_VALUES = 1 << 24 };

static const char *past_mark(const char *text)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    return text + (text_starts_with(text, MARK) ? strlen(MARK) : 0);
}

bool json_file_begins(const char *text)
{
    text = past_mark(text);
    text += strspn(text, " \t\r\n");
    return *text == '{' || *text == '[';
}

typedef struct {
    int depth, objects, lists, values;
} JsonCounts;

static const char *limit_passed(JsonCounts counts)
{
    if (counts.depth > MOST_DEPTH) {
        return "values are nested too deeply: the limit is 100";
    }
    if (counts.objects > MOST_OBJECTS) {
        return "too many JSON objects: the limit is 1,000,000";
    }
    if (counts.lists > MOST_LISTS) {
        return "too many JSON arrays: the limit is 4,000,000";
    }
    return counts.values > MOST_VALUES ? "too many JSON values: the limit is 16,777,216" : NULL;
}

// jansson keeps no lines, so this notes that of each opening brace.
static bool survey(JsonFile *file, const char *text, Problems *problems)
{
    Location where = {file->path, 1};
    JsonCounts counts = {0};
    for (bool quoted = false; *text; text++) {
        if (*text == '"') {
            quoted = !quoted;
        } else if (quoted) {
            text += text[0] == '\\' && text[1];
        } else if (*text == '{') {
            APPEND(file->lines, file->line_count)->line = where.line;
            counts.objects++;
            counts.depth++;
        } else {
            where.line += *text == '\n';
            counts.lists += *text == '[';
            counts.values += *text == ',';
            counts.depth += (*text == '[') - (*text == ']' || *text == '}');
        }
        if (limit_passed(counts)) {
            return problems_add(problems, where, "%s", limit_passed(counts));
        }
    }
    return true;
}

typedef struct {
    json_t *container;
    void *member; // the next, of an object
    size_t index; // the next, of an array
} JsonCursor;

static json_t *next_child(JsonCursor *visit)
{
    json_t *child = visit->member ? json_object_iter_value(visit->member)
                                  : json_array_get(visit->container, visit->index++);
    visit->member = json_object_iter_next(visit->container, visit->member);
    return child;
}

static int compare_addresses(const void *a, const void *b)
{
    uintptr_t first = (uintptr_t)((const JsonLine *)a)->object;
    uintptr_t second = (uintptr_t)((const JsonLine *)b)->object;
    return (first > second) - (first < second);
}

// jansson keeps members in the file's order, so a walk meets objects in the order of their braces.
static void match_lines(JsonFile *file)
{
    JsonCursor path[MOST_DEPTH + 1];
    int depth = 0;
    int matched = 0;
    for (json_t *value = file->root; value || depth > 0;) {
        if (json_is_object(value) && matched < file->line_count) {
            file->lines[matched++].object = value;
        }
        if (json_is_object(value) || json_is_array(value)) {
            path[depth++] = (JsonCursor){value, json_object_iter(value), 0};
        }
        value = depth > 0 ? next_child(&path[depth - 1]) : NULL;
        depth -= !value;
    }
    sort_stably(file->lines, (size_t)file->line_count, sizeof(JsonLine), compare_addresses);
}

bool json_file_parse(JsonFile *file, const char *text, size_t size, const char *path,
                     Problems *problems)
{
    *file = (JsonFile){.path = path};
    const char *start = past_mark(text);
    if (!survey(file, start, problems)) {
        return false;
    }
    json_error_t error;
    file->root = json_loadb(start, size - (size_t)(start - text), JSON_REJECT_DUPLICATES, &error);
    if (!file->root) {
        bool misencoded = json_error_code(&error) == json_error_invalid_utf8 || strlen(text) < size;
        return problems_add(problems, (Location){path, error.line}, "not valid JSON: %s",
                            misencoded ? "save the file as UTF-8" : error.text);
    }
    match_lines(file);
    return true;
}

void json_file_free(JsonFile *file)
{
    json_decref(file->root);
    free(file->lines);
    *file = (JsonFile){0};
}

Location json_file_where(const JsonFile *file, const json_t *object)
{
    const JsonLine *found =
        file->lines ? bsearch(&(JsonLine){object, 0}, file->lines, (size_t)file->line_count,
                              sizeof(JsonLine), compare_addresses)
                    : NULL;
    return (Location){file->path, found ? found->line : 0};
}

const char *json_member_text(const json_t *object, const char *key, const char *otherwise)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : otherwise;
}

char *json_scalar_text(const json_t *value)
{
    if (json_is_number(value)) {
        return heap_string(text_from_number(json_number_value(value)).text);
    }
    if (json_is_boolean(value)) {
        return heap_string(json_is_true(value) ? "true" : "false");
    }
    return heap_string(json_is_string(value) ? json_string_value(value) : "");
}
