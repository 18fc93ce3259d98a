// The ending, after the finale or the last long level. The cat bends gravity once more for its
// supper, among all the fish that it has found.
#include "draw/font.h"
#include "draw/goal.h"
#include "draw/hud.h"
#include "input/prompts.h"
#include "menu.h"

enum { ZOOM = 3, CAT_PX = 24 * ZOOM, FISH_PX = GOAL_CELL * 2, LEAP_PX = 110 };
enum { MENU_WIDTH = 136, MARGIN = 20, WORDS_WIDTH = 440 };

// Where the cat starts, takes off and lands, as shares of the picture's width.
#define START_X 0.094
#define TAKE_OFF_X 0.297
#define LANDING_X 0.704

// When each part of the scene begins, in seconds.
#define TAKE_OFF 0.9
#define CATCH 2.2
#define LANDING 3.5

typedef struct {
    int finished, count, on_par, coins, all_coins;
    double seconds;
} Totals;

static Totals totals_of_pack(const Ui *ui)
{
    Totals totals = {0};
    const Progress *progress = &ui->game.saves.progress;
    for (int i = 0; i < ui->levels.count; i++) {
        const CatalogueLevel *level = &ui->levels.levels[i];
        double best = game_best_time(&ui->game, level->name);
        if (names_find(game_pack(&ui->game), level->name) >= 0) {
            totals.count++;
            totals.finished += progress_find(progress, level->name) != NULL;
            totals.on_par += best <= level->par_seconds;
            totals.coins += catalogue_coins_found(level, progress);
            totals.all_coins += level->coins;
            totals.seconds += isinf(best) ? 0 : best;
        }
    }
    return totals;
}

static void opened(Ui *ui)
{
    ui_list_levels(ui);
    ui->ending_seconds = 0;
}

static void update(Ui *ui, double elapsed_seconds)
{
    double before = ui->ending_seconds;
    ui->ending_seconds += elapsed_seconds;
    const struct {
        double at;
        Event event;
    } CUES[] = {{TAKE_OFF, EVENT_BEND}, {CATCH, EVENT_COIN}, {LANDING, EVENT_GOAL}};
    for (size_t i = 0; i < SDL_arraysize(CUES); i++) {
        if (before < CUES[i].at && ui->ending_seconds >= CUES[i].at) {
            audio_play(&ui->audio, (Sound)CUES[i].event);
        }
    }
}

// A jump that was meant for the level must not close the ending unseen: it only skips the leap.
static Request handle(Ui *ui, Action action)
{
    if (ui->ending_seconds >= LANDING ||
        (action.kind != ACTION_CONFIRM && action.kind != ACTION_CLICK)) {
        return PASS;
    }
    ui->ending_seconds = ui->ending_seconds > TAKE_OFF ? LANDING : ui->ending_seconds;
    return STAY;
}

// Under the ground are the words and the menu: side by side, if there is room.
static int ground_y(SDL_Rect picture)
{
    return picture.h - (picture.w >= WORDS_WIDTH + MENU_WIDTH + 2 * MARGIN ? 98 : 176);
}

static void build(const Ui *ui, Menu *menu)
{
    menu_add(menu, "Levels", OPEN(SCREEN_LEVELS));
    menu_add(menu, "Title screen", TO_TITLE);
    menu_lay_out_at(menu, MENU_WIDTH,
                    (SDL_Point){ui->picture.w - MENU_WIDTH - 12, ui->picture.h - 72});
}

static SDL_Point feet_at(SDL_Rect picture, double seconds)
{
    double flown = clamp((seconds - TAKE_OFF) / (LANDING - TAKE_OFF), 0, 1);
    double x = START_X + (TAKE_OFF_X - START_X) * min_of(seconds / TAKE_OFF, 1) +
               (LANDING_X - TAKE_OFF_X) * flown;
    return (SDL_Point){(int)(x * picture.w),
                       ground_y(picture) - (int)(4 * flown * (1 - flown) * LEAP_PX)};
}

