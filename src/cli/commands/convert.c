#include "cli/batch/batch.h"
#include "cli/command.h"

static void answer(const Task *task, Reply *reply) {
    const Position *position = &task->position;
    if (format_is_for_games(reply->format)) {
        char text[BOARD_TEXT_SIZE];
        reply_write(reply, text, format_position(text, reply->format, position, task->number));
        return;
    }
    /* Notes made beside entries would be wrong for the givens alone. */
    bool marks_fit = grid_equal(&position->givens, &position->board);
    reply_board(reply, &position->givens, marks_fit ? position->notes : NULL);
}

static void answer_grids(const Task *task, const Grid *grids, int count, Reply *reply) {
    (void)task;
    for (int i = 0; i < count; i++) {
        reply_board(reply, &grids[i], NULL);
        reply_advance(reply);
    }
}

static Status run_convert(const Options *options) {
    bool is_for_games =
        format_is_for_games((Format)option_number(options, OPTION_FORMAT, FORMAT_LINE));
    return batch_run(
        options, &(Handler){.answer = answer, .answer_grids = is_for_games ? NULL : answer_grids});
}

const CliCommand CONVERT_COMMAND = {
    .name = "convert",
    .inputs = INPUTS_MANY,
    .summary = N_("Print puzzles in another format"),
    .details =
        N_("It also shows how a file is read. The formats library, candidates and sudokuwiki "
           "keep the entries and notes too, to carry a game to another app. The format position "
           "also keeps box marks and colours."),
    .example = "convert wikipedia --format csv",
    .options = {FORMAT_OPTION, ENCODING_OPTION, THREADS_OPTION},
    .run = run_convert,
};
