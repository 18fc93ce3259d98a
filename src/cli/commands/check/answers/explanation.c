// --explain: why a level cannot be beaten, and the values that fix it.
#include "answer.h"

#include "heap.h"

static Answered answered(const LevelReport *level)
{
    return level->has.explain;
}

// "0.14 px too high"; or with no figure, for NaN
static Word excess_text(double px, const char *too)
{
    if (isnan(px)) {
        return word_format("too %s", too);
    }
    return px >= 0.005 ? word_format("%.2f px too %s", px, too) : word_format("just too %s", too);
}

static Word shortfall_text(const Blocked *blocked)
{
    return excess_text(blocked->short_by, blocked->too_high ? "high" : "far");
}

static Word misfit_text(const Opening *opening)
{
    return excess_text(opening->short_by, misfit_name(opening->too));
}

// The caller frees it.
static char *blocked_text(const LevelReport *level, const Blocked *blocked)
{
    static const char *const NAMES[] = {
        [TO_PLACE] = "ledge",   [TO_GOAL] = "goal",     [TO_PLATFORM] = "moving platform",
        [TO_SPRING] = "spring", [TO_LADDER] = "ladder", [TO_ZONE] = "gravity zone",
        [TO_COIN] = "coin"};
    const char *name = NAMES[blocked->what];
    Word from = tile_text(level->blocked_from.tile);
    Word to = tile_text(level->blocked_to.tile);
    Word by = shortfall_text(blocked);
    if (!blocked->known) {
        return text_format(
            "The best try from %s for the %s at %s ends %.2f px below it and %.2f px to its side.",
            from.text, name, to.text, blocked->short_by, blocked->beside);
    }
    if (blocked->up_chimney) {
        return text_format("The %s at %s is %s for the best climb up the chimney from %s.", name,
                           to.text, by.text, from.text);
    }
    if (blocked->what != TO_PLACE) {
        return text_format("The %s at %s is %s from %s.", name, to.text, by.text, from.text);
    }
    return text_format("The %s from %s to %s is %s.", blocked->too_high ? "ledge" : "jump",
                       from.text, to.text, by.text);
}

static void describe_blocked(SentenceWriter *writer, const Blocked *blocked)
{
    const LevelReport *level = writer->level;
    char *text = blocked_text(level, blocked);
    if (level->game) {
        text_append(&text, " In pixels, that is from %s to %s.",
                    px_text(level->blocked_from.px).text, px_text(level->blocked_to.px).text);
    }
    sentence_add(writer, SENTENCE_CAUSE, &blocked->to, text);
}

static void describe_opening(SentenceWriter *writer, const Opening *opening)
{
    sentence_add(writer, SENTENCE_CAUSE, &opening->at,
                 text_format("The opening at %s is %s for the %g x %g px player.",
                             tile_text(report_tile_of_opening(writer->level->report)).text,
                             misfit_text(opening).text, opening->size.x, opening->size.y));
}

static void describe_shut(SentenceWriter *writer, const Cause *cause)
{
    const Report *report = writer->level->report;
    const Shut *shut = &cause->shut;
    Word goal = report->level->needs_all_coins
                    ? word_format("coin at %s", tile_text(report_tile_at(report, shut->goal)).text)
                    : (Word){"goal"};
    sentence_add(writer, SENTENCE_CAUSE, &shut->goal,
                 text_format("The way is shut: no opening%s joins the start to the %s.",
                             cause->opening.known ? " that the player fits" : "", goal.text));
    if (cause->opening.known) {
        describe_opening(writer, &cause->opening);
    }
    if (shut->by_top_wall) {
        sentence_add(writer, SENTENCE_CAUSE, &shut->top_wall,
                     text_format("The wall at %s reaches the top of the map, so it goes on upward "
                                 "and cannot be jumped over.",
                                 tile_text(report_tile_at(report, shut->top_wall)).text));
    }
}

static void describe_locked_goal(SentenceWriter *writer)
{
    const LevelReport *level = writer->level;
    const GameInfo *info = level->game->info;
    char *text =
        text_format("The player gets to the goal at %s, but the game does not count that as "
                    "a win. It may be locked.",
                    tile_text(game_info_tile_at(info, info->goal_point)).text);
    int unreached = level_report_count_coins(level, COIN_UNREACHED);
    for (int i = 0, said = 0; i < level->coin_count && said < MOST_LISTED; i++) {
        if (level->coins[i].reach == COIN_UNREACHED) {
            text_append(&text, "%s%s",
                        said++ > 0      ? "; "
                        : unreached > 1 ? " No route reached the coins at "
                                        : " No route reached the coin at ",
                        tile_text(level->coins[i].tile).text);
        }
    }
    text_append(&text, "%s%s", unreached > MOST_LISTED ? "; and more" : "",
                unreached > 0 ? "." : "");
    sentence_add(writer, SENTENCE_CAUSE, NULL, text);
}

