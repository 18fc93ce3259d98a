#include "small_assets.h"

#include "system.h"

const Folders *small_assets(const char *tuning)
{
    static Folders folders;
    const char *shipped = scratch_folders()->assets;
    assert_status(shell("mkdir -p assets && cd assets && ln -sf '%s/sprites' '%s/backdrops' "
                        "'%s/sounds' . && cp -r '%s/presets' .",
                        shipped, shipped, shipped, shipped),
                  0);
    scratch_write("assets/tuning.ini", tuning);
    scratch_write_map("assets/levels/campaign/1.tmx", "@.o...G\n"
                                                      "#######\n");
    scratch_write_map("assets/levels/campaign/2.tmx", "...G\n"
                                                      "...#\n"
                                                      "@..#\n"
                                                      "####\n");
    folders = (Folders){(char *)scratch_keep(system_real_path("assets")), scratch_folders()->user};
    return &folders;
}
