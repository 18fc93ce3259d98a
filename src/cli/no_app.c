// Takes the place of src/app in a build without SDL.
#include "launch.h"
#include "snapshot.h"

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

bool snapshot_save(const LevelFile *file, const Tuning *tuning, const char *path,
                   const Places *places, Problems *problems)
{
    (void)file, (void)tuning, (void)path, (void)places;
    return refuse(problems);
}