// What another game's search has met, besides a jump. False if there is nothing to tell.
static bool describe_signs(SentenceWriter *writer)
{
    const GameReport *game = writer->level->game;
    if (game->never_stands) {
        sentence_say(
            writer, SENTENCE_CAUSE,
            "The game never reported the state `ground`, so its jumps cannot be told apart.");
    }
    if (game->goal_is_locked) {
        describe_locked_goal(writer);
    } else if (game->goal_is_walled && writer->level->fix_count == 0) {
        sentence_say(writer, SENTENCE_CAUSE,
                     "By the level's shapes, no opening joins the start to the goal. If a door is "
                     "in the way, no route opened it.");
        return true;
    }
    return game->never_stands || game->goal_is_locked;
}

// Where a saved route now fails is cause enough.
static void describe_lack_of_cause(SentenceWriter *writer, bool has_signs)
{
    const LevelReport *level = writer->level;
    if (has_signs || (level->game && level->game->failure.known)) {
        return;
    }
    char *text = heap_string("No single cause could be shown.");
    if (level->game) {
        text_append(&text, " The search came closest at %s px.", px_text(level->closest.px).text);
    }
    sentence_add(writer, SENTENCE_CAUSE, NULL, text);
}

static void describe_cause(SentenceWriter *writer, const Cause *cause, bool whole)
{
    bool has_signs = writer->level->game && describe_signs(writer);
    if (cause->shut.proved) {
        describe_shut(writer, cause);
    } else if (cause->opening.known) {
        describe_opening(writer, &cause->opening);
    } else if (!cause->blocked.known && whole) {
        describe_lack_of_cause(writer, has_signs);
    }
    if (blocked_has_try(&cause->blocked)) {
        describe_blocked(writer, &cause->blocked);
    }
    if (cause->blocked.still_gains) {
        sentence_say(writer, SENTENCE_CAUSE,
                     "That climb still gains a little with each kick, so more kicks, exactly "
                     "timed, may get up.");
    }
}

// "jump_speed 251 (now 250, in player.gd:5)"
static void add_fix(char **text, const LevelReport *level, const ReportedFix *fix)
{
    text_append(text, "%s %s", fix->name, fix->text.text);
    if (!fix->key) {
        return;
    }
    double today = level->game->question->values[fix->key - level->game->info->keys];
    text_append(text, " (now %s", text_from_number(today).text);
    if (fix->key->file) {
        text_append(text, ", in %s%s", fix->key->file,
                    fix->key->line > 0 ? word_format(":%d", fix->key->line).text : "");
    }
    text_append(text, ")");
}

// With a route, or no goal, another game's explanation is of a coin.
static bool is_about_coin(const LevelReport *level)
{
    return level->game && !level_report_is_broken(level);
}

static void describe_fixes(SentenceWriter *writer, const char *slack)
{
    const LevelReport *level = writer->level;
    char *text = is_about_coin(level)
                     ? heap_string("The coin can be reached with")
                     : text_format("It %s%s with", *slack ? "would have" : "works", slack);
    const GameKey *written = NULL;
    for (int i = 0; i < level->fix_count; i++) {
        const ReportedFix *fix = &level->fixes[i];
        text_append(&text, i > 0 ? ", or " : " ");
        add_fix(&text, level, fix);
        written = !written && fix->key && fix->key->file ? fix->key : written;
    }
    text_append(&text, ".");
    Sentence *sentence = sentence_add(writer, SENTENCE_CAUSE, NULL, text);
    if (written) {
        sentence->file = heap_string(written->file);
        sentence->line = written->line;
    }
}

static void describe_lack_of_fixes(SentenceWriter *writer, const char *slack)
{
    const LevelReport *level = writer->level;
    const Cause *cause = &level->cause;
    if (level->game && level->game->info->key_count == 0) {
        sentence_say(writer, SENTENCE_CAUSE, "The game lists no keys, so no fix could be tried.");
    } else if (level->game && level->game->keys_are_idle) {
        sentence_say(writer, SENTENCE_CAUSE,
                     "No key changes how the player moves, so no fix could be tried. Does a reset "
                     "heed its `set`?");
    } else if (is_about_coin(level)) {
        sentence_say(writer, SENTENCE_CAUSE, "No change to one key was found to reach the coin.");
    } else if (!cause->shut.proved || cause->opening.known) {
        sentence_add(writer, SENTENCE_CAUSE, NULL,
                     text_format("No change to %s was found to give a route%s%s.",
                                 level->game          ? "one key"
                                 : cause->shut.proved ? "the player's size alone"
                                                      : "one key, up to threefold,",
                                 *slack ? " with" : "", slack));
    }
}

