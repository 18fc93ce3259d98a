#include "mischief.h"

#include "system.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

static void crash(void)
{
    fputs("toy: about to \x1B]0;fall\a over\n", stderr);
    fflush(NULL);
#ifdef _WIN32
    _exit((int)0xC0000005); // as an access violation does, but with no debugger under Wine
#else
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGSEGV, SIG_DFL);
    raise(SIGSEGV);
#endif
}

static void print_for_ever(char last)
{
    char text[1000];
    memset(text, 'z', sizeof text);
    text[sizeof text - 1] = last;
    while (fwrite(text, sizeof text, 1, stdout) == 1) {
    }
}

bool mischief_do(const char *name)
{
    if (text_same(name, "crash")) {
        crash();
    } else if (text_same(name, "exit")) {
        fputs("toy: leaving\n", stderr);
        exit(3);
    } else if (text_same(name, "hang")) {
        fflush(stdout);
        system_sleep_ms(600 * 1000);
    } else if (text_same(name, "flood") || text_same(name, "long-line")) {
        print_for_ever(text_same(name, "flood") ? '\n' : 'z');
    } else if (text_same(name, "nonsense")) {
        puts("hangtime {\"x\": NaN, \"y\": 0, \"state\": \"air\"}");
    } else if (text_same(name, "extra-answer")) {
        puts("hangtime {\"x\": 0, \"y\": 0, \"state\": \"air\"}");
    } else if (text_same(name, "give-up")) {
        puts("hangtime {\"error\": \"the toy has had enough\"}");
    } else {
        return false;
    }
    return true;
}
