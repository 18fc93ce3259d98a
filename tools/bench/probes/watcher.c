// Loaded into a program with LD_PRELOAD. After WATCH_FRAMES frames it prints the time of the first
// and the peak memory, and ends the program.
#include "../peak_memory.h"

#include <SDL.h>
#include <dlfcn.h>
#include <time.h>
#include <unistd.h>

__attribute__((visibility("default"))) void SDL_RenderPresent(SDL_Renderer *renderer)
{
    static long frames;
    static struct timespec first;
    void (*present)(SDL_Renderer *);
    *(void **)&present = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    present(renderer);
    if (frames++ == 0) {
        clock_gettime(CLOCK_MONOTONIC, &first);
    }
    const char *wanted = getenv("WATCH_FRAMES");
    if (wanted && frames >= strtol(wanted, NULL, 10)) {
        printf("%f %f\n", (double)first.tv_sec + (double)first.tv_nsec * 1e-9, peak_mib());
        fflush(stdout);
        _exit(0);
    }
}
