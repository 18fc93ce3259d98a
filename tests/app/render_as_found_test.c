// `hangtime render` against tmxrasterizer, on maps as they are found: old, stale, written by other
// tools, and with every kind of image. Saving them again in Tiled would hide what is tested.
#include "draw/beside_tiled.h"
#include "system.h"

#include <zlib.h>

#define EXAMPLES "/usr/share/doc/tiled/examples"
#define SHEET(image)                                                                               \
    "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1'><image " image             \
    "/></tileset>"
#define CELLS(attributes, cells)                                                                   \
    "<layer width='2' height='1' " attributes "><data encoding='csv'>" cells "</data></layer>"
#define BEHIND "<imagelayer><image source='a.png'/></imagelayer>"

#define render_test(name) cmocka_unit_test_setup_teardown(name, enter, scratch_leave)

enum { WIDTH = 32, HEIGHT = 16 };

static int enter(void **state)
{
    int failed = scratch_enter(state);
    write_noise("a.png", WIDTH, HEIGHT);
    return failed;
}

static void assert_file_matches(const char *path, int tolerance)
{
    skip_without_tiled();
    shell("rm -f theirs.png; " QT "tmxrasterizer --no-smoothing '%s' theirs.png", path);
    assert_status(hangtime("render '%s' --out ours.png", path), 0);
    assert_same_pictures(tolerance);
}

static void write_map(const char *body)
{
    scratch_write("my.tmx",
                  scratch_keep(text_format("<map orientation='orthogonal' width='2' height='1' "
                                           "tilewidth='16' tileheight='16'>%s</map>",
                                           body)));
}

static void assert_matches(const char *body, int tolerance)
{
    write_map(body);
    assert_file_matches("my.tmx", tolerance);
}

// As a sheet that has outgrown its tile count and as an image layer, with a key and with opacity.
static void assert_image_matches(const char *path)
{
    assert_matches(
        scratch_keep(text_format(SHEET("source='%s' trans='ffffff' width='16' height='16'")
                                     BEHIND CELLS("", "2,1"),
                                 path)),
        BLENDED);
    assert_matches(scratch_keep(text_format(
                       BEHIND "<imagelayer opacity='0.6'><image source='%s'/></imagelayer>", path)),
                   BLENDED);
}

static void write_chunk(SDL_RWops *file, const char *type, const void *bytes, size_t size)
{
    SDL_WriteBE32(file, (Uint32)size);
    SDL_RWwrite(file, type, 4, 1);
    SDL_RWwrite(file, bytes, 1, size);
    SDL_WriteBE32(file, (Uint32)crc32(crc32(0, (const Bytef *)type, 4), bytes, (uInt)size));
}

typedef enum { GREY = 0, RGB = 2, PALETTED = 3, GREY_ALPHA = 4, RGBA = 6 } PngKind;

// Black, white and one shade between, so that both a key and a clear colour find pixels.
static Uint8 some_shade(Dice *dice)
{
    return (Uint8[]){0, 0x55, 0xFF, 0xFF}[dice_below(dice, 4)];
}

// SDL can write few of PNG's kinds.
static void write_png(PngKind kind, int bits, bool with_clear_colour)
{
    int channels =
        (int[]){[GREY] = 1, [RGB] = 3, [PALETTED] = 1, [GREY_ALPHA] = 2, [RGBA] = 4}[kind];
    int row_size = 1 + WIDTH * channels * bits / 8;
    Dice dice = {7};
    Uint8 rows[HEIGHT * (1 + WIDTH * 8)] = {0};
    for (int i = 0; i < HEIGHT * row_size; i++) {
        bool low_byte = bits == 16 && i % row_size % 2 == 0;
        rows[i] = i % row_size == 0 ? 0 : low_byte ? rows[i - 1] : some_shade(&dice);
    }
    Uint8 packed[2 * sizeof rows];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, rows, (uLong)HEIGHT * (uLong)row_size), Z_OK);

    SDL_RWops *file = SDL_RWFromFile("b.png", "wb");
    SDL_RWwrite(file, "\x89PNG\r\n\x1A\n", 8, 1);
    write_chunk(file, "IHDR", (Uint8[13]){[3] = WIDTH, [7] = HEIGHT, (Uint8)bits, (Uint8)kind}, 13);
    if (kind == PALETTED) {
        write_chunk(file, "PLTE", rows, (size_t)3 << bits);
    }
    if (with_clear_colour) {
        write_chunk(file, "tRNS", (Uint8[6]){kind == PALETTED ? 100 : 0}, kind == RGB ? 6 : 2);
    }
    write_chunk(file, "IDAT", packed, size);
    write_chunk(file, "IEND", "", 0);
    SDL_RWclose(file);
}

