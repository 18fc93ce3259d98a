#include "course.h"

#include "heap.h"

extern const Lesson CONSTANT_FALL_LESSON, ACCELERATION_LESSON, JUMP_LESSON, HOP_LESSON,
    THRUST_LESSON, INTEGRATORS_LESSON, BALL_LESSON, VARIABLE_JUMP_LESSON, COYOTE_TIME_LESSON,
    JUMP_BUFFER_LESSON;

const Lesson *const COURSE[] = {&CONSTANT_FALL_LESSON, &ACCELERATION_LESSON,  &JUMP_LESSON,
                                &HOP_LESSON,           &THRUST_LESSON,        &INTEGRATORS_LESSON,
                                &BALL_LESSON,          &VARIABLE_JUMP_LESSON, &COYOTE_TIME_LESSON,
                                &JUMP_BUFFER_LESSON};

const int COURSE_LENGTH = COUNT_OF(COURSE);

int course_find(const LevelFile *file)
{
    for (int i = 0; file->shipped && i < COURSE_LENGTH; i++) {
        if (text_same(file->name, COURSE[i]->level)) {
            return i;
        }
    }
    return -1;
}

void course_sort(Names *levels)
{
    int sorted = 0;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        int found = names_find(levels, COURSE[i]->level);
        if (found >= 0) {
            char *name = levels->items[found];
            levels->items[found] = levels->items[sorted];
            levels->items[sorted++] = name;
        }
    }
}

bool course_is_done(const Progress *progress, const Lesson *lesson)
{
    return progress_find(progress, lesson->level) != NULL;
}

void course_mark_done(Saves *saves, const Lesson *lesson, Toast *toast)
{
    Problems problems = {0};
    progress_finish(&saves->progress, lesson->level, 0, NULL);
    bool saved = progress_save(&saves->progress, &saves->progress_file, &problems);
    toast_problems(toast, saved ? "" : "Progress could not be saved, but play can go on.",
                   &problems);
}
