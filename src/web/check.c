// The two ends of the tuner's check: the page's, and the worker's.
#include "web.h"

static Checker *worker;

bool web_wants_check(void)
{
    return screens_top_id(&web_app.screens) == SCREEN_TUNER;
}

Letter *web_send_question(void)
{
    return checker_send_question(web_app.ui.game.checker);
}

void web_receive_answer(const Letter *letter)
{
    checker_receive_answer(web_app.ui.game.checker, letter);
}

void web_open_worker(void)
{
    static Names pack;
    pack = game_judged_levels(&WEB_FOLDERS);
    worker = checker_new(&WEB_FOLDERS, &pack);
}

void web_receive_question(const Letter *letter)
{
    checker_receive_question(worker, letter);
}

bool web_work(double seconds)
{
    return checker_work(worker, seconds);
}

Letter *web_send_answer(void)
{
    return checker_send_answer(worker);
}
