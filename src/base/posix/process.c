// The running program and its surroundings, on Linux, macOS and the like.
#include "system.h"

#include "heap.h"

#include <errno.h>
#include <iconv.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

Names system_start(int argc, char **argv)
{
    system_survive_size_limit();
    Names arguments = {0};
    for (int i = 0; i < argc; i++) {
        names_add(&arguments, argv[i]);
    }
    return arguments;
}

void system_alert(char *const *lines, int count)
{
    (void)lines;
    (void)count;
}

FILE *system_take_stdout(void)
{
    fflush(stdout);
    FILE *taken = fdopen(dup(STDOUT_FILENO), "w");
    if (taken) {
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }
    return taken;
}

void system_give_back_stdout(FILE *taken)
{
    fflush(stdout);
    dup2(fileno(taken), STDOUT_FILENO);
    fclose(taken);
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

// The conversion changes nothing; it only checks.
size_t system_utf8_length(const char *text)
{
    size_t left = strlen(text);
    size_t room = left;
    char *copy = heap_alloc(room, 1);
    char *in = (char *)text;
    char *out = copy;
    iconv_t checker = iconv_open("UTF-8", "UTF-8");
    iconv(checker, &in, &left, &out, &room);
    iconv_close(checker);
    free(copy);
    return (size_t)(in - text);
}

char *system_executable_path(void)
{
#ifdef __APPLE__
    char path[4096];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? system_real_path(path) : NULL;
#else
    return system_real_path("/proc/self/exe");
#endif
}

char *system_path_variable(const char *name)
{
    const char *path = getenv(name);
    return path ? heap_string(path) : NULL;
}

static char *xdg_folder(const char *variable, const char *in_home)
{
    const char *folder = getenv(variable);
    if (folder && *folder) {
        return heap_string(folder);
    }
    const char *home = getenv("HOME");
    return home && *home ? text_format("%s/%s", home, in_home) : NULL;
}

char *system_config_folder(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

char *system_cache_folder(void)
{
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

long system_process_id(void)
{
    return getpid();
}

bool system_process_exists(long id)
{
    return kill((pid_t)id, 0) == 0 || errno != ESRCH;
}

int system_core_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

void system_lower_thread_priority(void)
{
#ifdef __linux__ // elsewhere this would slow the whole process
    // Only a little: at the very lowest, any other busy program would starve it.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

static atomic_bool *_Atomic interrupted;

static void interrupt(int signal_number)
{
    (void)signal_number;
    atomic_store(interrupted, true);
}

void system_catch_interrupt(atomic_bool *flag)
{
    interrupted = flag;
    signal(SIGINT, interrupt);
}

void system_survive_size_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void system_return_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 19);
    mallopt(M_TRIM_THRESHOLD, 1 << 21);
#endif
}

double system_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void system_sleep_ms(int ms)
{
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}
