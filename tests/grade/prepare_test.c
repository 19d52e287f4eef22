/* A solver is taken as it is: its source is built, and the way in which it reads is found. */
#include "support/test.h"

#include "cli/shell.h"
#include "grade/solvers.h"

/* How it reads. */

static void assert_reads(const char *command, const char *name, const char *blank, bool several) {
    GradedSolver graded;
    graded_prepare(&graded, command);
    assert_string_equal(solver_input_name(&graded.solver), name);
    assert_string_equal(graded.solver.convention.blank, blank);
    assert_int_equal(graded.solver.convention.reads_several, several);

    CaseResult result;
    const GradeCase *whole = case_named(several ? "two-puzzles" : "whole-1");
    assert_int_equal(grade_one(&graded.solver, whole, &result, NULL), 0);
    assert_int_equal(result.verdict, GRADE_PASS);
    graded_free(&graded);
}

TEST(each_form_on_standard_input_is_found) {
    assert_reads(STUDENT "strict spaced", "spaced", "0", false);
    assert_reads(STUDENT "strict spaced dots", "spaced", ".", false);
    assert_reads(STUDENT "strict spaced dashes", "spaced", "-", false);
    assert_reads(STUDENT "strict", "rows", "0", false);
    assert_reads(STUDENT "strict dots", "rows", ".", false);
    assert_reads(STUDENT "strict commas", "commas", "0", false);
    assert_reads(STUDENT "strict line", "line", "0", false);
    assert_reads(STUDENT "strict line until-eof", "line", "0", true);
}

TEST(the_form_of_each_judge_is_found) {
    assert_reads(STUDENT "strict count", "scenario", "0", true);
    assert_reads(STUDENT "strict count spaced", "count-spaced", "0", true);
    assert_reads(STUDENT "strict line dots until-end", "until-end", ".", true);
    assert_reads(STUDENT "strict spaced question until-eof", "question-marks", "?", true);
}

TEST(a_solver_may_read_a_list_of_the_givens) {
    ShellResult result =
        shell("dfsudoku grade --format givens --case whole-1 -- sh -c \"awk '"
              "NR > 1 { cell[9 * \\$1 + \\$2] = \\$3 } "
              "END { for (i = 10; i <= 90; i++) print cell[i] + 0 }' | \\$0\" " STUDENT_IN_SHELL);
    assert_contains(result.err, "\npass  a whole puzzle");
}

TEST(questions_before_and_after_the_puzzle_are_answered) {
    assert_reads(STUDENT "strict spaced menu", "spaced", "0", false);
    assert_reads(STUDENT "strict spaced chatty pause", "spaced", "0", false);
}

TEST(a_solver_that_cannot_bear_a_last_newline_gets_none) {
    assert_contains(shell("dfsudoku grade --format spaced --case whole-1 -- sh -c "
                          "'cat > $1; test $(wc -l < $1) = 8 && $0 < $1' " STUDENT_IN_SHELL
                          "$TMP/in")
                        .err,
                    "\npass  a whole puzzle");
}

TEST(the_puzzle_may_go_into_arguments_or_a_file) {
    assert_reads(STUDENT "strict commas file", "file", "0", false);
    assert_contains(shell("dfsudoku grade --case whole-1 -- sh -c "
                          "'test $# = 9 && echo $* | $0' " STUDENT_IN_SHELL)
                        .err,
                    "It takes the rows as nine arguments");
    assert_contains(shell("dfsudoku grade --case whole-1 -- sh -c "
                          "'test $1$3 = x{}y && echo $2 | $0' " STUDENT_IN_SHELL "x{} {} y")
                        .err,
                    "\npass  a whole puzzle");
}

/* Source files. A test is skipped if its language is not installed. */

/* A plain search, in what C, C++ and Java have in common. */
#define SEARCH_IN_C(board_type, empty)                                                             \
    "int go(" board_type " b, int p) {\n"                                                          \
    "    if (p == 81) return 1;\n"                                                                 \
    "    int r = p / 9, c = p % 9;\n"                                                              \
    "    if (b[r][c] != " empty ") return go(b, p + 1);\n"                                         \
    "    for (char d = '1'; d <= '9'; d++) {\n"                                                    \
    "        int i = 0;\n"                                                                         \
    "        while (i < 9 && b[r][i] != d && b[i][c] != d &&\n"                                    \
    "               b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d) i++;\n"                          \
    "        if (i < 9) continue;\n"                                                               \
    "        b[r][c] = d;\n"                                                                       \
    "        if (go(b, p + 1) == 1) return 1;\n"                                                   \
    "        b[r][c] = " empty ";\n"                                                               \
    "    }\n"                                                                                      \
    "    return 0;\n"                                                                              \
    "}\n"

#define C_SEARCH_OF_ROWS SEARCH_IN_C("Board", "'0'")
#define C_SEARCH SEARCH_IN_C("char **", "'.'")
#define CPP_SEARCH SEARCH_IN_C("vector<vector<char>> &", "'.'")
#define JAVA_SEARCH SEARCH_IN_C("char[][]", "'.'")

