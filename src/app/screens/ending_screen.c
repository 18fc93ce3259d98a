// The ending, after the finale or the last long level. The cat bends gravity once more for its
// supper, among all the fish that it has found.
#include "draw/font.h"
#include "draw/goal.h"
#include "draw/hud.h"
#include "input/prompts.h"
#include "menu.h"

enum { GROUND_Y = 262, ZOOM = 3, CAT_PX = 24 * ZOOM, FISH_PX = GOAL_CELL * 2, LEAP_PX = 110 };
enum { START_X = 60, TAKE_OFF_X = 190, LANDING_X = 450 };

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

static void build(const Ui *ui, Menu *menu)
{
    (void)ui;
    menu_add(menu, "Levels", OPEN(SCREEN_LEVELS));
    menu_add(menu, "Title screen", TO_TITLE);
    menu_lay_out(menu, 136, 0);
    menu_move(menu, (SDL_Point){PICTURE_WIDTH - 148, GROUND_Y + 26});
}

static SDL_Point feet_at(double seconds)
{
    double flown = clamp((seconds - TAKE_OFF) / (LANDING - TAKE_OFF), 0, 1);
    double x = START_X + (TAKE_OFF_X - START_X) * min_of(seconds / TAKE_OFF, 1) +
               (LANDING_X - TAKE_OFF_X) * flown;
    return (SDL_Point){(int)x, GROUND_Y - (int)(4 * flown * (1 - flown) * LEAP_PX)};
}

static void draw_leap(const Canvas *canvas, double seconds)
{
    enum { IDLE, RUN, RISE, FALL, RINGS = 22 };
    for (int i = 1; i < RINGS; i++) {
        double then = TAKE_OFF + (LANDING - TAKE_OFF) * i / RINGS;
        SDL_Point at = feet_at(then);
        if (then < seconds) {
            canvas_panel(canvas, (SDL_Rect){at.x - 3, at.y - 24, 7, 7}, VIOLET, CREAM);
        }
    }
    int beat = (int)(seconds * 12);
    Sprite cat = seconds < TAKE_OFF ? (Sprite){SHEET_CAT, beat % 6, RUN}
                 : seconds < LANDING
                     ? (Sprite){SHEET_CAT, beat / 2 % 2, seconds < CATCH ? RISE : FALL}
                     : (Sprite){SHEET_CAT, beat / 3 % 4, IDLE};
    SDL_Point feet = feet_at(seconds);
    canvas_sprite_posed(
        canvas, cat, (SDL_Rect){feet.x - CAT_PX / 2, feet.y - CAT_PX, CAT_PX, CAT_PX}, (Pose){0});
    SDL_Point fish = feet_at(max_of(seconds, CATCH));
    canvas_sprite_posed(canvas, (Sprite){SHEET_GOAL, beat / 2 % 4, ROW_CAUGHT_FISH},
                        (SDL_Rect){fish.x - 18, fish.y - 46, FISH_PX, FISH_PX}, (Pose){0});
}

// Each of the fish that were found, swimming through the sky.
static void draw_shoal(const Canvas *canvas, int count, double seconds)
{
    enum { LAP_PX = PICTURE_WIDTH + 32 };
    for (int i = 0; i < count; i++) {
        double x = LAP_PX - fmod(seconds * (22 + i % 5 * 5) + i * 257, LAP_PX) - 16;
        double y = 84 + i * 47 % 110 + 6 * sin(seconds * 1.5 + i);
        canvas_sprite(canvas, FISH(((int)(seconds * 6) + i) % FISH_FRAMES), (int)x, (int)y);
    }
}

static void draw_words(const Ui *ui, Totals totals, bool of_rooms, double alpha)
{
    const Canvas *canvas = &ui->canvas;
    Pen pen = {with_alpha(GOLD, alpha), ALIGN_CENTRE, .scale = 3, .outlined = true};
    font_draw(canvas, PICTURE_WIDTH / 2, 18, pen, "The End");
    pen.colour = with_alpha(CREAM, alpha);
    pen.scale = 1;
    font_draw(canvas, PICTURE_WIDTH / 2, 60, pen, "The cat has its fish. Thank you for playing!");

    pen = (Pen){with_alpha(GOLD, alpha)};
    int x =
        20 + font_print(canvas, 20, GROUND_Y + 22, pen,
                        "%d of %d %s     %d of %d %s     best times %s", totals.finished,
                        totals.count, of_rooms ? "rooms" : "levels", totals.coins, totals.all_coins,
                        of_rooms ? "fish" : "coins", time_text(totals.seconds).text)
                 .x;
    if (of_rooms) {
        font_print(canvas, x + 20, GROUND_Y + 22, pen, "%d on par", totals.on_par);
    }
    pen.colour = with_alpha(CREAM, alpha);
    font_draw(canvas, 20, GROUND_Y + 42, pen,
              !of_rooms ? "That was the last of the long levels."
              : totals.coins < totals.all_coins
                  ? "More fish are hidden, and fish open extra rooms. The long levels wait too."
                  : "You found every fish. The long levels wait too.");
    font_draw(canvas, 20, GROUND_Y + 58, pen,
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
    backdrop_draw(&ui->scene.backdrop, canvas,
                  &(View){vec(seconds * 12, 0), PICTURE_WIDTH, PICTURE_HEIGHT, 1, 1}, 0);
    canvas_sprite_tiled(canvas, (Sprite){SHEET_GROUND}, (SDL_Rect){0, GROUND_Y, PICTURE_WIDTH, 14});
    canvas_fill(canvas, (SDL_Rect){0, GROUND_Y + 14, PICTURE_WIDTH, PICTURE_HEIGHT}, INK);
    draw_shoal(canvas, of_rooms ? totals.coins : 0, seconds);
    draw_leap(canvas, seconds);
    if (seconds >= LANDING) {
        draw_words(ui, totals, of_rooms, (seconds - LANDING) * 2);
        menu_draw_items(ui, menu);
    }
    draw_iris(canvas, &(View){.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT}, feet_at(seconds),
              0.15 + seconds * 1.5);
}

const Screen ENDING_SCREEN = {build,        draw, handle, .update = update, .opened = opened,
                              .stays = true};
