#include "commands.h"

#include <string.h>

#define ASCII [OPTION_ASCII] = "Draw with ASCII characters only"
#define ENTRIES [OPTION_ENTRIES] = "The board as filled so far, typed or in a file"
#define FORMAT [OPTION_FORMAT] = "How to print a board (default: grid on a terminal, else line)"
#define JSON [OPTION_JSON] = "Print one JSON object a line"
#define PICK [OPTION_PICK] = "Take the Nth puzzle of the input"
#define THREADS [OPTION_THREADS] = "Work on N threads (default: every core)"

const CliCommand CLI_COMMANDS[] = {
    {
        .name = "play",
        .inputs = INPUTS_ONE,
        .summary = "Play a puzzle",
        .details = "With no puzzle it resumes the last game, or starts an easy one. A puzzle that "
                   "you left unfinished is resumed, and a file of several offers a list. Press ? "
                   "in the game for the keys.",
        .example = "play --level hard",
        .options =
            {
                PICK,
                [OPTION_LEVEL] = "Play a new puzzle of this level",
                [OPTION_SEED] = "The same seed gives the same puzzle",
                [OPTION_DAILY] = "Play today's puzzle",
                [OPTION_TECHNIQUE] = "Play a new puzzle that needs this technique",
                ASCII,
            },
        .launch = launch_play,
    },
    {
        .name = "edit",
        .inputs = INPUTS_NONE,
        .summary = "Type in a puzzle on an empty board",
        .details = "Type the 81 cells straight through, or paste them. The screen says as you go "
                   "whether the puzzle has no, one or several solutions.",
        .example = "edit",
        .options = {ASCII},
        .launch = launch_edit,
    },
    {
        .name = "watch",
        .inputs = INPUTS_ONE,
        .summary = "Animate the search, forwards and back",
        .details = "It starts paused: Space runs, and the arrow keys step. With no puzzle it "
                   "offers the built-in lessons.",
        .example = "watch wikipedia --strategy plain --vs mrv",
        .options =
            {
                PICK,
                [OPTION_STRATEGY] = "The strategy to watch (default: plain)",
                [OPTION_VS] = "Race this strategy beside it",
                ASCII,
            },
        .launch = launch_watch,
    },
    {
        .name = "solve",
        .inputs = INPUTS_MANY,
        .summary = "Print a solution, or all of them",
        .details = "Of several solutions it prints the smallest, read as an 81-digit number, and "
                   "warns. A puzzle with no solution gets \"none\", and the exit status is 1.",
        .example = "solve inkala --format grid",
        .options =
            {
                [OPTION_ALL] = "Print every solution, in ascending order",
                [OPTION_LIMIT] = "Print at most N solutions of each puzzle; 0 for no limit",
                [OPTION_STRATEGY] = "Print what this strategy finds, in its order",
                FORMAT,
                THREADS,
            },
        .run = run_solve,
    },
    {
        .name = "count",
        .inputs = INPUTS_MANY,
        .summary = "Print the number of solutions",
        .details = "Where it stopped at the limit it prints N+. The exit status is 0 whatever the "
                   "number.",
        .example = "count --limit 2 wikipedia inkala",
        .options =
            {
                [OPTION_LIMIT] = "Stop at N solutions (default: 1,000,000); 0 for no limit",
                THREADS,
            },
        .run = run_count,
    },
    {
        .name = "check",
        .inputs = INPUTS_MANY,
        .summary = "Say whether a puzzle, or your progress on it, is sound",
        .details = "It prints \"unique\", \"multiple\", \"none\", or \"conflict\" and the cells. "
                   "With --entries it prints \"ok\", \"solved\", or \"wrong\" and the cells. The "
                   "exit status is 0 for unique, ok and solved, and 1 for the rest.",
        .example = "check escargot",
        .options = {ENTRIES, THREADS},
        .run = run_check,
    },
    {
        .name = "hint",
        .inputs = INPUTS_MANY,
        .summary = "Explain the next step",
        .details = "It starts from the entries and pencil marks in the input, if there are any, "
                   "and points out a mistake before anything else.",
        .example = "hint wikipedia",
        .options =
            {
                ENTRIES,
                [OPTION_LIST] = "Give every step that the position allows",
                [OPTION_TECHNIQUE] = "Look for this technique only",
                JSON,
                THREADS,
            },
        .run = run_hint,
    },
    {
        .name = "explain",
        .inputs = INPUTS_MANY,
        .summary = "Explain every step to the solution",
        .details = "Each step names its technique, and the cells and digits that make it work.",
        .example = "explain wikipedia",
        .options =
            {
                ENTRIES,
                [OPTION_RATED] = "Take the steps that the rating takes, not the easiest to see",
                JSON,
                THREADS,
            },
        .run = run_explain,
    },
    {
        .name = "rate",
        .inputs = INPUTS_MANY,
        .summary = "Print the rating, the level and the hardest technique",
        .details = "It prints a line such as \"4.2 hard xy-wing\". Ratings follow the scale of "
                   "Sudoku Explainer.",
        .example = "rate seventeen",
        .options = {THREADS},
        .run = run_rate,
    },
    {
        .name = "generate",
        .inputs = INPUTS_NONE,
        .summary = "Print new puzzles",
        .details = "Each has one solution, and the level that it claims by its rating.",
        .example = "generate --level hard --count 3 --seed 1",
        .options =
            {
                [OPTION_LEVEL] = "How hard they are (default: any)",
                [OPTION_COUNT] = "How many to print (default: 1)",
                [OPTION_SEED] = "The same seed gives the same puzzles",
                [OPTION_SYMMETRY] = "The pattern of the givens (default: a half turn)",
                [OPTION_TECHNIQUE] = "Print puzzles that need this technique",
                FORMAT,
                THREADS,
            },
        .run = run_generate,
    },
    {
        .name = "trace",
        .inputs = INPUTS_MANY,
        .summary = "Print the search, one event a line",
        .details = "The lines are \"place r1c3 1\", \"retreat r1c3 1\" and \"force r1c3 1\", and "
                   "the last is \"solved\" or \"exhausted\". A program of your own that prints "
                   "the same lines can be checked with diff.",
        .example = "trace wikipedia --strategy mrv",
        .options =
            {
                [OPTION_STRATEGY] = "The strategy to trace (default: plain)",
                [OPTION_REJECTS] = "Also print \"reject r1c3 3\" for each digit that clashes",
                THREADS,
            },
        .run = run_trace,
    },
    {
        .name = "compare",
        .inputs = INPUTS_MANY,
        .summary = "Print each strategy's counters and time",
        .details = "Each strategy runs up to its first solution. One that reaches the limit of "
                   "steps is stopped, and its result is \"limit\".",
        .example = "compare inkala",
        .options =
            {
                [OPTION_LIMIT] = "Stop after N steps (default: 1,000,000,000); 0 for no limit",
                [OPTION_CSV] = "Print CSV in place of a table",
                THREADS,
            },
        .run = run_compare,
    },
    {
        .name = "convert",
        .inputs = INPUTS_MANY,
        .summary = "Print the givens in another format",
        .details = "It also shows how a file is read.",
        .example = "convert wikipedia --format csv",
        .options = {FORMAT, THREADS},
        .run = run_convert,
    },
    {
        .name = "export",
        .inputs = INPUTS_NONE,
        .summary = "Print the board of the last game",
        .details = "It prints the givens and the entries of the game last opened or changed, even "
                   "while that game runs.",
        .example = "export --format line",
        .options = {FORMAT},
        .run = run_export,
    },
    {
        .name = "list",
        .inputs = INPUTS_NONE,
        .summary = "List the built-in puzzles and the saved games",
        .details = "The name of a built-in puzzle serves as the input of any command.",
        .example = "list",
        .run = run_list,
    },
};

const int CLI_COMMAND_COUNT = COUNT_OF(CLI_COMMANDS);

const CliCommand *cli_command_find(const char *name) {
    for (int i = 0; i < CLI_COMMAND_COUNT; i++) {
        if (strcmp(CLI_COMMANDS[i].name, name) == 0) {
            return &CLI_COMMANDS[i];
        }
    }
    return NULL;
}
