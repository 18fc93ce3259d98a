// The two ends of the tuner's check: the page's, and the worker's.
#include "web.h"

static LiveChecker *worker;

bool web_wants_check(void)
{
    return screens_top_id(&web_app.screens) == SCREEN_TUNER;
}

Message *web_send_question(void)
{
    return live_checker_send_question(web_app.ui.game.checker);
}

void web_receive_answer(const Message *message)
{
    live_checker_receive_answer(web_app.ui.game.checker, message);
}

void web_open_worker(void)
{
    static Names pack;
    pack = game_judged_levels(&WEB_FOLDERS);
    worker = live_checker_new(&WEB_FOLDERS, &pack);
}

void web_receive_question(const Message *message)
{
    live_checker_receive_question(worker, message);
}

bool web_work(double seconds)
{
    return live_checker_work(worker, seconds);
}

Message *web_send_answer(void)
{
    return live_checker_send_answer(worker);
}
