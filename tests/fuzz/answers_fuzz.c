// All that a game prints, in pieces of any size. What is accepted must be within the limits, and
// each request that is written for such a game must read back the same.
#include "fuzz.h"

#include "protocol/answer_reader.h"
#include "protocol/game_output.h"
#include "protocol/request_reader.h"
#include "protocol/request_writer.h"

#include <string.h>

static void check_requests(const GameInfo *info, BufferedLine anything)
{
    double *values = game_info_values(info);
    double *read_values = game_info_values(info);
    for (int i = 0; i < info->key_count; i++) {
        values[i] = values[i] / 3 + 1;
    }
    const GameRequest requests[] = {{DO_RESET, .values = values},
                                    {DO_STEP, (Input)((1U << info->buttons.count) - 1)}};
    RequestWriter writer = request_writer_new(info);
    LineBuffer lines = {0};
    GameRequest again;
    Fault fault;
    for (int i = 0; i < 2; i++) {
        BufferedLine line;
        request_write(&writer, &requests[i], &lines);
        fuzz_require(line_buffer_next(&lines, &line) &&
                         request_read(line, info, read_values, &again, &fault) &&
                         again.action == requests[i].action && again.buttons == requests[i].buttons,
                     "a request reads back the same");
    }
    for (int i = 0; i < info->key_count; i++) {
        fuzz_require(values[i] == read_values[i], "a key reads back the same");
    }
    request_read(anything, info, read_values, &again, &fault);
    line_buffer_free(&lines);
    request_writer_free(&writer);
    free(values);
    free(read_values);
}

static void check_report(BufferedLine json, const GameInfo *info, const HashSet *coins)
{
    TickReport report;
    Fault fault = {""};
    if (answer_read_report(json, coins, &report, &fault) != ANSWER_READ) {
        fuzz_require(*fault.text, "a refusal has a reason");
        return;
    }
    fuzz_require(isfinite(report.feet.x + report.feet.y) && report.state <= STATE_WON,
                 "a report is of a place and a state");
    for (int i = info->coin_count; i < info->coin_count + 64 && i < MOST_GAME_COINS; i++) {
        fuzz_require(!bits_have(report.got.words, i), "only the game's coins are taken");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    GameOutput output = {0};
    GameInfo info = {0};
    HashSet coins = {0};
    bool has_started = false;
    for (size_t at = 0, piece = 0; at < size; at += piece) {
        piece = bytes[at] < size - at ? 1U + bytes[at] : size - at;
        const char *text = (const char *)bytes + at;
        game_output_add(&output, &(ChildOutput){{text, text}, {piece, piece / 2}});
        for (BufferedLine json; game_output_next_answer(&output, &json);) {
            if (has_started) {
                check_report(json, &info, &coins);
                check_requests(&info, json);
                continue;
            }
            game_info_free(&info);
            has_started = answer_read_first(json, &info, &(Fault){0}) == ANSWER_READ;
            coins = has_started ? coin_index_new(&info) : coins;
        }
    }
    Names lines = game_output_last_lines(&output);
    fuzz_require(lines.count <= LAST_LINES, "only the last lines are kept");
    names_free(&lines);
    coin_index_free(&coins);
    game_info_free(&info);
    game_output_free(&output);
    return 0;
}
