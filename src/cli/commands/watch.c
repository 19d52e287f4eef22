/* The command `watch`, and the reading of a lesson or a trace, which `trace --html` shares. */
#include "watch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/input.h"
#include "cli/streams.h"

enum { MOST_PIPED_MEGABYTES = 256 };

/* Reads the start of a regular file, without moving its offset. Returns the number of bytes. */
static size_t peek_at_file(const char *input, char text[LESSON_FILE_SIZE]) {
    int descriptor = strcmp(input, "-") == 0
                         ? dup(STDIN_FILENO)
                         : open(input, O_RDONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    ssize_t size = descriptor >= 0 ? pread(descriptor, text, LESSON_FILE_SIZE - 1, 0) : 0;
    if (descriptor >= 0) {
        close(descriptor);
    }
    size = size > 0 ? size : 0;
    text[size] = '\0';
    return (size_t)size;
}

/* If the input is a lesson, it takes the place of the puzzle in `showing`. */
static bool read_lesson(const Options *options, const char *input, Showing *showing) {
    const CatalogEntry *entry = catalog_find(input);
    Lesson lesson;
    LessonProblem problem;
    LessonStatus status = LESSON_READ;
    if (entry != NULL && entry->lesson != NULL && input_size(input) == 0) {
        lesson_built_in(entry, &lesson);
    } else {
        char text[LESSON_FILE_SIZE];
        size_t size = peek_at_file(input, text);
        status = lesson_read(text, size, option_text(options, OPTION_ENCODING), &lesson, &problem);
    }
    if (status == LESSON_READ) {
        *showing = showing_of_lesson(&showing->start, &lesson);
    } else if (status == LESSON_BAD) {
        say("%s:%d: %s", path_shown(input).text, problem.line, problem.cause);
    }
    return status != LESSON_BAD;
}

/* False with errno set if it fails. EFBIG means that there is too much to copy. */
static bool copy_pipe(int source, FILE *file) {
    char bytes[TRACE_BUFFER_SIZE];
    ssize_t size = 0;
    while ((size = read(source, bytes, sizeof bytes)) > 0) {
        if (fwrite(bytes, (size_t)size, 1, file) != 1) {
            return false;
        }
        if (ftell(file) > (long)MOST_PIPED_MEGABYTES << 20) {
            errno = EFBIG;
            return false;
        }
    }
    return size == 0 && fflush(file) == 0;
}

/* A replay must be able to go back, so a piped trace is copied to a temporary file. Returns that
 * file's descriptor, or -1 with errno set. */
static int keep_piped_trace(int source) {
    FILE *file = tmpfile();
    if (file == NULL) {
        return -1;
    }
    int kept = copy_pipe(source, file) ? dup(fileno(file)) : -1;
    int error = errno;
    fclose(file);
    errno = error;
    return kept;
}

static bool starts_as_utf16(int descriptor) {
    char start[3] = "";
    return pread(descriptor, start, 2, 0) == 2 &&
           (strcmp(start, "\xFF\xFE") == 0 || strcmp(start, "\xFE\xFF") == 0);
}

/* The file stays open for as long as the program runs. */
static bool open_trace(const char *path, TraceFile *trace) {
    bool is_standard_input = strcmp(path, "-") == 0;
    ShownPath shown = path_shown(is_standard_input ? "<stdin>" : path);
    const char *name = shown.text;
    int descriptor = is_standard_input ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NOCTTY);
    struct stat status;
    if (descriptor >= 0 && fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode)) {
        descriptor = keep_piped_trace(descriptor);
    }
    if (descriptor < 0 && errno == EFBIG) {
        say(_("%s: a piped trace may have %d MB. Cut it short with head, or write it to a file."),
            name, MOST_PIPED_MEGABYTES);
        return false;
    }
    if (descriptor < 0) {
        say("%s: %s", name, strerror(errno));
        return false;
    }
    *trace = trace_file_open(descriptor);
    bool has_events = trace->end > 0;
    if (!has_events && starts_as_utf16(descriptor)) {
        say(_("%s: this is UTF-16, which 'iconv -f UTF-16 -t UTF-8' turns into plain text"), name);
    } else if (!has_events) {
        say(_("%s: this is no trace: it has no line such as \"place r1c3 4\""), name);
    }
    return has_events;
}

bool trace_options_agree(const Options *options, const char *input) {
    if (!option_given(options, OPTION_TRACE)) {
        return true;
    }
    if (option_given(options, OPTION_STRATEGY) || option_given(options, OPTION_VS)) {
        say(_("dfsudoku: --trace replays somebody's own search, so it cannot go with --strategy or "
              "--vs"));
        return false;
    }
    if (input == NULL ||
        (strcmp(input, "-") == 0 && strcmp(option_text(options, OPTION_TRACE), "-") == 0)) {
        say(_("dfsudoku: --trace needs the puzzle too: dfsudoku %s PUZZLE --trace FILE"),
            options->command->name);
        return false;
    }
    return true;
}

/* The options outrank the lesson. --strategy on its own also calls off the lesson's race. */
static void choose_strategies(const Options *options, Showing *showing) {
    if (option_given(options, OPTION_STRATEGY)) {
        showing->strategy = showing->rival = (Strategy)option_number(options, OPTION_STRATEGY, 0);
    }
    showing->rival = (Strategy)option_number(options, OPTION_VS, showing->rival);
}

bool read_search_to_show(const Options *options, const char *input, Launch *launch) {
    if (!launch_read_puzzles(options, input, &launch->puzzles)) {
        return false;
    }
    if (input == NULL) {
        return true;
    }
    const CollectedPuzzle *puzzle = &launch->puzzles.puzzles[0];
    Showing *showing = &launch->showing;
    *showing = showing_of(&puzzle->position.givens, puzzle->title, STRATEGY_PLAIN);
    const char *trace = option_text(options, OPTION_TRACE);
    bool ready =
        trace != NULL ? open_trace(trace, &showing->trace) : read_lesson(options, input, showing);
    choose_strategies(options, showing);
    launch->races_itself = option_given(options, OPTION_VS) && showing->rival == showing->strategy;
    return ready;
}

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
                  "With no puzzle it offers the built-in lessons. A name such as lesson-2, or a "
                  "lesson file of your own, opens that lesson."),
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
