/* dfsudoku generate: new puzzles, or positions for a technique. */
#include "generate/generate.h"
#include "cli/batch/batch.h"
#include "cli/command.h"
#include "cli/streams.h"
#include "core/rng.h"
#include "train/drill.h"

static GenerateRequest request_of(const Task *task) {
    GenerateRequest request = *(const GenerateRequest *)task->context;
    request.seed = generate_nth_seed(request.seed, task->number);
    return request;
}

static void answer_position(const Task *task, Reply *reply) {
    GenerateRequest request = request_of(task);
    Position position;
    if (!position_for_technique(&position, request.technique, request.seed, NULL)) {
        reply_warn(reply, _("the technique applies here, but 'hint' finds an easier step first"));
    }
    char text[BOARD_TEXT_SIZE];
    Format format = (Format)option_number(task->options, OPTION_FORMAT, FORMAT_LIBRARY);
    reply_write(reply, text, format_position(text, format, &position, task->number));
}

static void answer(const Task *task, Reply *reply) {
    GenerateRequest request = request_of(task);
    Grid puzzle;
    if (generate_puzzle(&request, &puzzle, NULL, task->progress)) {
        reply_board(reply, &puzzle, NULL);
    } else if (!atomic_exchange(&task->progress->cancelled, true)) {
        /* The first task to give up stops the others, and is the only one to say so. */
        reply_error(reply,
                    _("gave up: puzzles like that are too rare, if there are any; try another "
                      "level, symmetry or technique"));
    }
}

static Status run_generate(const Options *options) {
    GenerateRequest request =
        generate_practice_request((Technique)option_number(options, OPTION_TECHNIQUE, 0),
                                  option_number(options, OPTION_SEED, rng_fresh_seed()));
    request.practise = option_given(options, OPTION_TECHNIQUE);
    request.level = (Level)option_number(options, OPTION_LEVEL, LEVEL_EASY);
    request.any_level = !option_given(options, OPTION_LEVEL);
    request.symmetry = (Symmetry)option_number(options, OPTION_SYMMETRY, request.symmetry);
    bool as_position = option_given(options, OPTION_POSITION);
    if (as_position &&
        (!request.practise || !request.any_level || option_given(options, OPTION_SYMMETRY))) {
        say(_("dfsudoku: --position needs --technique, and cannot go with --level or --symmetry"));
        return STATUS_ERROR;
    }
    if (generate_is_contradictory(&request)) {
        say(_("dfsudoku: no %s puzzle has %s as its hardest technique; leave out --level"),
            level_name(request.level), technique_name(request.technique));
        return STATUS_ERROR;
    }
    return batch_run_numbered(
        options, &(Handler){.answer = as_position ? answer_position : answer, .context = &request},
        (long)option_number(options, OPTION_COUNT, 1));
}

const CliCommand GENERATE_COMMAND = {
    .name = "generate",
    .inputs = INPUTS_NONE,
    .summary = N_("Print new puzzles"),
    .details = N_("Each has one solution, and the level that it claims by its rating."),
    .example = "generate --level hard --count 3 --seed 1",
    .options =
        {
            [OPTION_LEVEL] = N_("How hard they are (default: any)"),
            [OPTION_COUNT] = N_("How many to print (default: 1)"),
            [OPTION_SEED] = N_("The same seed gives the same puzzles"),
            [OPTION_SYMMETRY] = N_("The pattern of the givens (default: a half turn)"),
            [OPTION_TECHNIQUE] = N_("Print puzzles that need this technique"),
            [OPTION_POSITION] =
                N_("Print positions whose next hint is that technique, as library lines"),
            FORMAT_OPTION,
            THREADS_OPTION,
        },
    .run = run_generate,
};
