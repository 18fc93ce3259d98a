// The arguments and the standard streams on Windows. The program is linked twice: hangtime.com
// has a console and the shell waits for it, and hangtime.exe has none.
#include "system.h"

#include "heap.h"
#include "wide.h"

#include <fcntl.h>
#include <stdlib.h>

enum { MOST_LINES_IN_A_BOX = 12, BUFFER_SIZE = 1 << 16 };

// The C library's own way to the arguments of wmain, which no header declares.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expand_wildcards,
                   int *new_mode);

static UINT shell_code_page;
static bool errors_unseen;

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(shell_code_page);
}

static bool leads_somewhere(FILE *stream)
{
    return _fileno(stream) >= 0 && GetFileType(stream_handle(stream)) != FILE_TYPE_UNKNOWN;
}

// hangtime.exe is given only the streams that were redirected. It borrows the shell's console for
// the others, if there is a shell.
static void connect_stream(FILE *stream)
{
    if (!leads_somewhere(stream)) {
        AttachConsole(ATTACH_PARENT_PROCESS);
        if (!freopen(GetConsoleOutputCP() ? "CONOUT$" : "NUL", "w+", stream)) {
            return;
        }
    }
    _setmode(_fileno(stream), _O_BINARY); // a line ends in the same byte on every system
}

// A shell on Windows leaves wildcards to the program. No argument has a use for a backslash but in
// a path, so all become forward slashes, and what is printed is as on other systems.
static Names unicode_arguments(void)
{
    int count = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&count, &wide, &environment, true, &(int){0});
    Names arguments = {0};
    for (int i = 0; i < count; i++) {
        *APPEND(arguments.items, arguments.count) = wide_to_path(wide[i]);
    }
    return arguments;
}

Names system_start(int argc, char **argv)
{
    (void)argc;
    (void)argv; // these have lost whatever the user's code page lacks
    errors_unseen = !leads_somewhere(stderr);
    connect_stream(stdout);
    connect_stream(stderr);
    _setmode(_fileno(stdin), _O_BINARY);
    // Unbuffered, a console is sent each byte alone, and shows no letter that takes several.
    setvbuf(stdout, NULL, _IOFBF, BUFFER_SIZE);
    setvbuf(stderr, NULL, _IOFBF, BUFFER_SIZE);

    shell_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
    DWORD mode = 0;
    if (GetConsoleMode(stream_handle(stderr), &mode)) { // for the progress bar
        SetConsoleMode(stream_handle(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    return unicode_arguments();
}

void system_alert(char *const *lines, int count)
{
    if (!errors_unseen || count == 0) {
        return;
    }
    char *text = heap_string(lines[0]);
    for (int i = 1; i < count && i <= MOST_LINES_IN_A_BOX; i++) {
        char *longer = i < MOST_LINES_IN_A_BOX ? text_format("%s\n\n%s", text, lines[i])
                                               : text_format("%s\n\nand %d more", text, count - i);
        free(text);
        text = longer;
    }
    wchar_t *wide = wide_from_text(text);
    MessageBoxW(NULL, wide, L"Hangtime cannot go on", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    free(wide);
    free(text);
}

FILE *system_take_stdout(void)
{
    fflush(stdout);
    FILE *taken = _fdopen(_dup(_fileno(stdout)), "w");
    if (taken) {
        _dup2(_fileno(stderr), _fileno(stdout));
    }
    return taken;
}

void system_give_back_stdout(FILE *taken)
{
    fflush(stdout);
    _dup2(_fileno(taken), _fileno(stdout));
    fclose(taken);
}

bool system_is_terminal(FILE *stream)
{
    return GetConsoleMode(stream_handle(stream), &(DWORD){0});
}
