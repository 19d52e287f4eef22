/* Time: a clock for measuring spans, and the days of the calendar. */
#ifndef DFSUDOKU_CORE_CLOCK_H
#define DFSUDOKU_CORE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* This clock never jumps, whatever happens to the date. */
int64_t monotonic_ns(void);

static inline int64_t monotonic_ms(void) {
    return monotonic_ns() / 1000000;
}

/* Days since 1970-01-01, so that the next day is `day + 1`. */
typedef int Day;

typedef struct {
    int year, month, day; /* 2026, 1 to 12, 1 to 31 */
    int weekday;          /* 0 for Monday */
} Date;

typedef struct {
    char text[16];
} DayText;

Day day_today(void); /* in the local time zone */
Date date_of(Day day);

/* Values out of range carry over: month 13 is January of the next year, and day 0 is the last of
 * the month before. */
Day day_of(int year, int month, int day);

DayText day_to_text(Day day); /* "2026-03-09" */

/* False unless the text is just such a date, and one that exists. */
bool day_from_text(Day *day, const char *text);

#endif
