#include "findings.h"

#include <stdio.h>
#include <string.h>

#define SEARCH_SECONDS_A_FRAME 0.005 // where the search has no thread of its own

// Beside the plain controls, a fix by a key is shown only if the best fix is by a key.
static void take_fixes(Findings *findings, const CheckResults *results, TunerPage page)
{
    bool plain_only = page == PAGE_BASICS && !knob_key(results->fixes[0].knob);
    findings->fix_count = 0;
    for (int i = 0; i < results->fix_count; i++) {
        if (!plain_only || !knob_key(results->fixes[i].knob)) {
            findings->fixes[findings->fix_count++] = results->fixes[i];
        }
    }
}

void findings_update(Ui *ui, const KnobsInSight *sight)
{
    LiveChecker *checker = ui->game.checker;
    live_checker_ask(checker, &ui->game.file, game_tuning(&ui->game), sight);
    if (!ui->in_browser) {
        live_checker_work(checker, SEARCH_SECONDS_A_FRAME);
    }

    Findings *findings = &ui->tuner->findings;
    const CheckResults *results = live_checker_hold(checker);
    memcpy(findings->verdicts, results->verdicts, sizeof findings->verdicts);
    findings->others = results->pack;
    findings->verdict_count = results->verdict_count;
    findings->cause = results->cause;
    take_fixes(findings, results, ui->tuner->page);
    findings->fixes_done = results->fixes_done;
    live_checker_release(checker);
}

LevelVerdict mark_verdict(const Ui *ui, int mark)
{
    return ui->tuner->findings.verdicts[mark];
}

bool mark_is_broken(const Ui *ui, int mark)
{
    return mark_verdict(ui, mark) == LEVEL_BROKEN || mark_verdict(ui, mark) == LEVEL_UNSURE;
}

const char *mark_level(const Ui *ui, int mark)
{
    return mark == 0 ? ui->game.file.name : ui->tuner->findings.others->items[mark - 1];
}

bool mark_is_room(const Ui *ui, int mark)
{
    return names_find(&ui->game.rooms, mark_level(ui, mark)) >= 0;
}

bool mark_is_this_level(const Ui *ui, int mark)
{
    return ui->game.file.shipped && text_same(mark_level(ui, mark), ui->game.file.name);
}

int mark_level_number(const Ui *ui, int mark)
{
    return 1 + names_find(&ui->game.campaign, mark_level(ui, mark));
}

Word mark_title(const Ui *ui, int mark)
{
    const char *name = mark_level(ui, mark);
    const char *title = *ui->game.file.title ? ui->game.file.title : "The flat stage";
    for (int i = 0; mark > 0 && i < ui->levels.count; i++) {
        title = text_same(ui->levels.levels[i].name, name) ? ui->levels.levels[i].title : title;
    }
    char text[160];
    if (mark_is_room(ui, mark)) {
        snprintf(text, sizeof text, "%.3s %s", path_file_name(name), title);
    } else if (mark_level_number(ui, mark) > 0) {
        snprintf(text, sizeof text, "%d. %s", mark_level_number(ui, mark), title);
    } else {
        snprintf(text, sizeof text, "%s", title);
    }
    return text_excerpt(text);
}

int marks_next_broken(const Ui *ui)
{
    int count = ui->tuner->findings.verdict_count - 1;
    int here = 0;
    for (int mark = 1; mark <= count; mark++) {
        here = mark_is_this_level(ui, mark) ? mark : here;
    }
    for (int step = 0; step < count; step++) {
        int mark = 1 + (here + step) % count;
        if (mark_is_broken(ui, mark)) {
            return mark;
        }
    }
    return 0;
}
