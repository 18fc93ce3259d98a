// Hints that keep the step fast, however many small functions it is written in.
#pragma once

// Inlines all that a function calls, so that the step's many small functions cost nothing. Under a
// sanitizer that would only make the build slow.
#ifdef __SANITIZE_ADDRESS__
#define INLINE_ALL_CALLS
#else
#define INLINE_ALL_CALLS __attribute__((flatten))
#endif

// For what few ticks do. Left out of line, it does not crowd the path that every tick takes.
#define RARELY_CALLED __attribute__((noinline))

#define USUALLY(condition) __builtin_expect((condition), 1)
