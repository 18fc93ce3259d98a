// What each of the tuner's widgets and shortcuts does.
#pragma once

#include "tuner.h"

Request tuner_handle(Ui *ui, Action action);
