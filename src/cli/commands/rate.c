/* dfsudoku rate: how hard each puzzle is. */
#include "cli/batch/batch.h"
#include "cli/command.h"
#include "logic/rating.h"
#include "marks_option.h"
#include "search/solve.h"

static void show_progress(int tenths, void *bar) {
    progress_bar_detail(bar, _("rated %d.%d so far"), tenths / 10, tenths % 10);
}

static Rating rating_of(const Task *task, Question question) {
    /* Techniques that assume one solution are sound only if the digits alone have just one. */
    bool is_unique =
        question.allowed == NULL || solve_verdict(question.grid, NULL) == VERDICT_UNIQUE;
    Markup markup;
    markup_init(&markup, question.grid, question.allowed, is_unique);
    return rate_markup(&markup, task->progress, show_progress, task->bar);
}

static void answer(const Task *task, Reply *reply) {
    DigitSet storage[CELL_COUNT];
    Question question = question_of(task, storage, reply);
    Verdict verdict = solve_verdict_within(question.grid, question.allowed, NULL);
    if (verdict == VERDICT_UNIQUE) {
        Rating rating = rating_of(task, question);
        if (rating.lower_bound) {
            reply_warn(reply, _("the rating was cut short, so it is a lower bound"));
        }
        reply_print(reply, "%d.%d %s %s\n", rating.tenths / 10, rating.tenths % 10,
                    level_name(level_of_rating(rating.tenths)), rating_step_name(rating));
    } else if (verdict == VERDICT_MULTIPLE) {
        reply_warn(reply, _("this puzzle has several solutions, so it has no rating"));
        reply_no_board(reply, "multiple");
    } else {
        if (solve_any(&task->position.givens, NULL)) {
            reply_warn(reply, _("no solution keeps to the entries and candidates in the input"));
            reply_note_unsolvable(reply);
        } else {
            reply_warn_unsolvable(reply, &task->position.givens);
        }
        reply_no_board(reply, "none");
        reply_status(reply, STATUS_NEGATIVE);
    }
}

static Status run_rate(const Options *options) {
    return batch_run(options, &(Handler){.answer = answer});
}

const CliCommand RATE_COMMAND = {
    .name = "rate",
    .inputs = INPUTS_MANY,
    .summary = N_("Print the rating, the level and the hardest technique"),
    .details =
        N_("It prints a line such as \"4.2 hard xy-wing\". Ratings follow the scale of "
           "Sudoku Explainer, up to about 12. Where a rating is cut short, the third word is "
           "\"lower-bound\"."),
    .example = "rate seventeen",
    .options = {MARKS_OPTION, ENCODING_OPTION, THREADS_OPTION},
    .run = run_rate,
};