static void draw_leap(const Canvas *canvas, SDL_Rect picture, double seconds)
{
    enum { IDLE, RUN, RISE, FALL, RINGS = 22 };
    for (int i = 1; i < RINGS; i++) {
        double then = TAKE_OFF + (LANDING - TAKE_OFF) * i / RINGS;
        SDL_Point at = feet_at(picture, then);
        if (then < seconds) {
            canvas_panel(canvas, (SDL_Rect){at.x - 3, at.y - 24, 7, 7}, VIOLET, CREAM);
        }
    }
    int beat = (int)(seconds * 12);
    Sprite cat = seconds < TAKE_OFF ? (Sprite){SHEET_CAT, beat % 6, RUN}
                 : seconds < LANDING
                     ? (Sprite){SHEET_CAT, beat / 2 % 2, seconds < CATCH ? RISE : FALL}
                     : (Sprite){SHEET_CAT, beat / 3 % 4, IDLE};
    SDL_Point feet = feet_at(picture, seconds);
    canvas_sprite_posed(
        canvas, cat, (SDL_Rect){feet.x - CAT_PX / 2, feet.y - CAT_PX, CAT_PX, CAT_PX}, (Pose){0});
    SDL_Point fish = feet_at(picture, max_of(seconds, CATCH));
    canvas_sprite_posed(canvas, (Sprite){SHEET_GOAL, beat / 2 % 4, ROW_CAUGHT_FISH},
                        (SDL_Rect){fish.x - 18, fish.y - 46, FISH_PX, FISH_PX}, (Pose){0});
}

// Each of the fish that were found, swimming through the sky.
static void draw_shoal(const Canvas *canvas, SDL_Rect picture, int count, double seconds)
{
    int lap_px = picture.w + 32;
    for (int i = 0; i < count; i++) {
        double x = lap_px - fmod(seconds * (22 + i % 5 * 5) + i * 257, lap_px) - 16;
        double y = 84 + i * 47 % 110 + 6 * sin(seconds * 1.5 + i);
        canvas_sprite(canvas, FISH(((int)(seconds * 6) + i) % FISH_FRAMES), (int)x, (int)y);
    }
}

static void draw_words(const Ui *ui, Totals totals, bool of_rooms, double alpha)
{
    const Canvas *canvas = &ui->canvas;
    Pen pen = {with_alpha(GOLD, alpha), ALIGN_CENTRE, .scale = 3, .outlined = true};
    font_draw(canvas, ui->picture.w / 2, 18, pen, "The End");
    pen.colour = with_alpha(CREAM, alpha);
    pen.scale = 1;
    font_draw(canvas, ui->picture.w / 2, 60, pen, "The cat has its fish. Thank you for playing!");

    Word on_par = of_rooms ? word_format("     %d on par", totals.on_par) : (Word){0};
    int y = ground_y(ui->picture) + 22;
    pen = (Pen){with_alpha(GOLD, alpha), .wrap = ui->picture.w - 2 * MARGIN};
    y += 8 + font_print(canvas, MARGIN, y, pen, "%d of %d %s     %d of %d %s     best times %s%s",
                        totals.finished, totals.count, of_rooms ? "rooms" : "levels", totals.coins,
                        totals.all_coins, of_rooms ? "fish" : "coins",
                        time_text(totals.seconds).text, on_par.text)
                 .y;
    const char *onward =
        !of_rooms ? "That was the last of the long levels."
        : totals.coins < totals.all_coins
            ? "More fish are hidden, and fish open extra rooms. The long levels wait too."
            : "You found every fish. The long levels wait too.";
    pen.colour = with_alpha(CREAM, alpha);
    y += 4 + font_draw(canvas, MARGIN, y, pen, onward).y;
    font_draw(canvas, MARGIN, y, pen,
              prompt_fill(&ui->controls, "Now every law is yours: press {key:tuner} in any level,\n"
                                         "change gravity, and see what breaks.")
                  .text);
}

static void draw(const Ui *ui, const Menu *menu)
{
    const Canvas *canvas = &ui->canvas;
    double seconds = ui->ending_seconds;
    bool of_rooms = game_pack(&ui->game) == &ui->game.rooms;
    Totals totals = totals_of_pack(ui);
    SDL_Rect picture = ui->picture;
    View view = {vec(seconds * 12, 0), picture.w, picture.h, 1, 1};
    SDL_Rect below = picture;
    cut_top(&below, ground_y(picture));
    backdrop_draw(&ui->scene.backdrop, canvas, &view, 0);
    canvas_sprite_tiled(canvas, (Sprite){SHEET_GROUND}, cut_top(&below, 14));
    canvas_fill(canvas, below, INK);
    draw_shoal(canvas, picture, of_rooms ? totals.coins : 0, seconds);
    draw_leap(canvas, picture, seconds);
    if (seconds >= LANDING) {
        draw_words(ui, totals, of_rooms, (seconds - LANDING) * 2);
        menu_draw_items(ui, menu);
    }
    draw_iris(canvas, &view, feet_at(picture, seconds), 0.15 + seconds * 1.5);
}

const Screen ENDING_SCREEN = {build,        draw, handle, .update = update, .opened = opened,
                              .stays = true};
