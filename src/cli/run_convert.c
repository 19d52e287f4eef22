#include "batch.h"
#include "commands.h"

static void answer(const Job *job, Reply *reply) {
    const Position *position = &job->position;
    /* Marks made beside entries would be wrong for the givens alone. */
    bool marks_fit = grid_equal(&position->givens, &position->board);
    reply_board(reply, &position->givens, marks_fit ? position->marks : NULL);
}

Status run_convert(const Options *options) {
    return batch_run(options, &(Handler){.answer = answer});
}