static const char C_WITH_FILES[] =
    "#include <conio.h>\n"
    "typedef char (*Board)[9];\n"
    "char b[9][9];\n" C_SEARCH_OF_ROWS "int main(void) {\n"
    "    freopen(\"data/puzzle.in\", \"r\", stdin);\n"
    "    freopen(\"answer.out\", \"w\", stdout);\n"
    "    for (int i = 0; i < 81; i++) scanf(\" %c\", &b[i / 9][i % 9]);\n"
    "    if (go(b, 0)) for (int i = 0; i < 9; i++) printf(\"%.9s\\n\", b[i]);\n"
    "}\n";

static const char C_CLASS[] =
    C_SEARCH "void solveSudoku(char **b, int size, int *sizes) { go(b, 0); }\n";

static const char CPP_CLASS[] =
    "class Solution {\n" CPP_SEARCH
    "public: void solveSudoku(vector<vector<char>> &b) { go(b, 0); }\n};\n";

static const char JAVA_CLASS[] =
    "package leetcode.hard;\n"
    "public class Solution {\n"
    "List<Integer> unused;\n" JAVA_SEARCH "public void solveSudoku(char[][] b) { go(b, 0); }\n}\n";

static const char PYTHON_CLASS[] =
    "class Solution:\n"
    "    def solveSudoku(self, b: List[List[str]]) -> None:\n"
    "        for r, c in product(range(9), repeat=2):\n"
    "            if b[r][c] == '.':\n"
    "                seen = b[r] + [b[i][c] for i in range(9)]\n"
    "                seen += [b[r//3*3 + i//3][c//3*3 + i%3] for i in range(9)]\n"
    "                for b[r][c] in set('123456789') - set(seen):\n"
    "                    if self.solveSudoku(b): return True\n"
    "                b[r][c] = '.'\n"
    "                return False\n"
    "        return True\n"
    "Solution().solveSudoku(a_board_that_is_gone)\n";

static void skip_without(const char *tools) {
    if (shell("for tool in %s; do command -v $tool && exit; done", tools).status != 0) {
        print_message("This test needs one of: %s\n", tools);
        skip();
    }
}

/* Runs a case on one file, and then lists its folder and the temporary one on standard output. */
static ShellResult grade_file(const char *name, const char *source, const char *grade_case) {
    return shell("cd $TMP; mkdir tmp; cat > '%s' <<'END'\n%sEND\n"
                 "TMPDIR=$TMP/tmp dfsudoku grade --seconds 60 --case %s '%s' > /dev/null\n"
                 "status=$?; find . -type f; ls tmp; exit $status",
                 name, source, grade_case, name);
}

static void assert_passes(const char *name, const char *source, const char *grade_case,
                          const char *description) {
    ShellResult result = grade_file(name, source, grade_case);
    assert_contains(result.err, description);
    assert_int_equal(result.status, 0);
    SCOPED Buffer only_file = {0};
    buffer_print(&only_file, "./%s\n", name);
    assert_string_equal(result.out, buffer_text(&only_file));
}

static void assert_class_passes(const char *name, const char *source) {
    assert_passes(name, source, "two-puzzles", "Its solveSudoku is called as on LeetCode.");
}

static void assert_refused(const char *name, const char *source, const char *reason) {
    ShellResult result = grade_file(name, source, "one-cell");
    assert_contains(result.err, reason);
    assert_int_equal(result.status, 2);
}

TEST(c_is_compiled_and_its_own_files_stay_out_of_the_way) {
    skip_without("gcc clang cc");
    assert_passes("my solver.c", C_WITH_FILES, "whole-1", "from a file");
    assert_class_passes("37.c", C_CLASS);
}

TEST(what_is_wrong_with_a_source_is_the_reason) {
    skip_without("gcc clang cc");
    assert_refused("mine.c", "int main(void) {\n    return missing;\n}\n", "\n  mine.c:2:");
    assert_refused("mine.c", "const char *board = \"" CLASSIC "\";\nint main(void) {}\n",
                   "Its board is written into the source.");
    assert_fails("cd $TMP; : > mine.rs; PATH=/nowhere '" PROGRAM_PATH "' grade mine.rs",
                 "Rust needs rustc, which is not installed.");
}

TEST(a_class_in_cpp_gets_its_main_and_headers) {
    skip_without("g++ clang++ c++");
    assert_class_passes("37.cpp", CPP_CLASS);
}

TEST(a_class_in_java_may_have_any_file_name_and_package) {
    skip_without("javac");
    assert_class_passes("37. Sudoku Solver.java", JAVA_CLASS);
}

TEST(a_class_in_python_gets_its_imports_and_loses_its_trial) {
    skip_without("python3 python");
    assert_class_passes("37.py", PYTHON_CLASS);
    assert_refused("mine.py", "import not_a_module\n", "No module named 'not_a_module'");
}
