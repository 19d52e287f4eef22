#include "game/labels.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "core/buffer.h"
#include "core/language.h"

PRINTF_LIKE(1) static Label label_of(const char *format, ...) {
    Label label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

Label clock_label(int64_t milliseconds) {
    int64_t hours = milliseconds / 1000 / 3600;
    int minutes = (int)(milliseconds / 1000 / 60 % 60);
    int seconds = (int)(milliseconds / 1000 % 60);
    return hours > 0 ? label_of("%" PRId64 ":%02d:%02d", hours, minutes, seconds)
                     : label_of("%02d:%02d", minutes, seconds);
}

Label rough_number_label(double value) {
    enum { MOST_ZEROS = 8 };
    int zeros = 0;
    while (value >= 99.5) {
        value /= 10;
        zeros++;
    }
    int digits = (int)(value + 0.5);
    if (zeros > MOST_ZEROS) {
        return label_of("%d.%de%d", digits / 10, digits % 10, zeros + 1);
    }
    uint64_t whole = (uint64_t)digits;
    for (; zeros > 0; zeros--) {
        whole *= 10;
    }
    return label_of("%s", number_with_commas(whole).text);
}

Label rough_time_label(double seconds) {
    const double minute = 60;
    const double hour = 60 * minute;
    const double day = 24 * hour;
    const double year = 365 * day;
    if (seconds < 2 * minute) {
        return label_of(_("%s s"), rough_number_label(seconds).text);
    }
    if (seconds < 2 * hour) {
        return label_of(_("%s minutes"), rough_number_label(seconds / minute).text);
    }
    if (seconds < 2 * day) {
        return label_of(_("%s hours"), rough_number_label(seconds / hour).text);
    }
    if (seconds < 2 * year) {
        return label_of(_("%s days"), rough_number_label(seconds / day).text);
    }
    return label_of(_("%s years"), rough_number_label(seconds / year).text);
}

Label rating_label(int rating) {
    if (rating == NO_RATING) {
        return (Label){"unrated"};
    }
    bool unfinished = rating == RATING_UNFINISHED;
    int tenths = unfinished ? LOWEST_UNFINISHED_RATING : rating;
    return label_of("%s %d.%d%s", level_name(level_of_rating(tenths)), tenths / 10, tenths % 10,
                    unfinished ? "+" : "");
}

Label difficulty_label(int rating, bool lower_bound) {
    if (rating == NO_RATING) {
        return label_of("%s", level_label(rating));
    }
    return label_of(lower_bound ? _("%s, at least %d.%d") : _("%s, rated %d.%d"),
                    level_label(rating), rating / 10, rating % 10);
}

const char *level_word(Level level) {
    static const char *const words[LEVEL_COUNT] = {N_("easy"), N_("medium"), N_("hard"),
                                                   N_("expert"), N_("extreme")};
    return _(words[level]);
}

const char *level_label(int rating) {
    return rating != NO_RATING ? level_word(level_of_rating(rating)) : _("unrated");
}

const char *level_title(Level level) {
    static const char *const titles[LEVEL_COUNT] = {N_("Easy"), N_("Medium"), N_("Hard"),
                                                    N_("Expert"), N_("Extreme")};
    return _(titles[level]);
}

Label date_label(int64_t nanoseconds) {
    time_t seconds = (time_t)(nanoseconds / 1000000000);
    struct tm local;
    Label label = {""};
    if (localtime_r(&seconds, &local) != NULL) {
        strftime(label.text, sizeof label.text, "%Y-%m-%d %H:%M", &local);
    }
    return label;
}

Label review_label(int mistakes, int waits) {
    SCOPED Buffer text = {0};
    buffer_sentence(&text,
                    mistakes == 0 ? _("No mistakes.") : P_("%d mistake.", "%d mistakes.", mistakes),
                    mistakes);
    if (waits > 0) {
        buffer_sentence(&text, P_("%d long wait.", "%d long waits.", waits), waits);
    }
    Label label;
    text_copy_printable(label.text, sizeof label.text, buffer_text(&text));
    return label;
}
