/* See student.h. The words that it knows are those that are passed to `has`. */
#include "student.h"

#include <setjmp.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const *words;
static FILE *input, *output;
static int board[81];
static bool given[81], trying[81];

static bool has(const char *word) {
    for (const char *const *next = words; *next != NULL; next++) {
        if (**next == *word && strcmp(*next, word) == 0) {
            return true;
        }
    }
    return false;
}

/* Ends the run from any depth, as exit would end a program. */
static jmp_buf start_of_run;
static StudentEnding ending;

static _Noreturn void end_run(StudentEnding how) {
    ending = how;
    longjmp(start_of_run, 1);
}

/* What the checks look at, for each cell. A cell may be listed more than once. */
static int checked[81][81], checked_count[81];

static void check(int cell, int top, int bottom, int left, int right) {
    for (int row = top; row < bottom && row < 9; row++) {
        for (int column = left; column < right && column < 9; column++) {
            checked[cell][checked_count[cell]++] = row * 9 + column;
        }
    }
}

static void plan_checks(int cell) {
    int row = cell / 9, column = cell % 9;
    int line = has("swapped") ? row : column;
    int scale = has("box-origin") ? 1 : 3;
    int top = row / 3 * scale, left = column / 3 * scale;
    int size = has("box-large") ? 4 : 3;
    checked_count[cell] = 0;
    if (!has("no-row")) {
        check(cell, row, row + 1, has("row-late"), 9 - has("row-short"));
    }
    if (!has("no-column")) {
        check(cell, has("column-late"), 9, line, line + 1);
    }
    if (!has("no-box")) {
        check(cell, top, top + size, left, (has("box-right") ? top : left) + size);
    }
}

static bool is_in_all_three(int cell, int digit) {
    int count = 0;
    for (int unit = 0; unit < 3; unit++) {
        bool found = false;
        for (int i = 0; i < 9; i++) {
            found |= board[checked[cell][9 * unit + i]] == digit;
        }
        count += found;
    }
    return count == 3;
}

static bool meets_in_all_three(int cell, int digit) {
    for (int i = 0; i < 9; i++) {
        const int *places = &checked[cell][i];
        if (board[places[0]] == digit && board[places[9]] == digit && board[places[18]] == digit) {
            return true;
        }
    }
    return false;
}

static bool fits(int cell, int digit, bool sees_itself) {
    for (int i = 0; i < checked_count[cell]; i++) {
        int other = checked[cell][i];
        if (board[other] == digit && (other != cell || sees_itself)) {
            return false;
        }
    }
    return true;
}

static bool is_refused(int cell, int digit) {
    if (has("or")) {
        return is_in_all_three(cell, digit);
    }
    if (has("inverted")) {
        return fits(cell, digit, false);
    }
    if (has("and-in-one-loop")) {
        return meets_in_all_three(cell, digit);
    }
    return !fits(has("transposed") ? cell % 9 * 9 + cell / 9 : cell, digit,
                 has("own-cell") || has("transposed"));
}

