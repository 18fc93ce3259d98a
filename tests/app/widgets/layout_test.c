// Every screen's controls, in pictures of several sizes.
#include "driver.h"
#include "lessons/layout.h"
#include "screens/menu.h"
#include "tuner/layout.h"
#include "tuning/tuning_edit.h"

static const SDL_Point SIZES[] = {{640, 360}, {667, 331}, {375, 553},
                                  {360, 640}, {620, 320}, {1280, 720}};

static App *app;

static bool holds(SDL_Rect outer, SDL_Rect inner)
{
    SDL_Rect shared;
    return SDL_RectEmpty(&inner) ||
           (SDL_IntersectRect(&outer, &inner, &shared) && SDL_RectEquals(&shared, &inner));
}

static void require(bool holds_true, const Widget *widget, const char *otherwise)
{
    if (!holds_true) {
        fail_msg("screen %d at %d x %d: widget %d, %d %s", screens_top_id(&app->screens),
                 app->ui.picture.w, app->ui.picture.h, widget->id.kind, widget->id.index,
                 otherwise);
    }
}

// Whatever has the focus can be seen.
static void check_list(const WidgetList *list)
{
    assert_in_range(list->count, 1, MOST_WIDGETS - 1);
    assert_true(holds(app->ui.picture, list->scroll.rect));
    for (const Widget *widget = list->items; widget < list->items + list->count; widget++) {
        SDL_Rect rect = widget->rect;
        if (widget->hidden) {
            require(!widget_same(widget->id, app->ui.widgets.focus), widget, "is out of sight");
            continue;
        }
        require(!SDL_RectEmpty(&rect) && holds(app->ui.picture, rect), widget, "is not inside");
        require(holds(rect, widget->less) && holds(rect, widget->more) &&
                    holds(rect, widget->track) && holds(rect, widget->button),
                widget, "has a part outside it");
        require(!SDL_HasIntersection(&rect, &list->scroll.rect), widget, "is under the scroll bar");
        for (const Widget *other = list->items; other < widget; other++) {
            require(other->hidden || !SDL_HasIntersection(&rect, &other->rect), widget, "overlaps");
        }
    }
}

static void at_every_size(void (*check)(void))
{
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        app->ui.picture = (SDL_Rect){0, 0, SIZES[i].x, SIZES[i].y};
        check();
    }
    app->ui.picture = WHOLE_PICTURE;
}

// Goes down through all of its rows.
static void check_menu(void)
{
    Menu menu;
    int row = 0;
    do {
        menu_build(&menu, &app->ui, screens_top(&app->screens));
        check_list(&menu.widgets);
        screens_handle(&app->screens, (Action){ACTION_DOWN});
    } while (++row < menu.widgets.rows);
}

TEST(the_menus_fit)
{
    const ScreenId MENUS[] = {SCREEN_TITLE,   SCREEN_LEVELS,  SCREEN_LESSONS, SCREEN_OPTIONS,
                              SCREEN_KEYS,    SCREEN_PAUSE,   SCREEN_UNSAVED, SCREEN_DRAFTS,
                              SCREEN_DROPPED, SCREEN_RESULTS, SCREEN_ENDING};
    app = driver_launch((Launch){.level = "starter"});
    for (int i = 0; i < COUNT_OF(MENUS); i++) {
        screens_obey(&app->screens, OPEN(MENUS[i]));
        at_every_size(check_menu);
        screens_obey(&app->screens, BACK);
    }
}

static void check_lesson(void)
{
    LessonLayout layout;
    lesson_lay_out(&layout, &app->ui);
    check_list(&layout.widgets);
    assert_true(layout.stage.h >= 100 && layout.graphs.h >= 100);
}

TEST(every_page_of_every_lesson_fits)
{
    app = driver_launch((Launch){.level = COURSE[0]->level});
    LessonState *taught = &app->lesson_ui.state;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        screens_obey(&app->screens, PLAY_LESSON(i));
        at_every_size(check_lesson);
        lesson_answer(taught, 0);
        edit_remember(&app->ui.game);
        edit_set(&app->ui.game, tuning_find("run.speed"), 77); // for the notice
        driver_wait(TICK);
        for (LessonPageId page = 0; page < PAGES_IN_A_LESSON; page++) {
            lesson_turn_to(taught, page);
            at_every_size(check_lesson);
            lesson_play_by_hand(taught, true);
            at_every_size(check_lesson);
        }
    }
}

// The arc's handles go where the arc does, and may lie over anything in the game.
static void check_tuner(void)
{
    TunerLayout layout;
    int row = 0;
    do {
        tuner_lay_out(&layout, &app->ui);
        for (int i = 0; i < layout.widgets.count; i++) {
            Widget *widget = &layout.widgets.items[i];
            if (widget->id.kind == TUNER_HANDLE) {
                require(holds(layout.stage, widget->rect), widget, "is not over the game");
                widget->hidden = true;
            }
        }
        check_list(&layout.widgets);
        screens_handle(&app->screens, (Action){ACTION_NEXT_WIDGET, 1});
    } while (++row < layout.widgets.rows);
    assert_true(holds(layout.stage, layout.repair_card) && holds(layout.panel, layout.help));
    assert_non_null(widgets_find(&layout.widgets, (WidgetId){TUNER_FIX, 1}));
}

static void ignore_link(const char *fragment)
{
    (void)fragment;
}

TEST(both_pages_of_the_tuner_fit_with_a_broken_levels_card)
{
    app = driver_launch((Launch){.level = "starter"});
    app->ui.host.share = ignore_link; // for one button more
    key_tap(SDL_SCANCODE_TAB);
    for (int page = 0; page < PAGE_COUNT; page++) {
        driver_wait(0.1);
        assert_true(app->tuner.findings.verdict_count > 40);
        app->tuner.findings.verdicts[0] = LEVEL_BROKEN;
        app->tuner.findings.fix_count = 2;
        at_every_size(check_tuner);
        key_tap(SDL_SCANCODE_U);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        driver_test(the_menus_fit),
        driver_test(both_pages_of_the_tuner_fit_with_a_broken_levels_card),
        driver_test(every_page_of_every_lesson_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
