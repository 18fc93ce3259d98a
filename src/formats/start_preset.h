// The preset that the game starts with, which is the tuning that was saved last if that was a
// preset. Its name is the one line of start-preset.txt in the user's folder.
#pragma once

#include "folders.h"

// For the caller to free. NULL if there is none, or if the preset has been deleted.
char *start_preset_load(const Folders *folders, Problems *problems);

// NULL goes back to starting with tuning.ini.
bool start_preset_save(const char *name, const Folders *folders, Problems *problems);
