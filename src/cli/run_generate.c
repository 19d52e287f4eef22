#include "batch.h"
#include "commands.h"
#include "core/rng.h"
#include "generate/generate.h"
#include "output.h"

/* Large and odd, so that the puzzles of one seed are not those of its neighbours. */
#define SEED_STRIDE UINT64_C(0xD1342543DE82EF95)

static void answer(const Job *job, Reply *reply) {
    GenerateRequest request = *(const GenerateRequest *)job->context;
    request.seed += (uint64_t)(job->number - 1) * SEED_STRIDE;
    Grid puzzle;
    Rating rating;
    if (generate_puzzle(&request, &puzzle, &rating, job->progress)) {
        reply_board(reply, &puzzle, NULL);
    } else if (!atomic_exchange(&job->progress->cancelled, true)) {
        reply_error(reply, "gave up: puzzles like that are too rare, if there are any; try another "
                           "level, symmetry or technique");
    }
}

Status run_generate(const Options *options) {
    GenerateRequest request = {
        .level = (Level)option_number(options, OPTION_LEVEL, LEVEL_EASY),
        .any_level = !option_given(options, OPTION_LEVEL),
        .practise = option_given(options, OPTION_TECHNIQUE),
        .technique = (Technique)option_number(options, OPTION_TECHNIQUE, 0),
        .symmetry = (Symmetry)option_number(options, OPTION_SYMMETRY, SYMMETRY_HALF_TURN),
        .seed = option_number(options, OPTION_SEED, rng_fresh_seed()),
    };
    if (generate_is_contradictory(&request)) {
        say("dfsudoku: no %s puzzle has %s as its hardest technique; leave out --level",
            level_name(request.level), technique_name(request.technique));
        return STATUS_ERROR;
    }
    return batch_run_numbered(options, &(Handler){.answer = answer, .context = &request},
                              (long)option_number(options, OPTION_COUNT, 1));
}
