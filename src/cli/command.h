// A command of the program, and what it is given when it runs.
#pragma once

#include "level_file.h"
#include "tuning_source.h"

typedef enum {
    EXIT_OK = 0,
    EXIT_CHECK_FAILED = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_INTERRUPTED = 130
} ExitStatus;

typedef struct OutputKind OutputKind; // see outputs.h

typedef struct {
    const char *name;
    const char *value; // what it takes, such as FILE; NULL for a switch
    const char *help;
    const OutputKind *writes; // if its value is a file to write; else NULL
} Option;

typedef struct {
    const char *name, *value;
} GivenOption;

typedef struct {
    Names operands;
    int operands_after_dashes; // of those, how many followed "--"
    GivenOption *options;      // in the order given
    int option_count;
    TuningRequest request;
    Folders folders;
    Problems problems; // printed when the command ends, if not before
} Invocation;

typedef struct {
    const char *name;
    const char *operands; // for the usage line
    int least_operands, most_operands;
    const char *summary, *example;
    const Option *options; // ended by one with no name; or NULL
    ExitStatus (*run)(Invocation *invocation);
} Command;

extern const Command GAME_COMMAND, PLAY_COMMAND, SIMULATE_COMMAND, MEASURE_COMMAND, CHECK_COMMAND,
    REPLAY_COMMAND, RENDER_COMMAND, INSPECT_COMMAND, CONFIG_COMMAND, EXPORT_COMMAND, LIST_COMMAND;

// The last value given for an option, "" for a switch, or NULL.
const char *invocation_option(const Invocation *invocation, const char *name);

// These leave the number alone if the option was not given.
bool invocation_count(Invocation *invocation, const char *name, int64_t least, int64_t most,
                      int64_t *count);
bool invocation_amount(Invocation *invocation, const char *name, double least, double *amount);

// The first operand, or "" for the flat stage.
const char *invocation_level(const Invocation *invocation);

// Loads a level with any --legend. Call level_file_free either way.
bool invocation_load(Invocation *invocation, LevelFile *file, const char *level);

// Prints the problems so far to standard error, and forgets them.
void invocation_report(Invocation *invocation);

// A level with the tuning that it is to be played under.
typedef struct {
    LevelFile file;
    Tuning tuning;
    char *tuning_path;
} Setup;

// Call setup_free whether or not this succeeds.
bool setup_load(Setup *setup, const char *level, Invocation *invocation);
void setup_free(Setup *setup);
