/* The cases that a solver is graded on: their table, which of them it is given, and its score.
 * tests/grade/cases_test.c checks that each puzzle is what its row says. */
#include "grade/grade.h"

#include <string.h>

#include "core/language.h"
#include "run/run.h"

/* The advice of the cases of speed. */
static const char MASKS[] = N_(
    "To go further, make each step cheaper: keep the digits of each row, column and box in a bit "
    "mask. See docs/faster.md and examples/2-masks.c.");
static const char MASKS_OR_FEWEST[] = N_(
    "To go further, guess in the cell with the fewest candidates, and keep bit masks to count them "
    "quickly. See docs/faster.md and examples/3-fewest.c.");
static const char FEWEST[] =
    N_("To go further, guess in the cell with the fewest candidates, not in "
       "the next empty one. See docs/faster.md and examples/3-fewest.c.");
static const char SINGLES[] = N_(
    "To go further, look at digits as well as cells: fill in a digit that has one place left in a "
    "unit, and go back when it has none. See docs/faster.md and examples/4-singles.c.");
static const char PLACES[] = N_(
    "To go further, guess among a digit's places when they are fewer than any cell's candidates, "
    "as dancing links do. See docs/faster.md and examples/5-dancing-links.c.");

#define WHOLE(number, cells)                                                                       \
    { "whole-" #number, N_("a whole puzzle"), NEED_WHOLE_PUZZLE, .puzzle = (cells) }

const GradeCase GRADE_CASES[CASE_COUNT] = {
    {"one-cell", N_("one empty cell"), NEED_CHECKS,
     .puzzle = "6423591871.8476293739128465896247351371695842524813679265734918983561724417982536"},
    {"full-board", N_("a full board"), NEED_FULL_BOARD,
     .puzzle = "642359187158476293739128465896247351371695842524813679265734918983561724417982536"},
    {"all-digits", N_("needs a 1 and a 9"), NEED_CHECKS,
     .puzzle = "8472315692.659483753.867124358749216762185943194326785675412398423978651981653472"},
    {"corners", N_("the four corners"), NEED_CHECKS,
     .puzzle = ".5312649.962348157481957236649581723218763945375294681826415379197832564.3467981."},

    /* No two empty cells share a line, so only a check that refuses too much can fail these. */
    {"boxes-5-9", N_("easy cells in boxes 5 and 9"), NEED_CHECKS,
     .puzzle = "863741592452398671971625834798.5621323481976551623.4891859723466495831.7327164958"},
    {"boxes-2-3-6", N_("easy cells in boxes 2, 3 and 6"), NEED_CHECKS,
     .puzzle = "64875312939721.568215869.747563918428345276911294867.3962178435471935286583642917"},
    {"boxes-4-7-8", N_("easy cells in boxes 4, 7 and 8"), NEED_CHECKS,
     .puzzle = "1263487959385716245476923187148295362854369713.971548249.16385765328.149871954263"},

    /* The empty cells of one column of a box can trade digits, and only the check of the rows
       forbids the trade. The columns' cases are alike. In the "ends" cases the digit that would
       repeat is in a line's first or last cell. */
    {"row-check", N_("needs the row check"), NEED_CHECKS, .focus = FIRST_ROW,
     .puzzle = "8.75492169.41638751.5782943741925368659837124382614597296378451473251689518496732"},
    {"row-ends", N_("needs both ends of the row"), NEED_CHECKS, .focus = FIRST_ROW,
     .puzzle = "74635981215372869498261457321943576836829745157418632969.8.123543.9.21.78215.39.6"},
    {"column-check", N_("needs the column check"), NEED_CHECKS, .focus = FIRST_COLUMN,
     .puzzle = "891763245...458971745192638517986324468231759932574816289315467174629583653847192"},
    {"column-ends", N_("needs both ends of the column"), NEED_CHECKS, .focus = FIRST_COLUMN,
     .puzzle = "719235648458167932632984..1376421895521398...9845761238657432191976523..243819576"},

    /* Two rectangles have a corner in the box. The digits of each can trade places, and only the
       check of the boxes forbids that. One rectangle catches a solver that counts up, and the other
       a solver that counts down. */
    {"box-1", N_("needs the check of box 1"), NEED_CHECKS, .focus = FIRST_BOX + 0,
     .puzzle = "17.63.9283967284515.2419.676519827432.7146.9584935721691.87.632763291584428563179"},
    {"box-2", N_("needs the check of box 2"), NEED_CHECKS, .focus = FIRST_BOX + 1,
     .puzzle = "2579486314132.59.76.9.132453456718297914.25.38263591741685374929341267585.2.94316"},
    {"box-3", N_("needs the check of box 3"), NEED_CHECKS, .focus = FIRST_BOX + 2,
     .puzzle = "76431529858279.3.11934.865.64923187527158.9.33586.941.915842736836957124427163589"},
    {"box-4", N_("needs the check of box 4"), NEED_CHECKS, .focus = FIRST_BOX + 3,
     .puzzle = "4539186729762345811.87564.9582697143.418.39566.95417.8.643.9815397185264815462397"},
    {"box-5", N_("needs the check of box 5"), NEED_CHECKS, .focus = FIRST_BOX + 4,
     .puzzle = "6437982158215.47.95976213489528.74.1.36.15897178349652.19.76583384952176765183924"},
    {"box-6", N_("needs the check of box 6"), NEED_CHECKS, .focus = FIRST_BOX + 5,
     .puzzle = "397561248164.923.528537..19952.431.643621859787195..32548129763623487951719635824"},
    {"box-7", N_("needs the check of box 7"), NEED_CHECKS, .focus = FIRST_BOX + 6,
     .puzzle = "46.51978.7986235412518743696.41.792551924683782739561494.76815.1.59.2476376451298"},
    {"box-8", N_("needs the check of box 8"), NEED_CHECKS, .focus = FIRST_BOX + 7,
     .puzzle = "68912745342.6.891757139482673691..4819248376585427639124.8.167991876..34367549182"},
    {"box-9", N_("needs the check of box 9"), NEED_CHECKS, .focus = FIRST_BOX + 8,
     .puzzle = "13954782684726195326538971469482513758317.2.97.149368.4.691837.91273.5.8378652491"},

    /* In reading order, counting up or down, one guess fails at the very next cell. The next digit
       overwrites it, so nothing need be cleared. */
    {"one-retreat", N_("one retreat"), NEED_RETREAT,
     .puzzle = "5184923677468312959..7651488596247134..9135863615879241832764596..149832294358671"},

    /* Here a deeper guess must be undone too, in any fixed order of cells and digits. A twin has
       10 - d for each digit d, so it sets the same trap for a solver that counts down. */
    {"clearing-across", N_("cells to clear, across"), NEED_RETREAT,
     .puzzle = "4...6..2.........9......615845692371971345286326781954134276598597138462268459137"},
    {"clearing-across-twin", N_("cells to clear, across (twin)"), NEED_RETREAT,
     .puzzle = "6...4..8.........1......495265418739139765824784329156976834512513972648842651973"},
    {"clearing-down", N_("cells to clear, down"), NEED_RETREAT,
     .puzzle = "..7921645...437891...8567236.2148957.4.573286...6923145..2194688..365172.2.784539"},
    {"clearing-down-twin", N_("cells to clear, down (twin)"), NEED_RETREAT,
     .puzzle = "..3189465...673219...2543874.8962153.6.537824...4187965..8916422..745938.8.326571"},

    /* With no single to fill, even a solver that chooses its cells well must guess. */
    {"no-singles", N_("no single to start from"), NEED_RETREAT,
     .puzzle = "856.4912.327816594194...8.6273961485415.78..96894...1.762194358531687942948523..1"},
    {"no-singles-twin", N_("no single to start from (twin)"), NEED_RETREAT,
     .puzzle = "254.6198.783294516916...2.4837149625695.32..14216...9.348916752579423168162587..9"},

    {"several-solutions", N_("several solutions"), NEED_ANY_SOLUTION,
     .puzzle = "61379482578.31.46949.86.371874639152259481736136257948367128594928543617541976283"},
    {"half-empty", N_("half the cells empty"), NEED_WHOLE_PUZZLE,
     .puzzle = ".627..8.414....92..7..826.37..24516.62.879.3..5.3..2..2.4.5.3.....13..4.8.762...1"},

    /* The givens never clash: a right solver need not test them. */
    {"no-solution", N_("no solution: a cell has no digit"), NEED_NO_SOLUTION,
     .puzzle = "64582317971356942882.7145635781369.23.2947856961285347437658291256391784189472635"},
    {"no-solution-search", N_("no solution: every guess fails"), NEED_NO_SOLUTION,
     .puzzle = "6345871929152438678276915347513269484.275.31636..147255431726892.6.3547117.46.253"},

    /* The cases of speed, from the easiest up. The first is the example in Wikipedia's Sudoku
       article, the second Arto Inkala's puzzle of 2012, the third a shuffle of one from Gordon
       Royle's list, and the last Peter Norvig's. The last three have no solution: that is what
       makes them slow in any order of digits. In speed-fewest r5c5 has no candidate, and in
       speed-singles box 5 has no place for a 5. */
    {"speed-newspaper", N_("a newspaper puzzle"), NEED_SPEED,
     .puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
     .advice = MASKS},
    {"speed-hard", N_("a very hard puzzle"), NEED_SPEED,
     .puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
     .advice = MASKS},
    {"speed-17-givens", N_("17 givens"), NEED_SPEED,
     .puzzle = "..7.9....2....5.........4.6.3.............17.564.........4.....9......52.......8.",
     .advice = MASKS_OR_FEWEST},
    {"speed-fewest", N_("a far cell with no digit"), NEED_SPEED,
     .puzzle = "....4.........................7.8...1.2....3......9.......5.................6....",
     .has_no_solution = true, .advice = FEWEST},
    {"speed-singles", N_("a digit with no place"), NEED_SPEED,
     .puzzle = "..35.6.7.7.5..96...........5............2..9.........5...4...................57..",
     .has_no_solution = true, .advice = SINGLES},
    {"speed-places", N_("three digits with two places"), NEED_SPEED,
     .puzzle = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
     .has_no_solution = true, .advice = PLACES},

    /* Whole puzzles carry the score: a solver that cannot retreat fails them all. The first half
       yield to singles, and the rest need a guess. All have small search trees, so that a slow
       language has time to find every solution, in any of the usual orders. */
    WHOLE(1, ".4..27...6...5.....3.84.926..14..36..9........23..6.89..91.4.7...47.52.83.796.5.."),
    WHOLE(2, "832.15...6..932.5...16.......42.67...6..53214....71..99...2...1.1...78...2..6.5.3"),
    WHOLE(3, "....6.....4.8.5.1.183.24.57....8912..65.7.3..........84..253..96.241.83..3..98..."),
    WHOLE(4, ".......399....6.5.37..8.6.212...8...7...625..856.937..28..1.9..495......61735...."),
    WHOLE(5, "4.1.6..3.35...9.6...9.7.2.52...5...15..6...4...6932.7.8....1..37153..98....84...."),
    WHOLE(6, ".....713..3..24..6..63..7549......87.1.....4..73..8.6..81.4.6..59.81.4..3..5.2..8"),
    WHOLE(7, ".97......5128..763348..5.....49..8......46..1931.8.........9....8.61249...93..61."),
    WHOLE(8, ".9.81.2...6.....8.483..9..56.9...14....75...63.41...5.....3.62...658..399....15.8"),
    WHOLE(9, "6.....7342..894........78....63..25.1.32....7..8.71........2.9...598....39245...."),
    WHOLE(10, "921..8.....67...2..38..4...34.....9...72.34.556..7.8......1..74..4.62...6..8....3"),
    WHOLE(11, "4.6.....3.9.2....1.5.9..6.8.7..6..3..8..935.75....7...3..6..1..7..8...4.1.8.45..6"),
    WHOLE(12, ".1.8...6.9.4..785..2...3.79.9.45.728.....8..5....9.....4......1.8.27....256...49."),
    WHOLE(13, "....7..16...8.15......32.8973.589...61..4.....923..8....5.2..9.876.5...392..6...."),
    WHOLE(14, ".7.35.2.65692...17..4.6..5.98.......7.1.9...3.2.57.89.8...1...5..2....3....6.4..9"),
    WHOLE(15, "3.6.9542.5..4..3.684....95..12......7.3.84..2.8.6......3...85...6.7..2.....256.7."),
    WHOLE(16, "1....63.7..3.52.....6..142.....651..6.9..78..2.7.9...68....491..3.61.....9.3.87.."),
    WHOLE(17, "..7..1962..6..3..4...4.7.13.8.5.62..5.4...1..2.3.1.45.6........312...7..8...3.69."),
    WHOLE(18, "29..1........35.29....7.18.91...3578826....1...31........8.....13...6...54.3.1697"),
    WHOLE(19, "..2.4.9....1.352...8..........9.....73...2..829.56...76....45..3..1.78...576....4"),
    WHOLE(20, "..4..38..2....59...5..82.....5...42.3......9.81.....3.62...71....915...7.7.6..3.9"),
    WHOLE(21, "71.......85.9...2...348.....9..5.31....21.8......3.5.7.......9.12.7.6..8..95..1.6"),
    WHOLE(22, "..6..85..9..4..1...45..9.3......234....7...5965..9.7....9..52...2.3...8683......."),
    WHOLE(23, "28..5....3.5.6.2..1..4...63...5.1..6.1..2..4556.9.3..862...5..1..9.1.8.2....3...9"),
    WHOLE(24, "...3..19...41.9..8.......7..7.98...6..36.....52..7.....6....5.42.9..43.....73..2."),

    {"two-puzzles", N_("two puzzles in a row"), NEED_RESET, .run_length = 2,
     .puzzle = ".4..27...6...5.....3.84.926..14..36..9........23..6.89..91.4.7...47.52.83.796.5.."},
    {"many-puzzles", N_("twelve puzzles in a row"), NEED_RESET, .run_length = MOST_CASE_PUZZLES,
     .puzzle = "17.63.9283967284515.2419.676519827432.7146.9584935721691.87.632763291584428563179"},
};

const GradeCase *case_named(const char *name) {
    for (int i = 0; i < CASE_COUNT; i++) {
        if (strcmp(GRADE_CASES[i].name, name) == 0) {
            return &GRADE_CASES[i];
        }
    }
    return NULL;
}

const GradeCase *case_first_borrowed(const GradeCase *grade_case) {
    const GradeCase *first = GRADE_CASES;
    while (strcmp(first->puzzle, grade_case->puzzle) != 0) {
        first++;
    }
    return first;
}

int case_puzzles(const GradeCase *grade_case, Grid puzzles[MOST_CASE_PUZZLES]) {
    int count = grade_case->run_length > 0 ? grade_case->run_length : 1;
    const GradeCase *first = case_first_borrowed(grade_case);
    for (int i = 0; i < count; i++) {
        grid_from_line(&puzzles[i], first[i].puzzle);
    }
    return count;
}

/* Choosing the cases. */

/* Whether the solver was written for a task in which each puzzle has a solution. */
static bool is_promised_a_solution(const Solver *solver) {
    const Convention *convention = &solver->convention;
    if (solver->is_class || solver->clues.names_a_judge) {
        return true;
    }
    /* A 1 before the board may be a choice from a menu rather than a judge's count. */
    return convention->form->frame == FRAME_COUNT ? convention->reads_several
                                                  : convention->form->judge != NULL;
}

bool case_is_asked(const GradeCase *grade_case, const Solver *solver) {
    bool is_promised = is_promised_a_solution(solver);
    switch (grade_case->need) {
    case NEED_FULL_BOARD:
    case NEED_ANY_SOLUTION:
        /* The exercise that passes nine arguments wants "Error" unless there is one solution. */
        return !is_promised && solver->convention.channel != CHANNEL_NINE_ARGUMENTS;
    case NEED_NO_SOLUTION:
        return !is_promised;
    case NEED_RESET:
        return solver->convention.reads_several;
    default:
        return true;
    }
}

/* NULL if there is none. */
static const GradeCase *next_case(const Grading *grading, const Solver *solver) {
    const GradeCase *next_for_speed = NULL;
    bool all_passed = true;
    for (int i = 0; i < CASE_COUNT; i++) {
        const GradeCase *grade_case = &GRADE_CASES[i];
        all_passed &= !case_failed(&grading->results[i]);
        if (grading->results[i].grade_case != NULL || !case_is_asked(grade_case, solver)) {
            continue;
        }
        if (grade_case->need != NEED_SPEED) {
            return grade_case;
        }
        next_for_speed = next_for_speed != NULL ? next_for_speed : grade_case;
    }
    return all_passed ? next_for_speed : NULL;
}

/* Running them. */

/* In a run of several puzzles, the first that went wrong gives the result of the case. */
static CaseResult result_of_run(const SolverRun *run, int count) {
    for (int i = 0; i < count && count > 1; i++) {
        CaseResult result = run->results[i];
        if (!result.right) {
            set_verdict(&result, result.verdict, _("puzzle %d of %d: %s"), i + 1, count,
                        result.text);
            return result;
        }
    }
    return run->results[0];
}

static int run_case(Solver *solver, const GradeCase *grade_case, int64_t limit_ms,
                    CaseResult *result, RunRecord *record) {
    RunPlan plan = {
        .limit_ms = grade_case->need == NEED_RESET ? 2 * limit_ms : limit_ms,
        .may_flood = grade_case->need == NEED_SPEED && record == NULL, /* a trace can be huge */
        .focus = grade_case->focus,
        .record = record,
    };
    plan.count = case_puzzles(grade_case, plan.puzzles);
    SolverRun run;
    int error = solver_run(solver, &solver->convention, &plan, &run);
    *result = result_of_run(&run, plan.count);
    result->grade_case = grade_case;

    /* A solver that is promised a solution may do what it likes without one, so long as it ends. */
    if (grade_case->has_no_solution && is_promised_a_solution(solver) && case_failed(result) &&
        !result->stopped) {
        set_verdict(result, GRADE_PASS, _("ended in time"));
    }
    return error;
}

int grade_one(Solver *solver, const GradeCase *grade_case, CaseResult *result, RunRecord *record) {
    return run_case(solver, grade_case, solver->limit_ms, result, record);
}

/* A solver that hangs in most cases would take minutes to grade. After a few timeouts it has failed
 * anyway, so the other cases get a fraction of the limit. They still get a few times as long as
 * its slowest right answer took, since its language may be slow to start. */
static int64_t time_limit(const Grading *grading, const Solver *solver) {
    enum { TIMEOUTS_BEFORE_HURRY = 3, HURRY_DIVISOR = 10, MARGIN_OVER_SLOWEST = 3 };
    int timeouts = 0;
    int64_t hurried_ms = (solver->limit_ms + HURRY_DIVISOR - 1) / HURRY_DIVISOR;
    for (int i = 0; i < CASE_COUNT; i++) {
        const CaseResult *result = &grading->results[i];
        timeouts += result->stopped;
        int64_t needed_ms = MARGIN_OVER_SLOWEST * result->elapsed_ms;
        if (result->right && !result->stopped && needed_ms > hurried_ms) {
            hurried_ms = needed_ms;
        }
    }
    bool hurries = timeouts >= TIMEOUTS_BEFORE_HURRY && hurried_ms < solver->limit_ms;
    return hurries ? hurried_ms : solver->limit_ms;
}

static bool has_solved_any(const Grading *grading) {
    for (int i = 0; i < CASE_COUNT; i++) {
        if (grading->results[i].boards.has_solution && GRADE_CASES[i].need != NEED_FULL_BOARD) {
            return true;
        }
    }
    return false;
}

const CaseResult *grade_next(Grading *grading, Solver *solver) {
    const GradeCase *grade_case = next_case(grading, solver);
    if (grade_case == NULL) {
        return NULL;
    }
    CaseResult *result = &grading->results[grade_case - GRADE_CASES];
    grading->error = run_case(solver, grade_case, time_limit(grading, solver), result, NULL);
    if (grading->error != 0) {
        return NULL;
    }
    if (case_says_little(grade_case) && result->verdict == GRADE_PASS && !has_solved_any(grading)) {
        set_verdict(result, GRADE_MISSING, _("has solved no puzzle, so this shows nothing"));
    }
    if (grade_case->need == NEED_SPEED) {
        grading->speed_passed += result->verdict == GRADE_PASS;
    } else {
        grading->cases++;
        grading->passed += result->verdict == GRADE_PASS;
    }
    return result;
}
