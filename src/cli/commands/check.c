/* The check command: whether a puzzle has one solution or, with --entries, whether the entries lead
 * to one. */
#include "hint/check.h"
#include "cli/batch/batch.h"
#include "cli/command.h"
#include "core/language.h"
#include "explain/explanation.h"
#include "marks_option.h"
#include "search/solve.h"

static void print_failure(Reply *reply, const char *word, CellSet cells) {
    reply_print(reply, "%s", word);
    while (cells_any(cells)) {
        reply_print(reply, " %s", cell_name(cells_pop(&cells)).text);
    }
    reply_write(reply, "\n", 1);
    reply_status(reply, STATUS_NEGATIVE);
}

static void print_suspects(const Position *position, Reply *reply) {
    Suspects suspects;
    suspects_of_page(&suspects, position, NULL);
    reply_print(reply, "%s", suspects.count > 0 ? "suspects" : "none");
    for (int i = 0; i < suspects.count; i++) {
        char joint = ' ';
        for (CellSet cells = suspects.sets[i].cells; cells_any(cells); joint = '+') {
            reply_print(reply, "%c%s", joint, cell_name(cells_pop(&cells)).text);
        }
    }
    reply_write(reply, "\n", 1);
    reply_status(reply, STATUS_NEGATIVE);
}

static void print_verdict(const Task *task, Question question, Reply *reply) {
    static const char *const words[] = {
        [VERDICT_CONFLICT] = "conflict", [VERDICT_NONE] = "none", [VERDICT_MULTIPLE] = "multiple"};
    Verdict verdict = solve_verdict_within(question.grid, question.allowed, NULL);
    if (verdict == VERDICT_UNIQUE) {
        reply_print(reply, "unique\n");
    } else if (option_given(task->options, OPTION_SUSPECTS) && !solve_any(question.grid, NULL)) {
        print_suspects(&task->position, reply);
    } else {
        print_failure(reply, words[verdict], grid_conflicts(question.grid));
        if (verdict != VERDICT_MULTIPLE) {
            reply_note_unsolvable(reply);
        }
    }
}

static void answer_puzzle(const Task *task, Reply *reply) {
    const Position *position = &task->position;
    if (option_given(task->options, OPTION_SUSPECTS) &&
        !option_given(task->options, OPTION_MARKS) && solve_any(&position->givens, NULL) &&
        !solve_any(&position->board, NULL)) {
        reply_warn(reply, _("an entry is wrong, but only the givens are checked; add --marks"));
    }
    DigitSet storage[CELL_COUNT];
    print_verdict(task, question_of(task, storage, reply), reply);
}

/* Scripts take "ok" to speak of the entries alone. But a hint would point out a lost note or wrong
 * box marks, so check warns of those, and the two commands do not contradict each other. */
static void warn_of_wrong_annotations(const Position *position, Reply *reply) {
    Hint mistake;
    if (hint_find_mistake(&mistake, position)) {
        SCOPED_EXPLANATION told = explain(&mistake);
        reply_warn(reply, "%s", buffer_text(&told.where));
    }
}

static void answer_entries(const Task *task, Reply *reply) {
    DigitSet storage[CELL_COUNT];
    Question question = question_of(task, storage, reply);
    Check check = check_board(&task->position.givens, &task->position.board);
    if (check.result == CHECK_UNSOLVABLE) {
        print_verdict(task, (Question){&task->position.givens, NULL}, reply);
    } else if (check.result == CHECK_WRONG) {
        print_failure(reply, "wrong", check.wrong);
    } else if (!solve_within(question.grid, question.allowed, NULL)) {
        print_failure(reply, "none", (CellSet){0});
    } else {
        warn_of_wrong_annotations(&task->position, reply);
        reply_print(reply, "%s\n", check.result == CHECK_SOLVED ? "solved" : "ok");
    }
}

static Status run_check(const Options *options) {
    bool has_entries = option_given(options, OPTION_ENTRIES);
    return batch_run(options, &(Handler){.answer = has_entries ? answer_entries : answer_puzzle});
}

const CliCommand CHECK_COMMAND = {
    .name = "check",
    .inputs = INPUTS_MANY,
    .summary = N_("Say whether a puzzle, or your progress on it, is sound"),
    .details = N_("It prints \"unique\", \"multiple\", \"none\", or \"conflict\" and the cells. "
                  "With --entries it prints \"ok\", \"solved\", or \"wrong\" and the cells. The "
                  "exit status is 0 for unique, ok and solved, and 1 for the rest."),
    .example = "check escargot",
    .options = {ENTRIES_OPTION, MARKS_OPTION,
                [OPTION_SUSPECTS] = N_(
                    "If there is no solution, name the cells that may be wrong, likeliest first"),
                ENCODING_OPTION, THREADS_OPTION},
    .run = run_check,
};
