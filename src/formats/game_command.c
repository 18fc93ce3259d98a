#include "game_command.h"

#include "escape.h"
#include "heap.h"
#include "path.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

enum { LONGEST_STEM_BYTES = 100 };

char *game_command_text(const Names *command)
{
    char *text = heap_string("");
    for (int i = 0; i < command->count; i++) {
        const char *word = command->items[i];
        const char *quote = *word && !word[strspn(word, LETTERS "./-=:,+@")] ? "" : "'";
        text_append(&text, "%s%s", i > 0 ? " " : "", quote);
        for (; strchr(word, '\''); word = strchr(word, '\'') + 1) {
            text_append(&text, "%.*s'\\''", (int)strcspn(word, "'"), word);
        }
        text_append(&text, "%s%s", word, quote);
    }
    return text;
}

// A program with no folder is on the PATH, and a bare word such as "2" is seldom meant as a folder.
static bool names_a_file(const Names *command, int index)
{
    const char *word = command->items[index];
    return strpbrk(word, SYSTEM_SLASHES) ? path_exists(word) : index > 0 && path_is_file(word);
}

// The end is kept, as that is where one level's command differs from the next.
char *game_command_stem(const Names *command)
{
    char *stem = heap_string("");
    for (int i = 0; i < command->count; i++) {
        char *word = names_a_file(command, i) ? path_stem(command->items[i])
                                              : heap_string(command->items[i]);
        for (const char *at = word; *(at += strcspn(at, LETTERS)); at += strspn(at, LETTERS)) {
            text_append(&stem, "%s%.*s", *stem ? "-" : "", (int)strspn(at, LETTERS), at);
        }
        free(word);
    }
    size_t length = strlen(stem);
    const char *start = length > LONGEST_STEM_BYTES ? stem + length - LONGEST_STEM_BYTES : stem;
    char *kept = heap_string(*start ? start + (*start == '-') : "game");
    free(stem);
    return kept;
}

static void add_word(char **line, const char *word)
{
    char *encoded = percent_encode_word(word);
    text_append(line, "%s%s", *line ? " " : "", encoded);
    free(encoded);
}

static bool is_written_as_path(const char *word)
{
    return text_starts_with(word, "./") || text_starts_with(word, "../") || *word == '/' ||
           system_drive_length(word) > 0;
}

char *game_command_to_line(const Names *command, const char *file)
{
    char *line = NULL;
    for (int i = 0; i < command->count; i++) {
        bool is_file = names_a_file(command, i);
        char *way = is_file ? path_from(file, command->items[i]) : heap_string(command->items[i]);
        char *word = text_format("%s%s", is_file && !is_written_as_path(way) ? "./" : "", way);
        add_word(&line, word);
        free(word);
        free(way);
    }
    return line;
}

Names game_command_from_line(const char *line, const char *file)
{
    Names command = {0};
    char *copy = heap_string(line);
    for (char *rest = copy, *encoded; (encoded = text_next_word(&rest));) {
        char *word = percent_decode(encoded);
        names_take(&command,
                   is_written_as_path(word) ? path_beside(file, word) : heap_string(word));
        free(word);
    }
    free(copy);
    return command;
}

char *game_command_real_name(const Names *command)
{
    char *name = heap_string("game");
    for (int i = 0; i < command->count && *name; i++) {
        const char *word = command->items[i];
        char *real = names_a_file(command, i) ? system_real_path(word) : NULL;
        add_word(&name, real ? real : word);
        if (!real && is_written_as_path(word)) {
            *name = '\0';
        }
        free(real);
    }
    return name;
}
