// The sky over a wall that goes on upward.
#include "pictures.h"

// The brightness over each of the two cells of a level, whose sky is in the picture because another
// level lies higher.
static void measure_sky(const char *cells, int brightness[2])
{
    scratch_write(
        "my.ldtk",
        scratch_keep(text_format(
            "{\"defs\":{\"layers\":[{\"uid\":1,\"intGridValues\":[{\"value\":1,\"identifier\":"
            "\"solid\"}]}]},\"bgColor\":\"#ffffff\",\"levels\":["
            "{\"worldY\":32,\"pxWid\":32,\"pxHei\":16,\"layerInstances\":["
            "{\"__type\":\"Entities\",\"entityInstances\":[{\"__identifier\":\"Spawn\","
            "\"px\":[0,0]}]},"
            "{\"__type\":\"IntGrid\",\"layerDefUid\":1,\"__gridSize\":16,\"intGridCsv\":[%s]}]},"
            "{\"worldX\":64,\"pxWid\":16,\"pxHei\":16,\"layerInstances\":[]}]}",
            cells)));
    assert_status(hangtime("render my.ldtk --game --out ours.png"), 0);
    SDL_Surface *picture = picture_load("ours.png");
    for (int i = 0; i < 2; i++) {
        brightness[i] = pixel_at(picture, 8 + 16 * i, 8)->g;
    }
    SDL_FreeSurface(picture);
}

TEST(it_is_shaded_and_the_sky_beside_it_is_not)
{
    int open[2];
    int walled[2];
    measure_sky("0,0", open);
    measure_sky("0,1", walled);
    assert_int_equal(walled[0], open[0]);
    assert_true(walled[1] < open[1] - 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_is_shaded_and_the_sky_beside_it_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
