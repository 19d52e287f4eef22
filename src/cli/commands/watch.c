#include "cli/args/command.h"
#include "trace_parts.h"

static Status launch_watch(const Options *options, Launch *launch) {
    const char *input = launch_input(options);
    bool ready = trace_options_agree(options, input) &&
                 launch_begin(options, launch, LAUNCH_WATCH) &&
                 read_search_to_show(options, input, launch);
    return ready ? STATUS_LAUNCH : STATUS_ERROR;
}

const CliCommand WATCH_COMMAND = {
    .name = "watch",
    .inputs = INPUTS_ONE,
    .summary = N_("Animate the search, forwards and back"),
    .details = N_("It starts paused: Space runs, the arrow keys step, and b goes line by line. "
                  "With no puzzle it "
                  "offers the built-in lessons. A name such as lesson-2, or a lesson file of your "
                  "own, opens that lesson."),
    .example = "watch wikipedia --strategy plain --vs mrv",
    .options =
        {
            PICK_OPTION,
            [OPTION_STRATEGY] = N_("The strategy to watch (default: plain)"),
            [OPTION_VS] = N_("Race this strategy beside it"),
            [OPTION_TRACE] = N_("Replay the trace that a solver printed for this puzzle"),
            ENCODING_OPTION,
            ASCII_OPTION,
        },
    .launch = launch_watch,
};
