// Prints the outcomes of `hangtime check` one by one, so that a run that is killed has shown them.
#pragma once

#include "outcome.h"

typedef struct {
    const CheckOptions *options;
    int name_width;
    int printed, beatable, broken, unchecked, failed_otherwise;
    int not_deterministic;
    int by_coins, with_every_coin, with_unchecked_exit; // games with no goal
    int with_losses, cut_short;                         // beside a baseline
    bool *fails_at;                                     // for each value of the sweep
    const char **marks; // the same: the row of the sweep's table that is being filled
    Names footnotes;    // what would break up the table
    Names assumed;      // what holds for the whole run, and so is said once
    SharedLegends legends;
    json_t *said; // a hash table of the messages so far, as each is printed only once
} Printer;

Printer printer_begin(const CheckOptions *options);

// In the order of the jobs. It takes over the outcome's `idle_lines`.
void printer_add(Printer *printer, JobOutcome *outcome);

// Ends the output properly even if jobs are missing, and frees the printer.
void printer_end(Printer *printer);
