/* The functions of dfsudoku.h, which must answer as the commands do. installed.sh checks the files
 * that are installed. */
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "api/dfsudoku.h"
#include "catalog/catalog.h"
#include "cli/shell.h"
#include "core/buffer.h"
#include "support/test.h"

#define CLASSIC_FROM_R1C4                                                                          \
    ".7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define CLASHING "535" CLASSIC_FROM_R1C4
#define UNSOLVABLE "531" CLASSIC_FROM_R1C4
#define SEVERAL "..............5....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define UNTOUCHED "untouched"

static const char *const STRATEGIES[] = {"plain", "mrv", "propagate", "fast"};

/* Fails unless the command prints that line alone. */
static void assert_line(const char *line, const char *command, const char *argument) {
    ShellResult result = shell("dfsudoku %s %s", command, argument);
    result.out[strcspn(result.out, "\n")] = '\0';
    assert_string_equal(line, result.out);
}

TEST(solve_answers_as_the_command_does) {
    char solution[82] = UNTOUCHED;
    assert_int_equal(dfsudoku_solve(CLASHING, solution), 0);
    assert_int_equal(dfsudoku_solve(UNSOLVABLE, solution), 0);
    assert_string_equal(solution, UNTOUCHED);
    assert_int_equal(dfsudoku_solve(CLASSIC, solution), 1);
    assert_string_equal(solution, CLASSIC_SOLUTION);
    assert_int_equal(dfsudoku_solve(CLASSIC_SOLUTION, NULL), 1);
    assert_int_equal(dfsudoku_solve(SEVERAL, NULL), 2);

    char in_place[82] = SEVERAL;
    assert_int_equal(dfsudoku_solve(in_place, in_place), 2);
    assert_line(in_place, "solve", SEVERAL);
    memset(in_place, '0', CELL_COUNT);
    assert_int_equal(dfsudoku_solve(in_place, in_place), 2);
    assert_true(text_starts_with(in_place, "123456789456789123789123456"));
}

TEST(count_stops_at_its_limit) {
    char count[32];
    snprintf(count, sizeof count, "%lld", dfsudoku_count(SEVERAL, 0));
    assert_line(count, "count", SEVERAL);
    assert_int_equal(dfsudoku_count(SEVERAL, 1), 1);
    assert_int_equal(dfsudoku_count(SEVERAL, 3), 3);
    assert_int_equal(dfsudoku_count(CLASSIC, 3), 1);
    assert_int_equal(dfsudoku_count(CLASHING, 0), 0);
}

TEST(generate_and_rate_answer_as_the_commands_do) {
    static const char *const levels[] = {"easy", "medium", "hard", "expert", "extreme"};
    char puzzle[82];
    for (int i = 0; i < COUNT_OF(levels); i++) {
        assert_int_equal(dfsudoku_generate(levels[i], NULL, 7, puzzle), 0);
        assert_line(puzzle, "generate --seed 7 --level", levels[i]);
        dfsudoku_rating rating;
        assert_int_equal(dfsudoku_rate(puzzle, &rating), 1);
        assert_string_equal(rating.level, levels[i]);
        char line[128];
        snprintf(line, sizeof line, "%d.%d %s %s", rating.tenths / 10, rating.tenths % 10,
                 rating.level, rating.technique);
        assert_line(line, "rate", puzzle);
    }
    assert_int_equal(dfsudoku_generate(NULL, "none", UINT64_MAX, puzzle), 0);
    assert_line(puzzle, "generate --symmetry none --seed", "18446744073709551615");

    dfsudoku_rating rating = {.level = UNTOUCHED};
    assert_int_equal(dfsudoku_rate(SEVERAL, &rating), 2);
    assert_int_equal(dfsudoku_rate(CLASHING, &rating), 0);
    assert_string_equal(rating.level, UNTOUCHED);
}