TEST(every_kind_of_png_matches)
{
    static const struct {
        PngKind kind;
        int bits;
    } KINDS[] = {{GREY, 1},       {GREY, 4},        {GREY, 8},     {GREY, 16},
                 {RGB, 8},        {RGB, 16},        {PALETTED, 2}, {PALETTED, 8},
                 {GREY_ALPHA, 8}, {GREY_ALPHA, 16}, {RGBA, 8},     {RGBA, 16}};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        // Tiled 1.8 itself garbles 16-bit RGB with a clear colour.
        bool comparable = KINDS[i].kind != RGB || KINDS[i].bits != 16;
        for (int clear = 0; clear <= (KINDS[i].kind < GREY_ALPHA && comparable); clear++) {
            print_message("kind %d, %d bits, clear colour %d\n", KINDS[i].kind, KINDS[i].bits,
                          clear);
            write_png(KINDS[i].kind, KINDS[i].bits, clear);
            assert_image_matches("b.png");
        }
    }
}

TEST(a_jpeg_and_each_kind_of_bmp_match)
{
    write_png(RGBA, 8, false);
    SDL_Surface *picture = picture_load("b.png");
    SDL_Surface *opaque = SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGB24, 0);
    assert_int_equal(IMG_SaveJPG(opaque, "b.jpg", 100) | SDL_SaveBMP(opaque, "rgb.bmp") |
                         SDL_SaveBMP(picture, "rgba.bmp"),
                     0);
    SDL_SetHint(SDL_HINT_BMP_SAVE_LEGACY_FORMAT, "1");
    assert_int_equal(SDL_SaveBMP(picture, "padded.bmp"), 0);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(opaque);
#ifdef _WIN32 // its JPEG decoder rounds otherwise than Qt's, so no one colour can be the clear one
    assert_matches(SHEET("source='b.jpg' width='16' height='16'") BEHIND CELLS("", "2,1"), BLENDED);
#else
    assert_image_matches("b.jpg");
#endif
    assert_image_matches("rgb.bmp");
    assert_image_matches("rgba.bmp");
    assert_image_matches("padded.bmp");
}

// With 128 colours a code is one byte, and clearing the table often keeps it so.
TEST(a_gif_matches)
{
    enum { COLOURS = 128, CLEAR = 128, END = 129 };
    Dice dice = {7};
    SDL_RWops *file = SDL_RWFromFile("b.gif", "wb");
    SDL_RWwrite(file, (Uint8[13]){'G', 'I', 'F', '8', '7', 'a', WIDTH, 0, HEIGHT, 0, 0xF6}, 13, 1);
    for (int i = 0; i < 3 * COLOURS; i++) {
        SDL_WriteU8(file, some_shade(&dice));
    }
    SDL_RWwrite(file, (Uint8[11]){',', [5] = WIDTH, [7] = HEIGHT, [10] = 7}, 11, 1);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        SDL_RWwrite(file, (Uint8[]){2, CLEAR, (Uint8)dice_below(&dice, COLOURS)}, 3, 1);
    }
    SDL_RWwrite(file, (Uint8[]){1, END, 0, ';'}, 4, 1);
    SDL_RWclose(file);
    assert_image_matches("b.gif");
}

TEST(a_colour_key_on_a_tile_of_a_collection_does_nothing)
{
    assert_matches("<tileset firstgid='1' tilewidth='32' tileheight='16'><tile id='0'><image "
                   "source='a.png' trans='ff00ff'/></tile></tileset>" CELLS("", "1,0"),
                   EXACT);
}

TEST(files_that_nothing_uses_may_be_missing_or_damaged)
{
    scratch_write("damaged.png", "not a picture");
    assert_matches(
        SHEET("source='a.png'") "<tileset firstgid='9' source=':/automap-tiles.tsx'/>"
                                "<tileset firstgid='20' tilewidth='16' tileheight='16'><image "
                                "source='gone.png'/></tileset>"
                                "<tileset firstgid='30' tilewidth='32' tileheight='16'><tile "
                                "id='0'><image source='a.png'/></tile>"
                                "<tile id='1'><image source='gone.png'/></tile><tile id='2'><image "
                                "source='damaged.png'/></tile></tileset>"
                                "<imagelayer visible='0'><image "
                                "source='gone.png'/></imagelayer>" CELLS("", "1,30"),
        EXACT);
}

