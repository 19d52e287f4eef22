/* `dfsudoku print`: its input, its messages and the file that it writes. */
#include <string.h>

#include "cli/shell.h"
#include "generate/generate.h"
#include "support/test.h"

#define IN_TMP "cd \"$TMP\"; "

/* Follows a command: prints the words around the boards of a.pdf, and keeps the exit status. */
#define THEN_CAPTIONS                                                                              \
    "; status=$?; pdftotext -raw a.pdf - | grep '[a-z]' | grep -v -e 'Fill the' -e 'in bold'"      \
    "; exit $status"

TEST(levels_are_those_that_rate_gives) {
    assert_prints(IN_TMP "set -- easy-1 easy-9 medium-1 medium-9 hard-1 hard-9 expert-1 expert-9 "
                         "extreme-1; dfsudoku rate \"$@\" | cut -d' ' -f2 > rated; "
                         "dfsudoku print \"$@\" --output a.pdf && pdftotext -raw a.pdf - | "
                         "sed -n 's/^Difficulty: //p' | cmp - rated && wc -l < rated | tr -d ' '",
                  "9\n", 0);
}

TEST(the_file_is_the_same_on_any_number_of_threads) {
    assert_prints(IN_TMP "dfsudoku generate --level easy --count 200 --seed 1 > in; "
                         "dfsudoku print in --solutions --threads 1 --output a.pdf; "
                         "dfsudoku print --solutions --threads 4 --output - < in | cmp - a.pdf && "
                         "qpdf --check a.pdf > /dev/null && qpdf --show-npages a.pdf",
                  "67\n", 0);
}

TEST(it_makes_the_puzzles_that_generate_does) {
    assert_prints(IN_TMP "set -- --level medium --count 3 --seed 5; "
                         "dfsudoku generate \"$@\" | dfsudoku print --output a.pdf; "
                         "dfsudoku print \"$@\" 2>&1; dfsudoku print \"$@\" 2>&1; "
                         "cmp a.pdf sudoku-medium.pdf && cmp a.pdf sudoku-medium-2.pdf",
                  "sudoku-medium.pdf is ready to print.\nsudoku-medium-2.pdf is ready to print.\n",
                  0);
}

TEST(it_prints_the_daily_puzzles_that_the_game_gives) {
    GenerateRequest request = {.level = LEVEL_MEDIUM,
                               .seed = generate_daily_seed(2024, 3, 1, LEVEL_MEDIUM)};
    Grid puzzle;
    assert_true(generate_puzzle(&request, &puzzle, NULL, NULL));
    ShellResult result =
        shell(IN_TMP "dfsudoku print --daily --date 2024-03-01 --level medium --output a.pdf; "
                     "echo %s Daily puzzle, 2024-03-01 | dfsudoku print --output - | cmp - a.pdf",
              grid_to_line(&puzzle).text);
    assert_int_equal(result.status, 0);
    assert_prints(IN_TMP
                  "export XDG_STATE_HOME=\"$TMP\"; "
                  "dfsudoku print --daily --date 2024-03-01 --count 2 --output a.pdf" THEN_CAPTIONS,
                  "1 Daily puzzle, 2024-02-29\nDifficulty: easy\n"
                  "2 Daily puzzle, 2024-03-01\nDifficulty: easy\n",
                  0);
}

TEST(a_bad_record_is_named_and_the_rest_are_printed) {
    ShellResult result = shell(IN_TMP "printf '%%s\\n' '%s First' %.80s '%s Third' > in; "
                                      "dfsudoku print in --output a.pdf" THEN_CAPTIONS,
                               CLASSIC, CLASSIC, INKALA);
    assert_string_equal(result.out, "1 First\nDifficulty: easy\n3 Third\nDifficulty: extreme\n");
    assert_contains(result.err, "in:2: ");
    assert_int_equal(result.status, 2);
}

TEST(a_title_that_is_left_out_gets_a_warning) {
    ShellResult result = shell(IN_TMP "echo '%s Судоку' | dfsudoku print --output a.pdf", CLASSIC);
    assert_contains(result.err, "<stdin>:1: the title \"Судоку\" is left out");
    assert_int_equal(result.status, 0);
}

TEST(in_chinese_the_fonts_show_every_built_in_title) {
    ShellResult result =
        shell(IN_TMP "LANGUAGE=zh_CN dfsudoku print wikipedia inkala escargot seventeen "
                     "anti-backtracking $(seq -f lesson-%%g 10) --output a.pdf; "
                     "pdftotext -raw -enc UTF-8 a.pdf - | grep '^1 [^0-9]'");
    assert_null(strstr(result.err, "标题"));
    assert_contains(result.out, "维基百科");
}

TEST(puzzles_without_one_solution_say_so) {
    ShellResult result = shell(IN_TMP "dfsudoku print 55%s ..............%s --solutions --output "
                                      "a.pdf" THEN_CAPTIONS,
                               &CLASSIC[2], &CLASSIC[14]);
    assert_string_equal(result.out, "Has no solution\nHas several solutions\n"
                                    "Has no solution\nOne of several solutions\n");
    assert_contains(result.err, "conflict");
    assert_contains(result.err, "several solutions");
    assert_int_equal(result.status, 1);
}

