/* Counts the solutions of many puzzles at once. fast/x86.h and fast/portable.c each include this.
 *
 * To prove a solution unique, a search must visit its whole tree, so the order of the visits is
 * free. That lets nodes from any trees share a bank:
 *
 *     until there is nothing left:
 *         take the top bank off the stack, or else load the next puzzles
 *         run rounds until few of its lanes still change
 *         count the lanes that are solved, and forget those that are dead
 *         move the other lanes to the waiting bank, with no gaps
 *         when that is full: guess in every lane, and push the denials and then the guesses
 *
 * It makes no promise to finish a puzzle. It gives up on those that the loop in search/loop.h does
 * better, and the caller hands them to that. */
#ifndef DFSUDOKU_SEARCH_BULK_SEARCH_H
#define DFSUDOKU_SEARCH_BULK_SEARCH_H

#include "grids.h"
#include "guess.h"
#include "packing.h"
#include "rounds.h"

enum {
    BANK_COUNT = 40, /* one or two megabytes of stack; the hardest sets use half of them */

    /* Rounds go on while more than this percentage of a bank's boards change. */
    BUSY_PERCENT_OF_PUZZLES = 10,
    BUSY_PERCENT_OF_GUESSES = 20,

    /* A sparse grid has a tree that branches for many levels before any leaf. The bulk search would
     * visit all of those levels, whereas the loop dives straight to two solutions. So each guess
     * costs a credit, each leaf earns some, and a puzzle that runs out of credit is given up. */
    FIRST_CREDIT = 80,
    CREDIT_FOR_LEAF = 4,
    MOST_GUESSES = 4000, /* past this the loop is quicker, since it has fast/stall.h */

    /* A grid that has few givens and needs many guesses usually has no solution. Its tree is vast,
     * and only fast/stall.h cuts it short. The hardest proper puzzles have more givens. */
    FEW_GIVENS = 19,
    MOST_GUESSES_WITH_FEW = 100,
};

typedef struct {
    int16_t credit;
    int16_t guesses;
} Account;

typedef struct {
    Bank banks[BANK_COUNT];
    Bank *spare[BANK_COUNT];
    Bank *stack[BANK_COUNT];
    int spare_count, depth;
    Bank *waiting;
    int waiting_count;
    int given_up;
    bool any_settled; /* some puzzle on the stack may be given up, or at its limit */
    const BulkJob *job;
    Account accounts[BULK_MOST_PUZZLES];
} BulkSearch;

INLINE Bank *take_spare(BulkSearch *search) {
    return search->spare[--search->spare_count];
}

/* Whether the puzzle is still being counted. BULK_GIVEN_UP is above every limit. */
INLINE bool is_wanted(const BulkSearch *search, int puzzle) {
    return search->job->counts[puzzle] < search->job->limit;
}

INLINE void give_up(BulkSearch *search, int puzzle) {
    search->job->counts[puzzle] = BULK_GIVEN_UP;
    search->given_up++;
    search->any_settled = true;
}

/* `next` becomes the waiting bank. */
static void guess_and_push(BulkSearch *search, Bank *next, int next_count) {
    Bank *denials = take_spare(search);
    search->waiting->live = first_lanes(search->waiting_count);
    guess_in_every_lane(search->waiting, denials);
    if (search->waiting_count <= LANE_COUNT / 2) {
        copy_to_upper_half(search->waiting, denials);
        search->spare[search->spare_count++] = denials;
    } else {
        search->stack[search->depth++] = denials;
    }
    search->stack[search->depth++] = search->waiting;
    search->waiting = next;
    search->waiting_count = next_count;
}

static void move_to_waiting(BulkSearch *search, Bank *bank, Plane lanes) {
    int total = search->waiting_count + count_lanes(lanes);
    Bank *targets[2] = {search->waiting, total >= LANE_COUNT ? take_spare(search) : NULL};
    move_boards(bank, lanes, targets, search->waiting_count, search->job->may_use_pext);
    search->waiting_count = total;
    if (total >= LANE_COUNT) {
        search->waiting_count = LANE_COUNT;
        guess_and_push(search, targets[1], total - LANE_COUNT);
    }
}

static void count_solved(BulkSearch *search, const Bank *bank, Plane full) {
    const BulkJob *job = search->job;
    Plane solved = full & lanes_with_whole_units(bank);
    uint64_t firsts[WORD_COUNT] = {0};
    FOR_EACH_LANE(lane, solved) {
        int puzzle = bank->puzzle[lane];
        add_lane_if(firsts, lane, job->counts[puzzle] == 0);
        job->counts[puzzle] += is_wanted(search, puzzle);
        search->any_settled |= !is_wanted(search, puzzle);
    }
    if (job->solutions != NULL && count_lanes(plane_of(firsts)) > 0) {
        unload_bank(bank, plane_of(firsts), job->solutions);
    }
}

INLINE bool may_guess_again(BulkSearch *search, int puzzle) {
    Account *account = &search->accounts[puzzle];
    account->credit--;
    account->guesses++;
    if (account->guesses == MOST_GUESSES_WITH_FEW &&
        grid_filled_count(&search->job->puzzles[puzzle]) <= FEW_GIVENS) {
        return false;
    }
    return account->credit >= 0 && account->guesses <= MOST_GUESSES;
}

