// Outcomes as GitHub Actions' workflow commands, which it shows as annotations on a pull request.
#pragma once

#include "outcome.h"

void github_print_outcome(const char *title, const JobOutcome *outcome);

// One of the messages of a Problems. `level_path` may be NULL.
void github_print_message(const char *message, const char *level_path);
