#include "puzzle_set.h"

#include <stdlib.h>
#include <string.h>

#include "core/grid.h"
#include "search/solve.h"
#include "support/test.h"

enum { LINE_SIZE = 1024 };

static bool grid_from_start(Grid *grid, const char *text) {
    GridLine line;
    snprintf(line.text, sizeof line.text, "%.81s", text);
    return grid_from_line(grid, line.text);
}

static void append(PuzzleSet *set, const Grid *givens) {
    if ((set->count & (set->count - 1)) == 0) {
        set->puzzles = realloc(set->puzzles, (size_t)(2 * set->count + 1) * sizeof(Puzzle));
        if (set->puzzles == NULL) {
            abort();
        }
    }
    Puzzle puzzle = {*givens, (long)solve_count(givens, (uint64_t)set->limit)};
    set->puzzles[set->count++] = puzzle;
    set->all_ambiguous &= puzzle.solutions > 1;
}

PuzzleSet puzzle_set_read(FILE *file, uint64_t seed, long limit) {
    PuzzleSet set = {.limit = limit, .all_ambiguous = true};
    Rng rng = rng_seeded(seed);
    for (char line[LINE_SIZE]; fgets(line, sizeof line, file) != NULL;) {
        Grid givens;
        if (grid_from_start(&givens, line)) {
            givens = seed != 0 ? grid_shuffled(&givens, &rng) : givens;
            append(&set, &givens);
        }
    }
    return set;
}

void puzzle_set_write(const PuzzleSet *set, FILE *file) {
    for (long i = 0; i < set->count; i++) {
        fprintf(file, "%s\n", grid_to_line(&set->puzzles[i].givens).text);
    }
}

typedef struct {
    Grid board;
    long count; /* 0 where the answer is a board */
} Answer;

static bool next_answer(FILE *file, Answer *answer) {
    for (char line[LINE_SIZE]; fgets(line, sizeof line, file) != NULL;) {
        for (const char *at = line; *at != '\0'; at++) {
            if (strspn(at, "123456789") == CELL_COUNT) {
                answer->count = 0;
                return grid_from_start(&answer->board, at);
            }
        }
        answer->count = strspn(line, ".0123456789") < CELL_COUNT ? strtol(line, NULL, 10) : 0;
        if (answer->count > 0) {
            return true;
        }
    }
    return false;
}

static bool is_right(const Answer *answer, const Puzzle *puzzle, long limit) {
    if (answer->count > 0) {
        return (limit != 0 && answer->count > limit ? limit : answer->count) == puzzle->solutions;
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int given = puzzle->givens.cells[cell];
        if (given != 0 && given != answer->board.cells[cell]) {
            return false;
        }
    }
    return grid_is_solved(&answer->board);
}

long puzzle_set_first_wrong(const PuzzleSet *set, FILE *answers) {
    Answer answer;
    for (long i = 0; i < set->count; i++) {
        const Puzzle *puzzle = &set->puzzles[i];
        if (puzzle->solutions > 0 &&
            !(next_answer(answers, &answer) && is_right(&answer, puzzle, set->limit))) {
            return i + 1;
        }
    }
    return next_answer(answers, &answer) ? set->count : 0;
}

long first_wrong_new_puzzle(FILE *puzzles, long count) {
    PuzzleSet set = puzzle_set_read(puzzles, 0, 2);
    long right = 0;
    while (right < set.count && set.puzzles[right].solutions == 1) {
        right++;
    }
    free(set.puzzles);
    return right == count && set.count == count ? 0 : right + 1;
}