TEST(a_file_url_is_a_path)
{
    write_noise("my art/b.png", WIDTH, HEIGHT);
    const char *here = scratch_keep(system_real_path("."));
    assert_matches(
        scratch_keep(text_format(SHEET("source='file://%s/my%%20art/b.png'") CELLS("", "2,1"),
                                 here + system_drive_length(here))),
        EXACT);
}

TEST(an_empty_attribute_is_the_same_as_none)
{
    assert_matches(
        SHEET("source='a.png' trans=''") CELLS("tintcolor='' opacity='' offsetx=''", "2,1"), EXACT);
}

TEST(the_x_and_y_of_an_image_layer_are_its_offset_unless_it_has_one)
{
    assert_matches("<imagelayer x='10' y='20'><image source='a.png'/></imagelayer>", EXACT);
    assert_matches("<group offsetx='3' offsety='1'><imagelayer x='10' y='-20'><image "
                   "source='a.png'/></imagelayer></group>",
                   EXACT);
    assert_matches(
        "<imagelayer x='10' y='20' offsetx='2' offsety='5'><image source='a.png'/></imagelayer>",
        EXACT);
}

// Each pixel is doubled, so that it does not matter which of the two a scaler keeps.
static void write_tall_frame(void)
{
    SDL_Surface *noise = picture_load("a.png");
    SDL_Surface *tall = picture_new(16, 32);
    for (int i = 0; i < 16 * 32; i++) {
        *pixel_at(tall, i, 0) = *pixel_at(noise, i % 16, i / 32);
    }
    picture_save(tall, "tall.png");
    SDL_FreeSurface(noise);
}

TEST(a_frame_of_another_size_is_scaled_to_its_tile)
{
    write_noise("b.png", 16, 16);
    write_tall_frame();
    assert_matches(
        "<tileset firstgid='1' tilewidth='16' tileheight='32'><tileoffset x='1' y='4'/>"
        "<tile id='0'><image source='b.png'/><animation><frame tileid='1' "
        "duration='100'/></animation></tile>"
        "<tile id='1'><image source='tall.png'/></tile></tileset>" CELLS("", "1,536870913"),
        EXACT);
}

// The tmxrasterizer of Tiled 1.8 does not read templates, so it is given the same tile without one.
TEST(a_template_brings_a_tileset_that_the_map_does_not_list)
{
    scratch_write("b.tsx", SHEET("source='a.png'"));
    scratch_write("b.tx", "<template><tileset firstgid='1' source='b.tsx'/><object gid='2' "
                          "width='16' height='16'/></template>");
    assert_matches("<tileset firstgid='1' source='b.tsx'/><objectgroup><object gid='2' x='5' "
                   "y='16' width='16' height='16'/></objectgroup>",
                   EXACT);
    write_map("<objectgroup><object template='b.tx' x='5' y='16'/></objectgroup>");
    assert_status(hangtime("render my.tmx --out ours.png"), 0);
    assert_same_pictures(EXACT);
}

// Tiled draws the outlines of shapes and we do not, so those are hidden.
TEST(all_the_orthogonal_examples_of_tiled_match)
{
    if (!path_exists(EXAMPLES "/sewers.tmx")) {
        skip();
    }
    Ran ran = shell("cp -rL " EXAMPLES " examples && find examples -name '*.tmx' -exec sed -i "
                    "'/ gid=/!s/<object /<object visible=\"0\" /' {} + && "
                    "grep -rl --include='*.tmx' 'orientation=\"orthogonal\"' examples");
    assert_contains(ran.out, "examples/sewers.tmx");
    char *cursor = (char *)ran.out;
    for (const char *path; (path = text_next_word(&cursor));) {
        print_message("%s\n", path);
        assert_file_matches(path, BLENDED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        render_test(every_kind_of_png_matches),
        render_test(a_jpeg_and_each_kind_of_bmp_match),
        render_test(a_gif_matches),
        render_test(a_colour_key_on_a_tile_of_a_collection_does_nothing),
        render_test(files_that_nothing_uses_may_be_missing_or_damaged),
        render_test(a_file_url_is_a_path),
        render_test(an_empty_attribute_is_the_same_as_none),
        render_test(the_x_and_y_of_an_image_layer_are_its_offset_unless_it_has_one),
        render_test(a_frame_of_another_size_is_scaled_to_its_tile),
        render_test(a_template_brings_a_tileset_that_the_map_does_not_list),
        render_test(all_the_orthogonal_examples_of_tiled_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
