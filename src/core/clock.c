#include "core/clock.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

int64_t monotonic_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static struct tm calendar_of(Day day) {
    time_t seconds = (time_t)day * SECONDS_A_DAY;
    struct tm calendar = {0};
    gmtime_r(&seconds, &calendar);
    return calendar;
}

Day day_of(int year, int month, int day) {
    struct tm calendar = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day};
    return (Day)(timegm(&calendar) / SECONDS_A_DAY);
}

Day day_today(void) {
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    return day_of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

Date date_of(Day day) {
    struct tm calendar = calendar_of(day);
    return (Date){calendar.tm_year + 1900, calendar.tm_mon + 1, calendar.tm_mday,
                  (calendar.tm_wday + 6) % 7};
}

DayText day_to_text(Day day) {
    struct tm calendar = calendar_of(day);
    DayText text = {""};
    strftime(text.text, sizeof text.text, "%Y-%m-%d", &calendar);
    return text;
}

bool day_from_text(Day *day, const char *text) {
    if (strlen(text) != strlen("2026-03-09") || text[strspn(text, "0123456789-")] != '\0') {
        return false;
    }
    *day = day_of((int)(strtol(text, NULL, 10) % 10000), (int)strtol(text + 5, NULL, 10) % 100,
                  (int)strtol(text + 8, NULL, 10));
    return strcmp(day_to_text(*day).text, text) == 0;
}