/* Applies hints as the header says to, and returns how many of them only eliminated. */
static int follow_hints(const char *puzzle) {
    char board[82];
    char solution[82];
    bool unique = dfsudoku_solve(puzzle, solution) == 1;
    memset(board, '.', CELL_COUNT); /* it may leave the givens out */
    board[CELL_COUNT] = '\0';
    unsigned short eliminated[CELL_COUNT] = {0};
    int eliminations = 0;
    dfsudoku_hint *hint = NULL;
    int result = 0;
    while ((result = dfsudoku_next_hint(puzzle, board, eliminated, &hint)) == 1) {
        if (hint->cell >= 0) {
            assert_int_equal(board[hint->cell], '.');
            board[hint->cell] = (char)('0' + hint->digit);
            assert_true(!unique || board[hint->cell] == solution[hint->cell]);
        }
        bool eliminates = false;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            eliminates = eliminates || (hint->eliminate[cell] & ~eliminated[cell]) != 0;
            eliminated[cell] |= hint->eliminate[cell];
        }
        assert_true(hint->cell >= 0 || eliminates);
        eliminations += hint->cell < 0;
        dfsudoku_hint_free(hint);
    }
    assert_int_equal(result, 0);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        assert_true((board[cell] == '.') != (puzzle[cell] == '.'));
    }
    return eliminations;
}

TEST(hints_lead_to_the_solution) {
    assert_int_equal(follow_hints(CLASSIC), 0);
    assert_true(follow_hints(catalog_find("expert-1")->line) > 0);
    follow_hints(SEVERAL);
}

TEST(a_hint_is_the_one_that_the_command_gives) {
    dfsudoku_hint *hint = NULL;
    assert_int_equal(dfsudoku_next_hint(INKALA, NULL, NULL, &hint), 1);
    assert_line(hint->text, "hint", INKALA);
    dfsudoku_hint_free(hint);

    assert_int_equal(dfsudoku_next_hint(CLASSIC, UNSOLVABLE, NULL, &hint), 1);
    assert_line(hint->text, "hint " CLASSIC " --entries", UNSOLVABLE);
    assert_string_equal(hint->technique, "mistake");
    assert_true(hint->cell == 2 && hint->digit == 0);
    dfsudoku_hint_free(hint);

    hint = NULL;
    assert_int_equal(dfsudoku_next_hint(CLASSIC, CLASSIC_SOLUTION, NULL, &hint), 0);
    assert_int_equal(dfsudoku_next_hint(UNSOLVABLE, NULL, NULL, &hint), DFSUDOKU_NO_SOLUTION);
    assert_null(hint);
}

static void append_move(Buffer *trace, const char *verb, int cell, int digit) {
    buffer_print(trace, "%s %s %d\n", verb, cell_name(cell).text, digit);
}

/* The steps up to the first solution, as `trace --rejects` prints them. */
static void append_trace(Buffer *trace, dfsudoku_search *search) {
    static const char *const verbs[] = {[DFSUDOKU_STEP_PLACE] = "place",
                                        [DFSUDOKU_STEP_RETREAT] = "retreat",
                                        [DFSUDOKU_STEP_REJECT] = "reject",
                                        [DFSUDOKU_STEP_FORCE] = "force"};
    int depth = 0;
    for (int step = -1; step != DFSUDOKU_STEP_SOLVED;) {
        char before[82];
        char after[82];
        int cell = 0;
        int digit = 0;
        dfsudoku_search_board(search, before);
        step = dfsudoku_search_step(search, &cell, &digit);
        assert_in_range(step, DFSUDOKU_STEP_SOLVED, DFSUDOKU_STEP_SWEEP);
        depth += (step == DFSUDOKU_STEP_PLACE) - (step == DFSUDOKU_STEP_RETREAT);
        assert_int_equal(dfsudoku_search_board(search, after), depth);
        if (step != DFSUDOKU_STEP_SOLVED && step != DFSUDOKU_STEP_SWEEP) {
            append_move(trace, verbs[step], cell, digit);
            continue;
        }
        assert_true(cell == -1 && digit == 0);
        for (cell = 0; cell < CELL_COUNT; cell++) {
            if (before[cell] == '.' && after[cell] != '.') {
                append_move(trace, "force", cell, after[cell] - '0');
            }
        }
    }
    buffer_print(trace, "solved\n");
}

