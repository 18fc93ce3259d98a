// The lines of a draft so far, what they mean, and how they play.
#include "state.h"

#include "heap.h"

#include <stdlib.h>

static void find_roles(LegendDraft *draft)
{
    for (int i = 0; i < draft->piece_count; i++) {
        PieceMeaning meaning = piece_meaning(&draft->pieces[i], &draft->legend, 0);
        draft->roles[i] = meaning.role;
        draft->taken[i] = meaning.line != NULL;
    }
}

int draft_count(const LegendDraft *draft, Role role)
{
    int count = 0;
    for (int i = 0; i < draft->piece_count; i++) {
        count += draft->roles[i] == role ? draft->pieces[i].count : 0;
    }
    return count;
}

static bool append_line(LegendDraft *draft, Role role, const char *selectors)
{
    Problems ignored = {0};
    bool is_end = role == ROLE_SPAWN || role == ROLE_GOAL; // there is always room for those
    bool added = draft->legend.line_count < MOST_DRAFT_LINES - (is_end ? 0 : 2) &&
                 legend_add(&draft->legend, role, selectors, (Location){0}, &ignored);
    problems_free(&ignored);
    return added;
}

void draft_add_before_ground(LegendDraft *draft, Role role, const char *selectors)
{
    if (!append_line(draft, role, selectors)) {
        return;
    }
    LegendLine *lines = draft->legend.lines;
    for (int i = draft->legend.line_count - 1; i > 0 && lines[i - 1].role == ROLE_SOLID; i--) {
        LegendLine ground = lines[i - 1];
        lines[i - 1] = lines[i];
        lines[i] = ground;
    }
    find_roles(draft);
}

bool draft_add(LegendDraft *draft, Role role, const char *selectors)
{
    if (!append_line(draft, role, selectors)) {
        return false;
    }
    const LegendLine *line = &draft->legend.lines[draft->legend.line_count - 1];
    bool changes = legend_line_is_position(line);
    // A ladder that acts already still needs its line, or the ground's might yet take it. A spawn's
    // line overrules the other spawns.
    bool at_risk = role == ROLE_SPAWN || (role_is_terrain(role) && !draft_count(draft, ROLE_SOLID));
    for (int i = 0; i < draft->piece_count && !changes; i++) {
        bool gains = role == ROLE_SOLID ? !draft->roles[i] : at_risk || draft->roles[i] != role;
        changes = !draft->taken[i] && gains && piece_matches(&draft->pieces[i], line);
    }
    if (changes) {
        find_roles(draft);
    } else {
        legend_drop_last(&draft->legend);
    }
    return changes;
}

void draft_drop(LegendDraft *draft, int line)
{
    legend_drop(&draft->legend, line);
    find_roles(draft);
}

void draft_drop_from(LegendDraft *draft, int first_line)
{
    while (draft->legend.line_count > first_line) {
        legend_drop_last(&draft->legend);
    }
    find_roles(draft);
}

Trial draft_try(LegendDraft *draft, TrialMoves moves)
{
    if (draft->trials_left == 0) {
        return (Trial){0};
    }
    draft->trials_left--;
    return trial_run(draft->map, &draft->legend, moves);
}
