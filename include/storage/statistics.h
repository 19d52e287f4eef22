/* Statistics are worked out from the saved games, so there is no second record to lose. */
#ifndef DFSUDOKU_STORAGE_STATISTICS_H
#define DFSUDOKU_STORAGE_STATISTICS_H

#include "logic/rating.h"
#include "storage/store.h"

/* After the levels comes a row for puzzles that have no rating. */
enum { UNRATED_ROW = LEVEL_COUNT, STATISTICS_ROWS };

typedef struct {
    int finished;
    int timed; /* those of them for which game_has_time holds */
    int64_t best_ms;
    int64_t median_ms;
} Times;

enum { TREND_GAMES = 20, RECENT_GAMES = 50 };

/* The latest unaided times at one level, the oldest first. */
typedef struct {
    int64_t times_ms[TREND_GAMES];
    int count;
} Trend;

typedef struct {
    GameId id;
    GameFacts facts;
} RecentGame;

typedef struct {
    Times unaided[STATISTICS_ROWS];
    Times helped[STATISTICS_ROWS];
    Trend trends[STATISTICS_ROWS];
    RecentGame recent[RECENT_GAMES]; /* the games finished last, the latest first */
    int recent_count;
} Statistics;

int statistics_row(int rating);
Statistics statistics_of(const SavedGames *saved);

/* An imported puzzle sets no time, and nor does a game that was ended by pressing solve. */
bool game_has_time(const GameFacts *facts);

/* The level of the latest puzzle that the player asked for by level or solved; easy at first. */
Level player_level(const SavedGames *saved);

/* Sets of levels, with bit 0 for easy. */
typedef struct {
    unsigned finished; /* by the player, with or without hints */
    unsigned started;
} DailyResult;

DailyResult daily_result(const SavedGames *saved, Day day);

/* Days in a row with a finished puzzle, up to today or, if today's is still to do, yesterday. */
int daily_streak(const SavedGames *saved, Day today);

#endif
