/* Walks through the history once, with the detours in their places, and keeps a clock. */
#include "game/review.h"

#include <stdlib.h>
#include <string.h>

/* How many seconds between two moves make a long wait, if none, one or both of the moves write
 * notes. Writing notes is slow work, and no sign of being stuck. */
static const int SHORTEST_WAIT[] = {20, 60, 120};

/* On a hard puzzle most gaps are long, and marking them all would point to none. */
enum { MOST_WAITS = 5 };

typedef struct {
    const Game *game;
    Review review;
    int next_detour;

    /* About the player's last move or detour: */
    int last_second;
    bool was_noting;
    bool knows_the_time; /* the moves in a save of version 1 have no time */
} Reviewer;

static void add(Reviewer *reviewer, ReviewMoment moment) {
    Review *review = &reviewer->review;
    review->moments[review->count++] = moment;
    review->waits += moment.kind == MOMENT_WAIT;
    review->mistakes += moment.kind == MOMENT_MISTAKE || moment.kind == MOMENT_UNDONE_MISTAKE;
}

/* The last moment must be a wait. Of waits that are equally short, the latest is dropped. */
static void drop_shortest_wait(Review *review) {
    ReviewMoment *moments = review->moments;
    int shortest = review->count - 1;
    for (int i = shortest; i >= 0; i--) {
        if (moments[i].kind == MOMENT_WAIT && moments[i].seconds < moments[shortest].seconds) {
            shortest = i;
        }
    }
    review->count--;
    review->waits--;
    memmove(&moments[shortest], &moments[shortest + 1],
            (size_t)(review->count - shortest) * sizeof *moments);
}

/* A Change counts seconds from 1, and has 0 if the time is unknown. The clock never runs back. */
static int clock_second(const Reviewer *reviewer, int32_t saved) {
    return larger(saved - 1, reviewer->last_second);
}

/* Moves the clock on to the next thing that the player did, and adds the wait if it was long. */
static void wait_until(Reviewer *reviewer, int32_t saved_second, bool noting, int changes) {
    int second = clock_second(reviewer, saved_second);
    int gap = second - reviewer->last_second;
    if (reviewer->knows_the_time && gap >= SHORTEST_WAIT[reviewer->was_noting + noting]) {
        add(reviewer, (ReviewMoment){.kind = MOMENT_WAIT,
                                     .changes = changes,
                                     .second = reviewer->last_second,
                                     .seconds = gap});
    }
    if (reviewer->review.waits > MOST_WAITS) {
        drop_shortest_wait(&reviewer->review);
    }
    reviewer->last_second = second;
    reviewer->was_noting = noting;
    reviewer->knows_the_time = saved_second != 0;
}

static void add_detours(Reviewer *reviewer, int changes) {
    const Game *game = reviewer->game;
    for (; reviewer->next_detour < game->detour_count; reviewer->next_detour++) {
        const Detour *detour = &game->detours[reviewer->next_detour];
        if (detour->changes > changes) {
            return;
        }
        wait_until(reviewer, detour->first_second, false, changes);
        int end = clock_second(reviewer, detour->last_second);
        if (detour->mistake.digit != 0) {
            add(reviewer, (ReviewMoment){.kind = MOMENT_UNDONE_MISTAKE,
                                         .changes = changes,
                                         .second = reviewer->last_second,
                                         .cells = cells_of(detour->mistake.cell),
                                         .entry = detour->mistake});
        }
        reviewer->last_second = end;
    }
}

static bool writes_notes(const Change *change) {
    bool gains_a_note = digits_without(change->after.notes, change->before.notes) != 0;
    return change->kind == MOVE_BOX_MARK || change->kind == MOVE_PAINT ||
           (change->kind == MOVE_NOTE && gains_a_note);
}

/* For how many seconds the digit of that change stayed in its cell. */
static int seconds_standing(const History *history, int index) {
    const Change *entered = &history->changes[index];
    for (int i = index + 1; i < history->count; i++) {
        const Change *change = &history->changes[i];
        if (change->cell == entered->cell && change->after.digit != entered->after.digit) {
            return larger(change->second - entered->second, 0);
        }
    }
    return 0;
}

/* Adds the move that starts at that change, and returns the index of the next. */
static int add_move(Reviewer *reviewer, int start) {
    const History *history = &reviewer->game->history;
    const Change *first = &history->changes[start];
    wait_until(reviewer, first->second, writes_notes(first), start);
    ReviewMoment moment = {
        .kind = MOMENT_MOVE, .second = reviewer->last_second, .move = first->kind};
    CellSet touched = {0};
    int end = start;
    do {
        const Change *change = &history->changes[end];
        Candidate entry = candidate_at(change->cell, change->after.digit);
        cells_add(&touched, change->cell);
        if (change->after.digit != change->before.digit) {
            cells_add(&moment.cells, change->cell);
            moment.entry = cells_count(moment.cells) == 1 ? entry : moment.entry;
        }
        if (moment.kind == MOMENT_MOVE && game_is_mistake(reviewer->game, change)) {
            moment.kind = MOMENT_MISTAKE;
            moment.seconds = seconds_standing(history, end);
            moment.cells = cells_of(change->cell);
            moment.entry = entry;
        }
        end++;
    } while (end < history->count && !history->changes[end].starts_move);
    /* A move that changed digits is about those cells, and not about the notes that it cleared. */
    moment.cells = cells_any(moment.cells) ? moment.cells : touched;
    moment.changes = end;
    add(reviewer, moment);
    return end;
}

Review review_of(const Game *game) {
    const History *history = &game->history;
    /* Each move and each detour may have a wait before it. */
    size_t most = 1 + 2 * (size_t)(history->count + game->detour_count);
    Reviewer reviewer = {
        .game = game, .knows_the_time = true, .review.moments = calloc(most, sizeof(ReviewMoment))};
    if (reviewer.review.moments == NULL) {
        return reviewer.review;
    }
    add(&reviewer, (ReviewMoment){.kind = MOMENT_START});
    for (int change = 0; change < history->count;) {
        add_detours(&reviewer, change);
        change = add_move(&reviewer, change);
    }
    return reviewer.review;
}

void review_free(Review *review) {
    free(review->moments);
    *review = (Review){0};
}
