#include "window.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pid_t server, game;

static pid_t spawn(const char *command)
{
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return child;
}

static void end(pid_t *child, int signal_number)
{
    if (*child > 0) {
        kill(*child, signal_number);
        waitpid(*child, NULL, 0);
    }
    *child = 0;
}

void window_nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}

int window_enter(void **state)
{
    if (scratch_enter(state) != 0) {
        return -1;
    }
    // The server picks a free display, and writes its number when it is ready.
    server = spawn("exec Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset -nolisten tcp 3>display "
                   "2>/dev/null");
    wait_until(path_exists("display") && strchr(scratch_read("display"), '\n'));
    setenv("DISPLAY", scratch_keep(text_format(":%ld", strtol(scratch_read("display"), NULL, 10))),
           true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("ASAN_OPTIONS", "detect_leaks=0", true); // the X and GL libraries leak at exit
    return 0;
}

int window_leave(void **state)
{
    end(&game, SIGKILL);
    end(&server, SIGTERM);
    return scratch_leave(state);
}

const char *window_trace(void)
{
    return path_exists("trace.csv") ? scratch_read("trace.csv") : "";
}

void window_open(const char *environment, const char *arguments)
{
    remove("trace.csv");
    game = spawn(scratch_keep(text_format(
        "exec env %s '" HANGTIME_PROGRAM "' play --trace trace.csv %s", environment, arguments)));
}

void window_play(const char *arguments)
{
    window_open("", arguments);
    wait_until(strstr(window_trace(), "\n10,"));
}

void xdotool(const char *commands)
{
    assert_status(shell("xdotool %s", commands), 0);
}

Row window_last_row(void)
{
    int count = 0;
    const Row *rows = trace_rows(window_trace(), &count);
    return rows[count - 1];
}

int window_exit_status(void)
{
    int status = 0;
    wait_until(waitpid(game, &status, WNOHANG) == game);
    game = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

bool window_ask_to_close(void)
{
    int status = 0;
    if (waitpid(game, &status, WNOHANG) != game) {
        kill(game, SIGTERM);
        return false;
    }
    game = 0;
    // One request too many may come after SDL has stopped catching the signal.
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM));
    return true;
}