TEST(steps_are_those_that_trace_prints) {
    /* For each strategy, a puzzle on which it retreats but soon finishes. */
    const char *const puzzles[] = {catalog_find("lesson-2")->line, catalog_find("hard-1")->line,
                                   INKALA, INKALA};
    for (int i = 0; i < COUNT_OF(STRATEGIES); i++) {
        const char *puzzle = puzzles[i];
        dfsudoku_search *search = NULL;
        assert_int_equal(dfsudoku_search_new(puzzle, STRATEGIES[i], &search), 0);
        Buffer trace = {0};
        append_trace(&trace, search);
        ShellResult result =
            shell("dfsudoku trace %s --rejects --strategy %s", puzzle, STRATEGIES[i]);
        assert_contains(result.out, "retreat");
        assert_memory_equal(buffer_text(&trace), result.out, strlen(result.out));
        buffer_free(&trace);
        dfsudoku_search_free(search);
    }
}

TEST(stepping_on_finds_every_solution_and_then_stays_exhausted) {
    static const char *const puzzles[] = {SEVERAL, CLASHING, UNSOLVABLE, CLASSIC_SOLUTION};
    for (int i = 0; i < COUNT_OF(STRATEGIES) * COUNT_OF(puzzles); i++) {
        const char *puzzle = puzzles[i / COUNT_OF(STRATEGIES)];
        dfsudoku_search *search = NULL;
        assert_int_equal(dfsudoku_search_new(puzzle, STRATEGIES[i % COUNT_OF(STRATEGIES)], &search),
                         0);
        char board[82];
        assert_int_equal(dfsudoku_search_board(search, board), 0);
        assert_string_equal(board, puzzle);
        long long solutions = 0;
        for (int step; (step = dfsudoku_search_step(search, NULL, NULL)) > 0;) {
            solutions += step == DFSUDOKU_STEP_SOLVED;
        }
        assert_int_equal(solutions, dfsudoku_count(puzzle, 0));
        assert_int_equal(dfsudoku_search_step(search, NULL, NULL), DFSUDOKU_STEP_EXHAUSTED);
        assert_int_equal(dfsudoku_search_board(search, NULL), 0);
        dfsudoku_search_free(search);
    }
}

TEST(text_that_is_no_puzzle_is_refused) {
    const char *const texts[] = {
        NULL, "", &CLASSIC[1], (CLASSIC "1"), (CLASSIC "\n"), ("53\xFF" CLASSIC_FROM_R1C4)};
    char solution[82] = UNTOUCHED;
    dfsudoku_rating rating;
    dfsudoku_hint *hint = NULL;
    dfsudoku_search *search = NULL;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const char *text = texts[i];
        assert_int_equal(dfsudoku_solve(text, solution), DFSUDOKU_NOT_A_PUZZLE);
        assert_int_equal(dfsudoku_count(text, 1), DFSUDOKU_NOT_A_PUZZLE);
        assert_int_equal(dfsudoku_rate(text, &rating), DFSUDOKU_NOT_A_PUZZLE);
        assert_int_equal(dfsudoku_next_hint(text, NULL, NULL, &hint), DFSUDOKU_NOT_A_PUZZLE);
        assert_true(text == NULL ||
                    dfsudoku_next_hint(CLASSIC, text, NULL, &hint) == DFSUDOKU_NOT_A_PUZZLE);
        assert_int_equal(dfsudoku_search_new(text, "plain", &search), DFSUDOKU_NOT_A_PUZZLE);
    }
    assert_string_equal(solution, UNTOUCHED);
    assert_true(hint == NULL && search == NULL);
}