/* Returns those of the unfinished lanes whose puzzles can afford a guess. */
static Plane pay_for_guesses(BulkSearch *search, const Bank *bank, Plane leaves, Plane unfinished) {
    FOR_EACH_LANE(lane, leaves) {
        search->accounts[bank->puzzle[lane]].credit += CREDIT_FOR_LEAF;
    }
    bool has_room = search->spare_count >= 2; /* for guess_and_push */
    uint64_t paid[WORD_COUNT] = {0};
    FOR_EACH_LANE(lane, unfinished) {
        int puzzle = bank->puzzle[lane];
        if (!is_wanted(search, puzzle)) {
            continue;
        }
        if (has_room && may_guess_again(search, puzzle)) {
            add_lane_if(paid, lane, true);
        } else {
            give_up(search, puzzle);
        }
    }
    return plane_of(paid);
}

/* Moves the unfinished boards to the waiting bank, and frees this one. */
static void pass_on(BulkSearch *search, Bank *bank, Plane leaves, Plane unfinished) {
    Plane going_on = pay_for_guesses(search, bank, leaves, unfinished);
    if (count_lanes(going_on) > 0) {
        move_to_waiting(search, bank, going_on);
    }
    search->spare[search->spare_count++] = bank;
}

/* `changing` and `unfinished` are those of the first round, which has run on `boards`. */
static void finish_rounds(BulkSearch *search, Bank *bank, Plane boards, int busy_percent,
                          Plane changing, Plane unfinished) {
    while (count_lanes(changing) * 100 > count_lanes(boards) * busy_percent) {
        changing = run_round(bank, &unfinished);
    }
    Plane full = bank->live & ~unfinished;
    if (count_lanes(full) > 0) {
        count_solved(search, bank, full);
    }
    pass_on(search, bank, boards & ~unfinished, unfinished);
}

static void search_puzzles(BulkSearch *search, Bank *bank) {
    Plane boards = bank->live;
    Plane unfinished;
    Plane changing = run_round(bank, &unfinished);
    /* A puzzle that dies in the first round may have clashing givens, which get a verdict of their
     * own. Only the loop tests for that, so give the puzzle up. */
    FOR_EACH_LANE(lane, boards & ~bank->live) {
        search->job->counts[bank->puzzle[lane]] = BULK_GIVEN_UP;
    }
    finish_rounds(search, bank, boards, BUSY_PERCENT_OF_PUZZLES, changing, unfinished);
}

static void search_guesses(BulkSearch *search, Bank *bank) {
    int pushed = count_lanes(bank->live);
    if (search->any_settled) {
        uint64_t wanted[WORD_COUNT] = {0};
        FOR_EACH_LANE(lane, bank->live) {
            add_lane_if(wanted, lane, is_wanted(search, bank->puzzle[lane]));
        }
        bank->live = plane_of(wanted);
    }
    Plane boards = bank->live;
    /* Rounds on a half-empty bank cost more than a guess that comes too early. */
    if (count_lanes(boards) * 2 < pushed) {
        pass_on(search, bank, NO_LANES, boards);
        return;
    }
    Plane unfinished;
    Plane changing = run_round(bank, &unfinished);
    finish_rounds(search, bank, boards, BUSY_PERCENT_OF_GUESSES, changing, unfinished);
}

static Bank *load_puzzles(BulkSearch *search, int first) {
    const BulkJob *job = search->job;
    int count = job->count - first < LANE_COUNT ? job->count - first : LANE_COUNT;
    Bank *bank = take_spare(search);
    load_bank(bank, &job->puzzles[first], count);
    for (int lane = 0; lane < count; lane++) {
        bank->puzzle[lane] = (uint16_t)(first + lane);
        search->accounts[first + lane] = (Account){.credit = FIRST_CREDIT};
        job->counts[first + lane] = 0;
    }
    return bank;
}

/* With more than one puzzle in sixteen given up, the wasted work outweighs the gain. */
INLINE bool is_paying(const BulkSearch *search, int loaded) {
    return search->given_up * 16 <= loaded;
}

static void count_in_bulk(const BulkJob *job) {
    BulkSearch search;
    search.job = job;
    search.any_settled = false;
    search.depth = search.waiting_count = search.given_up = 0;
    search.spare_count = BANK_COUNT;
    for (int i = 0; i < BANK_COUNT; i++) {
        search.spare[i] = &search.banks[i];
    }
    search.waiting = take_spare(&search);
    for (int puzzle = 0; puzzle < job->count; puzzle++) {
        job->counts[puzzle] = BULK_GIVEN_UP;
    }
    for (int loaded = 0;;) {
        if (search.depth > 0) {
            search_guesses(&search, search.stack[--search.depth]);
        } else if (loaded < job->count && is_paying(&search, loaded)) {
            search_puzzles(&search, load_puzzles(&search, loaded));
            loaded += LANE_COUNT;
        } else if (search.waiting_count > 0) {
            guess_and_push(&search, take_spare(&search), 0);
        } else {
            return;
        }
    }
}

#endif