TEST(wrong_usage_is_explained) {
    assert_fails("dfsudoku print wikipedia", "--output week.pdf");
    assert_fails(IN_TMP "dfsudoku print wikipedia --level hard", "cannot go with an input");
    assert_fails(IN_TMP "dfsudoku print --daily --seed 1", "date and --level alone");
    assert_fails(IN_TMP "dfsudoku print --date 2024-03-01", "needs --daily");
    assert_fails(IN_TMP "dfsudoku print wikipedia --output a --per-page 3", "1, 2, 4 or 6");
    assert_fails(IN_TMP "dfsudoku print wikipedia --output a --paper a5", "a4 or letter");
    assert_fails(IN_TMP "dfsudoku print wikipedia --output no/a.pdf", "cannot write no/a.pdf");
    assert_fails(IN_TMP "dfsudoku print wikipedia --output .", "cannot write .");
}

TEST(a_failure_leaves_the_old_pdf_and_nothing_else) {
    static const char *const failures[] = {
        "ulimit -f 1; dfsudoku print wikipedia --output old",
        "dfsudoku print --output old",
        "dfsudoku print old --output ./old",
    };
    for (int i = 0; i < COUNT_OF(failures); i++) {
        ShellResult result =
            shell(IN_TMP "echo %%PDF-old > old; (%s); echo $?; ls; cat old", failures[i]);
        assert_string_equal(result.out, "2\nold\n%PDF-old\n");
    }
}

TEST(a_file_that_is_no_pdf_is_refused) {
    static const char *const outputs[] = {"a.txt wikipedia", "*.txt", "link b.txt",
                                          "a.txt < a.txt"};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        ShellResult result = shell(IN_TMP "echo %s | tee a.txt > b.txt; ln -s a.txt link; "
                                          "dfsudoku print --output %s; echo $?; cat a.txt",
                                   CLASSIC, outputs[i]);
        assert_string_equal(result.out, "2\n" CLASSIC "\n");
        assert_contains(result.err, "is not a PDF");
    }
    assert_prints(IN_TMP ": > empty; dfsudoku print wikipedia --output empty; head -n 1 empty",
                  "%PDF-1.4\n", 0);
}

TEST(a_stream_that_appends_keeps_what_it_held) {
    static const char *const outputs[] = {"/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        ShellResult result =
            shell(IN_TMP "echo kept > log; dfsudoku print wikipedia --output %s log; head -n 2 log",
                  outputs[i]);
        assert_string_equal(result.out, "kept\n%PDF-1.4\n");
    }
}

/* In CLASSIC without its first 14 cells, the smallest solution does not start with 5 and 3. */
TEST(the_answer_keeps_to_entries_and_notes) {
    static const char *const pages[] = {
        "+5+3+4+6+7+8+9+1+2+6+7+2+1+9%s",
        ":0000:x:..............%s::::dfsudoku1,r1c1n5,r1c2n3,r1c3n4,r1c4n6,r1c5n7,r1c6n8,r1c7n9,"
        "r1c8n1,r1c9n2,r2c1n6,r2c2n7,r2c3n2,r2c4n1,r2c5n9,end",
    };
    for (int i = 0; i < COUNT_OF(pages); i++) {
        ShellResult result =
            shell(IN_TMP "printf '%s' %s | dfsudoku print --solutions --output a.pdf"
                         " && pdftotext -raw -f 2 a.pdf - | tr -cd 1-9",
                  pages[i], &CLASSIC[14]);
        assert_contains(result.out, CLASSIC_SOLUTION);
        assert_string_equal(result.err, "");
    }
}

TEST(a_wrong_entry_gets_no_answer_that_contradicts_it) {
    ShellResult result =
        shell(IN_TMP "dfsudoku print 53+1%s --solutions --output a.pdf" THEN_CAPTIONS, &CLASSIC[3]);
    assert_string_equal(result.out, "Difficulty: easy\nAn entry or a note is wrong\n");
    assert_contains(result.err, "no answer is printed");
    assert_int_equal(result.status, 1);
    result = shell(IN_TMP "dfsudoku print 53+1%s --output a.pdf" THEN_CAPTIONS, &CLASSIC[3]);
    assert_string_equal(result.out, "Difficulty: easy\n");
    assert_int_equal(result.status, 0);
}

TEST(links_modes_and_pipes_are_kept) {
    assert_prints(IN_TMP "echo %PDF-old > real; chmod 600 real; ln -s real link; "
                         "dfsudoku print wikipedia --output link; "
                         "test -L link && ls -l real | cut -c1-10 && head -n 1 real",
                  "-rw-------\n%PDF-1.4\n", 0);
    assert_prints(IN_TMP "ln -s new link; dfsudoku print wikipedia --output link; "
                         "test -L link && head -n 1 new",
                  "%PDF-1.4\n", 0);
    assert_prints(IN_TMP "name=$(printf %0251d.pdf 0); dfsudoku print wikipedia --output $name && "
                         "dfsudoku print inkala --output $name && head -n 1 $name",
                  "%PDF-1.4\n", 0);
    assert_prints(IN_TMP "mkfifo pipe; cat pipe > got & dfsudoku print wikipedia --output pipe; "
                         "test -p pipe && wait && head -n 1 got",
                  "%PDF-1.4\n", 0);
}