TEST(other_bad_arguments_are_refused) {
    char text[82] = UNTOUCHED;
    dfsudoku_hint *hint = NULL;
    dfsudoku_search *search = NULL;
    const unsigned short tenth_digit[CELL_COUNT] = {[2] = 1U << 9U};
    const unsigned short the_right_digit[CELL_COUNT] = {[2] = 1U << 3U};
    const long long results[] = {
        dfsudoku_count(CLASSIC, -1),
        dfsudoku_rate(CLASSIC, NULL),
        dfsudoku_generate("easy", NULL, 1, NULL),
        dfsudoku_generate("impossible", NULL, 1, text),
        dfsudoku_generate(NULL, "", 1, text),
        dfsudoku_next_hint(CLASSIC, NULL, NULL, NULL),
        dfsudoku_next_hint(CLASSIC, "13." CLASSIC_FROM_R1C4, NULL, &hint),
        dfsudoku_next_hint(CLASSIC, NULL, tenth_digit, &hint),
        dfsudoku_next_hint(CLASSIC, NULL, the_right_digit, &hint),
        dfsudoku_search_new(CLASSIC, NULL, &search),
        dfsudoku_search_new(CLASSIC, "quick", &search),
        dfsudoku_search_new(CLASSIC, "plain", NULL),
        dfsudoku_search_step(NULL, NULL, NULL),
        dfsudoku_search_board(NULL, text),
    };
    for (int i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i], DFSUDOKU_BAD_ARGUMENT);
    }
    assert_string_equal(text, UNTOUCHED);
    assert_true(hint == NULL && search == NULL);
    dfsudoku_hint_free(NULL);
    dfsudoku_search_free(NULL);
}

/* Threads. */

/* The guard is wider than any frame, so that one which overflows cannot step over it. */
enum { THREAD_COUNT = 4, PROMISED_STACK = 64 << 10, GUARD_SIZE = 1 << 20 };

/* Peter Norvig's grid with no solution, which takes the search down its least usual paths. */
#define IMPOSSIBLE                                                                                 \
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

static void use_on(const char *puzzle, Buffer *answers) {
    char board[82] = "";
    int solutions = dfsudoku_solve(puzzle, board);
    buffer_print(answers, "%d %s %lld\n", solutions, board, dfsudoku_count(puzzle, 100000));

    dfsudoku_hint *hint = NULL;
    buffer_print(answers, "%s\n",
                 dfsudoku_next_hint(puzzle, NULL, NULL, &hint) == 1 ? hint->text : "no hint");
    dfsudoku_hint_free(hint);

    for (int i = 0; i < COUNT_OF(STRATEGIES); i++) {
        dfsudoku_search *search = NULL;
        dfsudoku_search_new(puzzle, STRATEGIES[i], &search);
        for (int step = 0; step < 10000; step++) {
            dfsudoku_search_step(search, NULL, NULL);
        }
        int depth = dfsudoku_search_board(search, board);
        buffer_print(answers, "%d %s\n", depth, board);
        dfsudoku_search_free(search);
    }
}

/* cmocka's assertions belong to the main thread, so this only writes down the answers. */
static void *use_everything(void *answers) {
    char puzzle[82] = "";
    dfsudoku_rating rating = {.level = "none"};
    dfsudoku_generate("expert", NULL, 1, puzzle);
    dfsudoku_rate(puzzle, &rating);
    buffer_print(answers, "%s %s %d\n", puzzle, rating.level, rating.tenths);
    use_on(puzzle, answers);
    use_on(INKALA, answers);
    use_on(IMPOSSIBLE, answers);
    memset(puzzle, '.', CELL_COUNT);
    use_on(puzzle, answers);
    return NULL;
}

TEST(small_threads_at_once_answer_as_the_main_one_does) {
    Buffer expected = {0};
    use_everything(&expected);
    assert_contains(buffer_text(&expected), " expert ");

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    size_t least = (size_t)PTHREAD_STACK_MIN;
    assert_int_equal(
        pthread_attr_setstacksize(&attributes, least > PROMISED_STACK ? least : PROMISED_STACK), 0);
    assert_int_equal(pthread_attr_setguardsize(&attributes, GUARD_SIZE), 0);
    pthread_t threads[THREAD_COUNT];
    Buffer answers[THREAD_COUNT] = {{0}};
    for (int i = 0; i < THREAD_COUNT; i++) {
        assert_int_equal(pthread_create(&threads[i], &attributes, use_everything, &answers[i]), 0);
    }
    for (int i = 0; i < THREAD_COUNT; i++) {
        pthread_join(threads[i], NULL);
    }
    for (int i = 0; i < THREAD_COUNT; i++) {
        assert_string_equal(buffer_text(&answers[i]), buffer_text(&expected));
        buffer_free(&answers[i]);
    }
    pthread_attr_destroy(&attributes);
    buffer_free(&expected);
}