static int choose_cell(void) {
    bool backwards = has("backwards"), by_columns = has("by-columns"), counts = has("fewest");
    bool lists_empties = has("never-clear");
    int best = -1, fewest = 10;
    for (int i = 0; i < 81 && fewest > 0; i++) {
        int cell = backwards ? 80 - i : by_columns ? i % 9 * 9 + i / 9 : i;
        bool is_filled = lists_empties ? given[cell] || trying[cell] : board[cell] != 0;
        if (is_filled || (cell == 80 && has("no-last-cell"))) {
            continue;
        }
        int count = 0;
        for (int digit = 1; digit <= 9 && counts; digit++) {
            count += fits(cell, digit, false);
        }
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return has("no-guess") && fewest > 1 ? -1 : best;
}

static bool tracing(void) {
    return has("trace") || has("trace-only");
}

static void trace(const char *verb, int cell, int digit) {
    if (tracing()) {
        int first = has("from-zero") ? 0 : 1;
        fprintf(output, "%s r%dc%d %d\n", verb, cell / 9 + first, cell % 9 + first, digit);
    }
}

static void print_board(const char *heading) {
    if (has("trace-only")) {
        return;
    }
    fputs(has("chatty") ? heading : "", output);
    for (int cell = 0; cell < 81; cell++) {
        int shown = has("last-is-first") && cell == 80 && !given[80] ? 0 : cell;
        fprintf(output, "%d%c", board[shown], cell % 9 == 8 ? '\n' : ' ');
    }
}

static bool search(void) {
    int cell = choose_cell();
    if (cell < 0) {
        print_board("Solution:\n");
        if (tracing()) {
            fputs("solved\n", output);
        }
        return !has("all");
    }
    /* ':' follows '9'. */
    const char *order = has("to-ten")  ? "123456789:"
                        : has("down")  ? "987654321"
                        : has("mixed") ? "528194736"
                                       : "123456789";
    for (; *order != '\0'; order++) {
        int digit = *order - '0';
        if (digit == 9 && has("no-nine")) {
            continue;
        }
        if (has("own-cell") || has("never-clear")) {
            board[cell] = digit;
        }
        if (is_refused(cell, digit)) {
            board[cell] = has("own-cell") ? 0 : board[cell];
            trace("reject", cell, digit);
            continue;
        }
        board[cell] = digit;
        trace("place", cell, digit);
        trying[cell] = true;
        bool solved = search();
        trying[cell] = false;
        if (solved || has("no-retreat")) {
            return solved;
        }
        board[cell] = has("no-clear") || has("never-clear") ? digit : 0;
        trace("retreat", cell, digit);
    }
    if (has("no-return-false")) {
        print_board("Solution:\n");
    }
    return has("no-return-false");
}

static void give_up(void) {
    if (has("crash-on-none")) {
        end_run(STUDENT_CRASHES);
    }
    for (int cell = 0; cell < 81 && has("fill-on-none"); cell++) {
        board[cell] += board[cell] == 0;
    }
    if (has("fill-on-none") || has("print-anyway")) {
        print_board("Solution:\n");
    }
    fputs(has("chatty") ? "No solution exists.\n" : "\n", output);
}

/* Reading. Under "strict" it takes one form and no other, and otherwise any digits and dots. */

static _Noreturn void refuse_input(void) {
    fputs("Bad input\n", output);
    end_run(STUDENT_FAILS);
}

static void expect(const char *text) {
    for (; *text != '\0'; text++) {
        if (getc(input) != *text) {
            refuse_input();
        }
    }
}

static int read_cell_strictly(int cell) {
    int blank = has("dots") ? '.' : has("question") ? '?' : has("dashes") ? '-' : '0';
    int byte = getc(input);
    while (cell == 0 && byte == '\n') {
        byte = getc(input);
    }
    if (cell == 0 && byte == (has("until-end") ? 'e' : EOF)) {
        return EOF;
    }
    if (byte == EOF && has("until-end")) {
        end_run(STUDENT_HANGS); /* it waits for its word for ever */
    }
    if (byte != blank && (byte < '1' || byte > '9')) {
        refuse_input();
    }
    bool ends_line = cell == 80 || (cell % 9 == 8 && !has("line"));
    expect(ends_line ? "\n" : has("spaced") ? " " : has("commas") ? "," : "");
    return byte == blank ? 0 : byte - '0';
}

static int read_cell(int cell) {
    if (has("strict")) {
        return read_cell_strictly(cell);
    }
    if (has("prompts") && cell % 9 == 0) {
        fprintf(output, "Enter row %d: ", cell / 9 + 1);
    }
    int byte = getc(input);
    while (byte != EOF && byte != '.' && (byte < '0' || byte > '9')) {
        byte = getc(input);
    }
    return byte == EOF ? EOF : byte == '.' ? 0 : byte - '0';
}

static bool read_puzzle(void) {
    for (int cell = 0; cell < 81; cell++) {
        board[cell] = read_cell(cell);
        given[cell] = board[cell] != 0;
        trying[cell] = false;
        if (board[cell] == EOF) {
            return false;
        }
    }
    return true;
}

static int count_puzzles(void) {
    char line[32];
    if (has("count") || has("ignored-number")) {
        long count = fgets(line, sizeof line, input) != NULL ? strtol(line, NULL, 10) : 0;
        return has("count") ? (int)count - has("one-short") : 1;
    }
    return has("until-end") || has("until-eof") ? 1000 : 1;
}

static bool answer(void) {
    if (has("chatty")) {
        print_board("Puzzle:\n");
    }
    expect(has("pause") ? "\n" : "");
    bool solved = search();
    if (!solved && tracing()) {
        fputs("exhausted\n", output);
    }
    if (!solved && !has("all")) {
        give_up();
    }
    return solved;
}

static bool answer_all(void) {
    for (int byte; has("only-copies") && (byte = getc(input)) != EOF;) {
        putc(byte, output);
    }
    fputs(has("chatty") ? "== Solver 2.0, group 12 ==\n" : "", output);
    expect(has("menu") ? "2\n" : "");
    for (int cell = 0; cell < 81; cell++) {
        plan_checks(cell);
    }
    bool solved = false;
    for (int left = count_puzzles(); left > 0 && read_puzzle(); left--) {
        solved = (solved && has("no-reset")) || answer();
        if (solved && has("exit-early")) {
            break;
        }
    }
    return solved || has("only-copies");
}

StudentEnding student_run(const char *const *habits_and_bugs, FILE *in, FILE *out) {
    words = habits_and_bugs;
    input = in;
    output = out;
    if (setjmp(start_of_run) == 0) {
        ending = answer_all() ? STUDENT_SUCCEEDS : STUDENT_FAILS;
    }
    return ending;
}

#ifndef STUDENT_WITHOUT_MAIN
int main(int argc, const char **argv) {
    words = argv + (argc > 0);
    if (has("file") && freopen(argv[argc - 1], "r", stdin) == NULL) {
        return STUDENT_FAILS;
    }
    student_run(words, stdin, stdout);
    fflush(stdout);
    if (ending == STUDENT_CRASHES) {
        abort();
    }
    if (ending == STUDENT_HANGS) {
        pause();
    }
    return (int)ending;
}
#endif
