#include "game_server.h"

#include "answer_writer.h"
#include "request_reader.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    BlackBox *box;
    GameCopy *copy;
    FILE *answers;
    double *values;
    Location where; // of the request
} GameServer;

// A line that is too long is given as far as it goes, and is then no request.
static bool read_line(LineBuffer *input, BufferedLine *line)
{
    char piece[4096];
    while (!line_buffer_next(input, line)) {
        *line = line_buffer_rest(input);
        if (line->length > (size_t)MOST_LINE_MIB << 20 || !fgets(piece, sizeof piece, stdin)) {
            line_buffer_drop(input, line->length);
            return line->length > 0;
        }
        line_buffer_add(input, piece, strlen(piece));
    }
    return true;
}

static bool answer(GameServer *server, BufferedLine line, Problems *problems)
{
    BlackBox *box = server->box;
    GameRequest request;
    TickReport report;
    Fault fault;
    server->where.line += server->where.line < INT32_MAX;
    if (!request_read(line, &box->info, server->values, &request, &fault)) {
        return problems_add(problems, server->where, "%s", fault.text);
    }
    if (server->where.line == 1 && request.action != DO_RESET) {
        return problems_add(problems, server->where, "the first request must be a reset");
    }
    if (!box->exchange(server->copy, &request, 1, &report, problems)) {
        return false;
    }
    answer_write_report(server->answers, &box->info, &report);
    return true;
}

bool game_serve(BlackBox *box, Problems *problems)
{
    GameServer server = {box, .answers = system_take_stdout(), .where = {"standard input"}};
    if (!server.answers) {
        return problems_add_errno(problems, "standard output", "write");
    }
    server.copy = box->open(box, problems);
    server.values = game_info_values(&box->info);
    bool good = server.copy != NULL;
    if (good) {
        answer_write_first(server.answers, &box->info);
        LineBuffer input = {0};
        for (BufferedLine line; good && !ferror(server.answers) && read_line(&input, &line);) {
            good = answer(&server, line, problems);
        }
        line_buffer_free(&input);
        box->close(server.copy);
    }
    if (!good) {
        answer_write_error(server.answers, problems_first_error(problems));
    }
    system_give_back_stdout(server.answers);
    free(server.values);
    return good;
}
