#include "level_list.h"

#include "game/scene_folder.h"
#include "game_command.h"
#include "heap.h"
#include "level_names.h"
#include "sort.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

// So that "2-gap" comes before "10-wall".
static int by_number_then_name(const void *a, const void *b)
{
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    int order = sign_of((double)strtol(first, NULL, 10) - (double)strtol(second, NULL, 10));
    return order ? order : strcmp(first, second);
}

// Puts what is in a folder of shipped levels on a stack, with the first on top.
static void push_entries(Names *stack, const char *pack, const Folders *folders)
{
    char *folder = text_format("%s/levels/%s", folders->assets, pack);
    Names entries = system_list(folder);
    sort_stably(entries.items, (size_t)entries.count, sizeof *entries.items, by_number_then_name);
    for (int i = entries.count - 1; i >= 0; i--) {
        if (entries.items[i][0] != '.') {
            names_take(stack, text_format("%s%s%s", pack, text_ends_with(pack, "/") ? "" : "/",
                                          entries.items[i]));
        }
    }
    names_free(&entries);
    free(folder);
}

// The shipped levels in a folder and in those below it.
static void add_pack(Names *levels, const char *pack, const Folders *folders)
{
    Names stack = {0};
    push_entries(&stack, pack, folders);
    while (stack.count > 0) {
        char *name = stack.items[--stack.count];
        if (text_ends_with(name, ".tmx")) {
            *strrchr(name, '.') = '\0';
            names_add(levels, name);
        } else {
            push_entries(&stack, name, folders);
        }
        free(name);
    }
    names_free(&stack);
}

static bool add_operand(Names *levels, const char *operand, Invocation *invocation)
{
    int before = levels->count;
    if (*operand && !strchr("./", *operand) && !path_is_file(operand)) {
        add_pack(levels, operand, &invocation->folders);
    }
    if (levels->count == before) {
        if (!scene_folder_rule_out(operand, &invocation->problems)) {
            return false;
        }
        level_names_add(levels, operand, invocation_option(invocation, "legend"));
    } else if (path_exists(operand)) {
        problems_warn(&invocation->problems, whole_file(operand),
                      "this checks the shipped pack; for the folder here, name its files");
    }
    return true;
}

bool level_list_make(Names *levels, Invocation *invocation)
{
    if (invocation->operands.count == 0) {
        *levels = folders_levels(&invocation->folders, "campaign");
    }
    for (int i = 0; i < invocation->operands.count; i++) {
        if (!add_operand(levels, invocation->operands.items[i], invocation)) {
            return false;
        }
    }
    return levels->count > 0 ||
           problems_add(&invocation->problems, whole_file(invocation->folders.assets),
                        "there are no campaign levels here");
}

char *level_real_name(const char *level, const Folders *folders)
{
    char *shipped = text_format("%s/levels/%s.tmx", folders->assets, level);
    char *file = level_path_file(level);
    char *real = system_real_path(path_is_file(file) ? file : shipped);
    char *whole = real ? text_format("%s%s", real, level_path_part(level)) : heap_string("");
    free(real);
    free(file);
    free(shipped);
    return whole;
}

char *level_id_name_in(LevelId id, const char *file)
{
    return id.kind == RECORD_OF_GAME      ? game_command_to_line(id.command, file)
           : id.kind == RECORD_OF_SHIPPED ? heap_string(id.name)
                                          : level_path_from(file, id.name);
}

char *level_id_real_name(LevelId id, const Folders *folders)
{
    return id.kind == RECORD_OF_GAME ? game_command_real_name(id.command)
                                     : level_real_name(id.name, folders);
}
