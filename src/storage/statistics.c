/* Times, trends, the player's level and the daily streak, each from a list of saved games. */
#include "storage/statistics.h"

#include <stdlib.h>
#include <string.h>

int statistics_row(int rating) {
    return rating == NO_RATING ? UNRATED_ROW : (int)level_of_rating(rating);
}

bool game_has_time(const GameFacts *facts) {
    return game_was_played_out(facts) && !facts->imported;
}

static int ascending(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

/* Sorts pointers into one list. Games that were finished in the same second keep their order. */
static int latest_finish_first(const void *a, const void *b) {
    const SavedGame *first = *(const SavedGame *const *)a;
    const SavedGame *second = *(const SavedGame *const *)b;
    int order = ascending(&second->header.facts.finished_at, &first->header.facts.finished_at);
    return order != 0 ? order : (first > second) - (first < second);
}

static bool is_finished(const SavedGame *game) {
    return game->status == SAVE_OK && game->header.facts.finish != NOT_FINISHED;
}

/* `times_ms` has room for a time for each game. */
static Times times_of(const SavedGames *saved, int row, bool helped, int64_t *times_ms) {
    Times times = {0};
    for (int i = 0; i < saved->count; i++) {
        const GameFacts *facts = &saved->games[i].header.facts;
        if (is_finished(&saved->games[i]) && (facts->finish != FINISHED_UNAIDED) == helped &&
            statistics_row(facts->rating) == row) {
            times.finished++;
            if (game_has_time(facts)) {
                times_ms[times.timed++] = facts->finish_ms;
            }
        }
    }
    if (times.timed > 0) {
        qsort(times_ms, (size_t)times.timed, sizeof *times_ms, ascending);
        times.best_ms = times_ms[0];
        times.median_ms = (times_ms[(times.timed - 1) / 2] + times_ms[times.timed / 2]) / 2;
    }
    return times;
}

/* The games come latest first, so each time goes in front of those that are there. */
static void add_to_trend(Trend *trend, const GameFacts *facts) {
    if (facts->finish == FINISHED_UNAIDED && game_has_time(facts) && trend->count < TREND_GAMES) {
        memmove(trend->times_ms + 1, trend->times_ms, (size_t)trend->count * sizeof(int64_t));
        trend->times_ms[0] = facts->finish_ms;
        trend->count++;
    }
}

static void add_recent_games_and_trends(Statistics *statistics, const SavedGames *saved) {
    const SavedGame **finished = calloc((size_t)saved->count + 1, sizeof(const SavedGame *));
    if (finished == NULL) {
        return;
    }
    int count = 0;
    for (int i = 0; i < saved->count; i++) {
        if (is_finished(&saved->games[i])) {
            finished[count++] = &saved->games[i];
        }
    }
    qsort((void *)finished, (size_t)count, sizeof(const SavedGame *), latest_finish_first);
    for (int i = 0; i < count; i++) {
        const GameFacts *facts = &finished[i]->header.facts;
        if (i < RECENT_GAMES) {
            statistics->recent[statistics->recent_count++] = (RecentGame){finished[i]->id, *facts};
        }
        add_to_trend(&statistics->trends[statistics_row(facts->rating)], facts);
    }
    free((void *)finished);
}

Statistics statistics_of(const SavedGames *saved) {
    Statistics statistics = {0};
    int64_t *times_ms = calloc((size_t)saved->count + 1, sizeof *times_ms);
    for (int row = 0; row < STATISTICS_ROWS && times_ms != NULL; row++) {
        statistics.unaided[row] = times_of(saved, row, false, times_ms);
        statistics.helped[row] = times_of(saved, row, true, times_ms);
    }
    free(times_ms);
    add_recent_games_and_trends(&statistics, saved);
    return statistics;
}

/* A generated puzzle has no title, or one that names its seed or its day. Built-in and practice
 * puzzles have other titles, and are chosen by name. */
static bool was_chosen_by_level(const GameFacts *facts) {
    return !facts->imported && (facts->title[0] == '\0' || facts->daily != NOT_DAILY ||
                                text_starts_with(facts->title, "Seed "));
}

Level player_level(const SavedGames *saved) {
    const GameFacts *given_up = NULL; /* the latest that was ended by pressing solve */
    for (int i = 0; i < saved->count; i++) {
        const GameFacts *facts = &saved->games[i].header.facts;
        if (saved->games[i].status != SAVE_OK || facts->rating == NO_RATING) {
            continue;
        }
        if (was_chosen_by_level(facts) || game_was_played_out(facts)) {
            return level_of_rating(facts->rating);
        }
        if (given_up == NULL && facts->finish == FINISHED_BY_SOLVE) {
            given_up = facts;
        }
    }
    return given_up != NULL ? level_of_rating(given_up->rating) : LEVEL_EASY;
}

DailyResult daily_result(const SavedGames *saved, Day day) {
    DailyResult result = {0};
    for (int i = 0; i < saved->count && day != NOT_DAILY; i++) {
        const GameFacts *facts = &saved->games[i].header.facts;
        if (saved->games[i].status == SAVE_OK && facts->daily == day) {
            unsigned level = 1U << level_of_rating(facts->rating);
            result.started |= level;
            result.finished |= game_was_played_out(facts) ? level : 0;
        }
    }
    return result;
}

int daily_streak(const SavedGames *saved, Day today) {
    Day last = daily_result(saved, today).finished != 0 ? today : today - 1;
    int streak = 0;
    while (daily_result(saved, last - streak).finished != 0) {
        streak++;
    }
    return streak;
}
