/* dfsudoku train: opens the course, or one drill. */
#include "cli/args/command.h"

static Status launch_train(const Options *options, Launch *launch) {
    launch->technique = option_text(options, OPTION_TECHNIQUE);
    return launch_begin(options, launch, LAUNCH_TRAIN) ? STATUS_LAUNCH : STATUS_ERROR;
}

const CliCommand TRAIN_COMMAND = {
    .name = "train",
    .inputs = INPUTS_TECHNIQUE,
    .summary = N_("Learn the techniques, with drills that start at the pattern"),
    .details = N_("With no technique it opens the course, which keeps your progress. The names are "
                  "those of hint --technique."),
    .example = "train x-wing",
    .options = {ASCII_OPTION},
    .launch = launch_train,
};
