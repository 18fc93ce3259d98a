// Takes the place of src/app in a build without SDL.
#include "launch.h"
#include "render.h"

static bool refuse(Problems *problems)
{
    return problems_add(problems, whole_file("hangtime"),
                        "this build has no graphics; build it again with -DHANGTIME_APP=ON");
}

bool launch_game(const Launch *launch, Problems *problems)
{
    (void)launch;
    return refuse(problems);
}

bool render_to_png(const LevelFile *file, const Tuning *tuning, const char *path,
                   const Folders *folders, Problems *problems)
{
    (void)file, (void)tuning, (void)path, (void)folders;
    return refuse(problems);
}
