/* The commands play, daily, edit and train. They only fill in a Launch, which main then hands to
 * the full-screen program. The command watch shares the first functions here. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/streams.h"

static bool has_terminal(void) {
    if (!isatty(STDOUT_FILENO)) {
        return false;
    }
    if (isatty(STDIN_FILENO)) {
        return true;
    }
    int keyboard = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    return keyboard >= 0 && close(keyboard) == 0;
}

bool launch_begin(const Options *options, Launch *launch, LaunchKind kind) {
    launch->kind = kind;
    launch->ascii = option_given(options, OPTION_ASCII);
    if (has_terminal()) {
        return true;
    }
    say(_("dfsudoku: %s needs a terminal. To print a solution, use 'dfsudoku solve'."),
        options->command->name);
    return false;
}

const char *launch_input(const Options *options) {
    if (options->input_count > 0) {
        return options->inputs[0];
    }
    struct stat status;
    bool redirected =
        fstat(STDIN_FILENO, &status) == 0 && (S_ISREG(status.st_mode) || S_ISFIFO(status.st_mode));
    return redirected ? "-" : NULL;
}

static bool keep_only(Collection *collection, long number) {
    for (int i = 0; i < collection->count; i++) {
        if (collection->puzzles[i].number == number) {
            collection->puzzles[0] = collection->puzzles[i];
            collection->count = 1;
            collection->problem[0] = '\0';
            return true;
        }
    }
    if (collection->problem[0] != '\0') {
        say("%s", collection->problem);
    }
    long last = collection->puzzles[collection->count - 1].number;
    if (number < last) {
        say(_("dfsudoku: cannot pick puzzle %ld, which could not be read"), number);
    } else {
        say(_("dfsudoku: cannot pick puzzle %ld; the last that could be read is number %ld"),
            number, last);
    }
    return false;
}

bool launch_read_puzzles(const Options *options, const char *input, Collection *collection) {
    long pick = (long)option_number(options, OPTION_PICK, 0);
    if (input == NULL && pick > 0) {
        say(_("dfsudoku: --pick needs a file of puzzles to pick from"));
        return false;
    }
    return input == NULL || (input_collect(options, input, collection) &&
                             (pick == 0 || collection->count == 0 || keep_only(collection, pick)));
}

static Status launch_new_puzzle(const Options *options, Launch *launch) {
    bool daily = option_given(options, OPTION_DAILY);
    launch->level = (Level)option_number(options, OPTION_LEVEL, LEVEL_EASY);
    launch->seeded = option_given(options, OPTION_SEED);
    launch->seed = option_number(options, OPTION_SEED, 0);
    launch->technique = option_text(options, OPTION_TECHNIQUE);
    if (options->input_count > 0 || option_given(options, OPTION_PICK)) {
        say(_("dfsudoku: --level, --seed, --daily and --technique ask for a new puzzle, so they "
              "cannot go with an input or --pick"));
        return STATUS_ERROR;
    }
    if (daily && (launch->seeded || launch->technique != NULL)) {
        say(_("dfsudoku: the daily puzzle depends on the date and --level alone"));
        return STATUS_ERROR;
    }
    return launch_begin(options, launch, daily ? LAUNCH_DAILY : LAUNCH_GENERATE) ? STATUS_LAUNCH
                                                                                 : STATUS_ERROR;
}

static Status launch_play(const Options *options, Launch *launch) {
    if (!option_day(options, &launch->day)) {
        return STATUS_ERROR;
    }
    if (option_given(options, OPTION_LEVEL) || option_given(options, OPTION_SEED) ||
        option_given(options, OPTION_DAILY) || option_given(options, OPTION_TECHNIQUE)) {
        return launch_new_puzzle(options, launch);
    }
    const char *input = launch_input(options);
    bool ready = launch_begin(options, launch, input != NULL ? LAUNCH_PLAY : LAUNCH_RESUME) &&
                 launch_read_puzzles(options, input, &launch->puzzles);
    return ready ? STATUS_LAUNCH : STATUS_ERROR;
}

static Status launch_daily(const Options *options, Launch *launch) {
    launch->level = (Level)option_number(options, OPTION_LEVEL, LEVEL_EASY);
    launch->at_usual_level = !option_given(options, OPTION_LEVEL);
    bool ready = option_day(options, &launch->day) && launch_begin(options, launch, LAUNCH_DAILY);
    return ready ? STATUS_LAUNCH : STATUS_ERROR;
}

static Status launch_edit(const Options *options, Launch *launch) {
    const char *input = options->input_count > 0 ? options->inputs[0] : NULL;
    bool ready = launch_begin(options, launch, LAUNCH_EDIT) &&
                 launch_read_puzzles(options, input, &launch->puzzles);
    return ready ? STATUS_LAUNCH : STATUS_ERROR;
}

static Status launch_train(const Options *options, Launch *launch) {
    launch->technique = option_text(options, OPTION_TECHNIQUE);
    return launch_begin(options, launch, LAUNCH_TRAIN) ? STATUS_LAUNCH : STATUS_ERROR;
}

const CliCommand PLAY_COMMAND = {
    .name = "play",
    .inputs = INPUTS_ONE,
    .summary = N_("Play a puzzle"),
    .details = N_(
        "With no puzzle it resumes the last game, or starts a new one at your level. A puzzle that "
        "you left unfinished is resumed, and a file of several offers a list. Press ? "
        "in the game for the keys."),
    .example = "play --level hard",
    .options =
        {
            PICK_OPTION,
            ENCODING_OPTION,
            [OPTION_LEVEL] = N_("Play a new puzzle of this level"),
            [OPTION_SEED] = N_("The same seed gives the same puzzle"),
            [OPTION_DAILY] = N_("Play today's puzzle"),
            [OPTION_DATE] = N_("With --daily, play an earlier day's"),
            [OPTION_TECHNIQUE] = N_("Play a new puzzle that needs this technique"),
            ASCII_OPTION,
        },
    .checks_pictures = true,
    .launch = launch_play,
};

const CliCommand DAILY_COMMAND = {
    .name = "daily",
    .inputs = INPUTS_NONE,
    .summary = N_("Play today's puzzle"),
    .details = N_("There is one a day at each level, the same for everyone. You get the level that "
                  "you last played. Finishing it shows your streak, and a line to share."),
    .example = "daily",
    .options =
        {
            [OPTION_LEVEL] = N_("Play it at this level"),
            [OPTION_DATE] = N_("Play an earlier day's"),
            ASCII_OPTION,
        },
    .launch = launch_daily,
};

const CliCommand EDIT_COMMAND = {
    .name = "edit",
    .inputs = INPUTS_ONE,
    .summary = N_("Type in a puzzle, or check the reading of a picture"),
    .details = N_("Type the 81 cells straight through, or paste them. The screen says as you go "
                  "whether the puzzle has no, one or several solutions. With a picture, it visits "
                  "the cells that were not clear."),
    .example = "edit",
    .options = {PICK_OPTION, ENCODING_OPTION, ASCII_OPTION},
    .checks_pictures = true,
    .launch = launch_edit,
};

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
