// The lessons in teaching order, and which of them the player has done. Each is a file in course/.
#pragma once

#include "files/saves.h"
#include "lesson.h"

extern const Lesson *const COURSE[];
extern const int COURSE_LENGTH;

// The index of the lesson that is taught on this level, or -1.
int course_find(const LevelFile *file);

// Brings the lessons among some levels to the front, in teaching order.
void course_sort(Names *levels);

bool course_is_done(const Progress *progress, const Lesson *lesson);

// A lesson is kept in progress.ini just as a finished level with no coins is.
void course_mark_done(Saves *saves, const Lesson *lesson, Toast *toast);
