/* The command solve. Printing the smallest solution is the fast path, which takes whole runs of
 * grids. Listing solutions, or following a strategy, takes one puzzle at a time. */
#include "search/solve.h"

#include "cli/batch/batch.h"
#include "cli/streams.h"
#include "marks_option.h"

static void answer_none(Question question, Verdict verdict, Reply *reply) {
    if (question.allowed != NULL) {
        reply_warn(reply, _("no solution keeps to the entries and candidates in the input"));
        reply_note_unsolvable(reply);
        reply_status(reply, STATUS_NEGATIVE);
    } else if (verdict == VERDICT_NONE) {
        reply_warn_no_solution(reply);
    } else {
        reply_warn_unsolvable(reply, question.grid);
    }
    reply_no_board(reply, "none");
}

static void print_solution(Question question, Verdict verdict, const Grid *solution, Reply *reply) {
    if (verdict == VERDICT_CONFLICT || verdict == VERDICT_NONE) {
        answer_none(question, verdict, reply);
        return;
    }
    if (verdict == VERDICT_MULTIPLE) {
        reply_warn(reply, _("the puzzle has several solutions; this is the smallest"));
    }
    reply_board(reply, solution, NULL);
}

static void answer_smallest(const Task *task, Reply *reply) {
    DigitSet storage[CELL_COUNT];
    Question question = question_of(task, storage, reply);
    Grid solution;
    Verdict verdict = solve_smallest_within(question.grid, question.allowed, &solution);
    print_solution(question, verdict, &solution, reply);
}

static void answer_smallest_of_each(const Task *task, const Grid *grids, int count, Reply *reply) {
    (void)task;
    Verdict verdicts[CHUNK_GRIDS];
    Grid solutions[CHUNK_GRIDS];
    solve_many(grids, count, verdicts, solutions);
    for (int i = 0; i < count; i++) {
        print_solution((Question){&grids[i], NULL}, verdicts[i], &solutions[i], reply);
        reply_advance(reply);
    }
}

typedef struct {
    Reply *reply;
    uint64_t printed, limit;
} SolutionPrinter;

static bool list_solution(const Grid *solution, void *context) {
    SolutionPrinter *printer = context;
    reply_board(printer->reply, solution, NULL);
    return ++printer->printed != printer->limit;
}

static void list_by_strategy(const Grid *givens, Strategy strategy, SolutionPrinter *printer) {
    Search search;
    Grid solution;
    search_start(&search, strategy, givens);
    while (search_run(&search, SEARCH_UNLIMITED, STEP_SOLVED) == STEP_SOLVED) {
        search_board(&search, &solution);
        if (!list_solution(&solution, printer)) {
            return;
        }
    }
}

static bool wants_several(const Options *options) {
    return option_given(options, OPTION_ALL) || option_given(options, OPTION_LIMIT);
}

static void answer_listing(const Task *task, Reply *reply) {
    const Options *options = task->options;
    DigitSet storage[CELL_COUNT];
    Question question = question_of(task, storage, reply);
    /* Asking `fast` first spares a slow strategy the search of a puzzle that has no solution. */
    Verdict verdict = solve_verdict_within(question.grid, question.allowed, NULL);
    if (verdict == VERDICT_CONFLICT || verdict == VERDICT_NONE) {
        answer_none(question, verdict, reply);
        return;
    }
    SolutionPrinter printer = {.reply = reply, .limit = option_number(options, OPTION_LIMIT, 0)};
    if (!wants_several(options)) {
        printer.limit = 1;
        if (verdict == VERDICT_MULTIPLE) {
            reply_warn(reply, _("the puzzle has several solutions; this is the first one found"));
        }
    }
    if (option_given(options, OPTION_STRATEGY)) {
        list_by_strategy(question.grid, (Strategy)option_number(options, OPTION_STRATEGY, 0),
                         &printer);
    } else {
        solve_ascending_within(question.grid, question.allowed, list_solution, &printer);
    }
}

static Status run_solve(const Options *options) {
    if (option_given(options, OPTION_MARKS) && option_given(options, OPTION_STRATEGY)) {
        say(_("dfsudoku: --marks cannot go with --strategy, since the strategies start from digits "
              "alone"));
        return STATUS_ERROR;
    }
    if (wants_several(options) || option_given(options, OPTION_STRATEGY)) {
        return batch_run(options, &(Handler){.answer = answer_listing});
    }
    return batch_run(
        options, &(Handler){.answer = answer_smallest, .answer_grids = answer_smallest_of_each});
}

const CliCommand SOLVE_COMMAND = {
    .name = "solve",
    .inputs = INPUTS_MANY,
    .summary = N_("Print a solution, or all of them"),
    .details = N_("Of several solutions it prints the smallest, read as an 81-digit number, and "
                  "warns. A puzzle with no solution gets \"none\", and the exit status is 1."),
    .example = "solve inkala --format grid",
    .options =
        {
            [OPTION_ALL] = N_("Print every solution, in ascending order"),
            [OPTION_LIMIT] = N_("Print at most N solutions of each puzzle; 0 for no limit"),
            [OPTION_STRATEGY] = N_("Print what this strategy finds, in its order"),
            MARKS_OPTION,
            FORMAT_OPTION,
            ENCODING_OPTION,
            THREADS_OPTION,
        },
    .run = run_solve,
};
