#include "stack.h"

#include "menu.h"
#include "widgets/interact.h"

extern const Screen PLAY_SCREEN, TUNER_SCREEN, TITLE_SCREEN, LEVELS_SCREEN, LESSONS_SCREEN,
    OPTIONS_SCREEN, KEYS_SCREEN, PAUSE_SCREEN, UNSAVED_SCREEN, RESULTS_SCREEN, ENDING_SCREEN,
    DRAFTS_SCREEN, DROPPED_SCREEN, LESSON_SCREEN;

static const Screen *const SCREENS[] = {
    [SCREEN_PLAY] = &PLAY_SCREEN,       [SCREEN_TUNER] = &TUNER_SCREEN,
    [SCREEN_TITLE] = &TITLE_SCREEN,     [SCREEN_LEVELS] = &LEVELS_SCREEN,
    [SCREEN_LESSONS] = &LESSONS_SCREEN, [SCREEN_OPTIONS] = &OPTIONS_SCREEN,
    [SCREEN_KEYS] = &KEYS_SCREEN,       [SCREEN_PAUSE] = &PAUSE_SCREEN,
    [SCREEN_UNSAVED] = &UNSAVED_SCREEN, [SCREEN_RESULTS] = &RESULTS_SCREEN,
    [SCREEN_ENDING] = &ENDING_SCREEN,   [SCREEN_DRAFTS] = &DRAFTS_SCREEN,
    [SCREEN_LESSON] = &LESSON_SCREEN,   [SCREEN_DROPPED] = &DROPPED_SCREEN,
};

ScreenId screens_top_id(const ScreenStack *stack)
{
    return stack->ids[stack->depth - 1];
}

const Screen *screens_top(const ScreenStack *stack)
{
    return SCREENS[screens_top_id(stack)];
}

InputMode screens_input_mode(const ScreenStack *stack)
{
    const Screen *top = screens_top(stack);
    if (text_field_is_open(&stack->ui->widgets.field)) {
        return stack->ui->widgets.field.mode;
    }
    return top->input_mode ? top->input_mode(stack->ui) : top->build ? INPUT_MENU : INPUT_PLAY;
}

bool screens_have(const ScreenStack *stack, ScreenId id)
{
    for (int i = 0; i < stack->depth; i++) {
        if (stack->ids[i] == id) {
            return true;
        }
    }
    return false;
}

static int depth_under_menus(const ScreenStack *stack)
{
    int depth = stack->depth;
    while (SCREENS[stack->ids[depth - 1]]->build) {
        depth--;
    }
    return depth;
}

bool screens_let_game_run(const ScreenStack *stack)
{
    int lowest_menu = depth_under_menus(stack);
    return lowest_menu == stack->depth || SCREENS[stack->ids[lowest_menu]]->lets_game_run;
}

static void notify(void (*hook)(Ui *ui), Ui *ui)
{
    if (hook) {
        hook(ui);
    }
}

static void open_screen(ScreenStack *stack, ScreenId id)
{
    if (screens_top_id(stack) != id && stack->depth < MOST_SCREENS) {
        notify(screens_top(stack)->covered, stack->ui);
        stack->widgets[stack->depth - 1] = stack->ui->widgets;
        stack->ids[stack->depth++] = id;
        stack->ui->widgets = (WidgetState){0};
        menu_select(stack->ui, 0);
    }
    widgets_let_go(&stack->ui->widgets);
    notify(screens_top(stack)->opened, stack->ui);
}

static void close_down_to(ScreenStack *stack, int depth)
{
    for (; stack->depth > depth; stack->depth--) {
        if (screens_top(stack)->build) { // the key that left a menu must not also jump
            controls_forget_presses(&stack->ui->controls, stack->ui->controls.last);
        }
        notify(screens_top(stack)->closed, stack->ui);
        stack->ui->widgets = stack->widgets[stack->depth - 2];
        widgets_let_go(&stack->ui->widgets);
    }
}

// A jump that was held in the old run is not held in the new one.
static void close_for_new_run(ScreenStack *stack, int depth)
{
    if (screens_top(stack)->build) {
        controls_forget_presses(&stack->ui->controls, 0);
    }
    close_down_to(stack, depth);
}

void screens_start(ScreenStack *stack, Ui *ui, ScreenId over_play)
{
    *stack = (ScreenStack){ui, {SCREEN_PLAY}, .depth = 1};
    screens_obey(stack, OPEN(over_play));
}

void screens_obey(ScreenStack *stack, Request request)
{
    Game *game = &stack->ui->game;
    switch (request.kind) {
    case REQUEST_BACK:
        close_down_to(stack, stack->depth - 1);
        break;
    case REQUEST_RESUME:
        close_down_to(stack, depth_under_menus(stack));
        break;
    case REQUEST_RESTART:
        close_for_new_run(stack, depth_under_menus(stack));
        game_restart(game);
        ui_reset_scene(stack->ui);
        break;
    case REQUEST_PLAY:
        if (!game_start_level(game, request.level)) {
            return;
        }
        ui_reset_scene(stack->ui);
        // The tuner stays open from level to level, but not behind the title.
        close_for_new_run(stack, request.then_open == SCREEN_TITLE ? 1 : depth_under_menus(stack));
        break;
    case REQUEST_SHOW:
        close_for_new_run(stack, 1);
        ui_reset_scene(stack->ui);
        break;
    case REQUEST_QUIT:
    case REQUEST_QUIT_NOW:
        stack->quitting |=
            request.kind == REQUEST_QUIT_NOW || tuning_files_unsaved(&game->tunings) < 0;
        request.then_open = stack->quitting ? SCREEN_NONE : SCREEN_UNSAVED;
        break;
    default:
        break;
    }
    if (request.then_open) {
        open_screen(stack, request.then_open);
    }
}

void screens_handle(ScreenStack *stack, Action action)
{
    Request request = PASS;
    for (int i = stack->depth - 1; request.kind == REQUEST_PASS; i--) {
        const Screen *screen = SCREENS[stack->ids[i]];
        request = screen->handle ? screen->handle(stack->ui, action) : PASS;
        if (request.kind == REQUEST_PASS && screen->build) {
            request = menu_handle(stack->ui, screen, action);
        }
    }
    screens_obey(stack, request);
}

void screens_tick(const ScreenStack *stack)
{
    int i = stack->depth - 1;
    while (!SCREENS[stack->ids[i]]->tick) {
        i--;
    }
    SCREENS[stack->ids[i]]->tick(stack->ui);
}

void screens_draw(const ScreenStack *stack)
{
    const Screen *top = screens_top(stack);
    if (top->build) {
        menu_draw(stack->ui, top);
    } else {
        top->draw(stack->ui);
    }
}