static void describe_explanation(SentenceWriter *writer)
{
    const LevelReport *level = writer->level;
    bool whole = level->has.explain == ANSWER_WHOLE;
    double least_ms = level->game ? 0 : level->slack.least_ms; // its fixes promise only a route
    Word slack = least_ms > 0 ? word_format(" %g ms of slack", least_ms) : (Word){""};
    if (level_report_is_broken(level) || (level->game && level->cause.blocked.known)) {
        describe_cause(writer, &level->cause, whole);
    }
    if (level->fix_count > 0) {
        describe_fixes(writer, slack.text);
    } else if (whole) {
        describe_lack_of_fixes(writer, slack.text);
    }
    if (!whole) {
        sentence_say(writer, SENTENCE_WARNING,
                     "Time ran out, so there may be nearer fixes, or another cause.");
    } else if (level->has.verdict && level->verdict == VERDICT_OUT_OF_BUDGET &&
               !level->cause.shut.proved) {
        sentence_say(writer, SENTENCE_WARNING,
                     "A limit cut the search short, so it may work as it is.");
    }
}

static double to_thousandths(double px)
{
    return round(px * 1e3) / 1e3;
}

static json_t *blocked_json(const LevelReport *level)
{
    const Blocked *blocked = &level->cause.blocked;
    if (!blocked->known) {
        return json_null();
    }
    json_t *json =
        json_pack("{s:o, s:o, s:o, s:s}", "from_tile", json_tile(level->blocked_from.tile),
                  "to_tile", json_tile(level->blocked_to.tile), "short_by",
                  json_finite_or_null(to_thousandths(blocked->short_by)), "too",
                  blocked->too_high ? "high" : "far");
    if (level->game) {
        json_object_set_new(json, "from_px", json_point(level->blocked_from.px));
        json_object_set_new(json, "to_px", json_point(level->blocked_to.px));
    }
    if (blocked->still_gains) {
        json_object_set_new(json, "still_gains", json_true());
    }
    return json;
}

static json_t *opening_json(const Report *report)
{
    const Opening *opening = &report->cause.opening;
    if (!opening->known) {
        return json_null();
    }
    return json_pack("{s:o, s:f, s:s}", "tile", json_tile(report_tile_of_opening(report)),
                     "short_by", to_thousandths(opening->short_by), "too",
                     misfit_name(opening->too));
}

static json_t *fixes_json(const LevelReport *level)
{
    json_t *fixes = json_array();
    for (const ReportedFix *fix = level->fixes; fix < level->fixes + level->fix_count; fix++) {
        json_t *json = json_pack("{s:o, s:f}", "key", json_text(fix->name), "value", fix->value);
        if (fix->key && fix->key->file) {
            json_object_set_new(json, "file", json_text(fix->key->file));
            json_object_set_new(json, "line",
                                fix->key->line > 0 ? json_integer(fix->key->line) : json_null());
        }
        json_array_append_new(fixes, json);
    }
    return fixes;
}

// Whether the way is shut is not known of another game.
static void add_json(json_t *entry, const LevelReport *level)
{
    const Report *report = level->report;
    const Shut *shut = &level->cause.shut;
    json_object_set_new(entry, "shut", report ? json_boolean(shut->proved) : json_null());
    if (shut->by_top_wall) {
        json_object_set_new(entry, "top_wall", json_tile(report_tile_at(report, shut->top_wall)));
    }
    json_object_set_new(entry, "opening", report ? opening_json(report) : json_null());
    json_object_set_new(entry, "blocked", blocked_json(level));
    json_object_set_new(entry, "fixes", fixes_json(level));
}

static void draw_blocked(Picture *picture, const Blocked *blocked)
{
    Vec last = blocked->arc[blocked->arc_count - 1];
    picture_jump(picture, blocked->arc, blocked->arc_count, PICTURE_RED);
    svg_line(picture->out, last, blocked->to, PICTURE_RING " stroke-dasharray=\"2 3\"");
    svg_circle(picture->out, blocked->to, 2.5, "fill=\"" PICTURE_RED "\"");
    picture_label(picture, blocked->to, 0, PICTURE_RED,
                  blocked->known ? shortfall_text(blocked).text : "not reached");
}

static void draw_cause(Picture *picture)
{
    const Cause *cause = &picture->level->cause;
    if (blocked_has_try(&cause->blocked)) {
        draw_blocked(picture, &cause->blocked);
    }
    if (cause->opening.known) {
        Box box = opening_player_box(&cause->opening);
        svg_rect(picture->out, box, PICTURE_RING);
        picture_label(picture, box_centre(box), box_size(box).y / 2, PICTURE_RED,
                      misfit_text(&cause->opening).text);
    } else if (cause->shut.proved) {
        svg_circle(picture->out, cause->shut.goal, 14, PICTURE_RING);
        picture_label(picture, cause->shut.goal, 14, PICTURE_RED, "shut off");
    }
    if (cause->shut.by_top_wall) {
        picture_label(picture, cause->shut.top_wall, 0, PICTURE_RED, "goes on upward");
    }
}

const Answer EXPLANATION_ANSWER = {.name = "explain",
                                   .answered = answered,
                                   .describe = describe_explanation,
                                   .add_json = add_json,
                                   .draw = draw_cause};
