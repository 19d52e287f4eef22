/* Runs dfsudoku-picture, and puts its answer into words. */
#include "picture/picture.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/buffer.h"
#include "core/language.h"
#include "protocol.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

#define PROGRAM_NAME "dfsudoku-picture"

enum { MOST_DOUBTS_NAMED = 8, ANSWER_SIZE = 1024, LONGEST_NAME_SHOWN = 200 };

/* Knowing a picture by its first bytes. */

typedef struct {
    const char *name;
    const char *signature; /* '?' stands for any byte, and '0' for a zero byte */
    bool readable;
} PictureKind;

static const PictureKind KINDS[] = {
    {"PNG", "\x89PNG", true},        {"JPEG", "\xFF\xD8\xFF", true}, {"WebP", "RIFF????WEBP", true},
    {"GIF", "GIF87a", true},         {"GIF", "GIF89a", true},        {"HEIC", "000?ftyphei", false},
    {"HEIC", "000?ftypmif1", false}, {"AVIF", "000?ftypavi", false}, {"TIFF", "II*0\x08", false},
    {"TIFF", "MM0*", false},         {"BMP", "BM????0000", false},
};

static const PictureKind *kind_of(const char *bytes, size_t size) {
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        const char *signature = KINDS[i].signature;
        size_t at = 0;
        while (at < size && signature[at] != '\0' &&
               (signature[at] == '?' || bytes[at] == (signature[at] == '0' ? 0 : signature[at]))) {
            at++;
        }
        if (signature[at] == '\0') {
            return &KINDS[i];
        }
    }
    return NULL;
}

bool picture_has_signature(const char *bytes, size_t size) {
    return kind_of(bytes, size) != NULL;
}

/* Running the program. */

/* The path of the running dfsudoku, or NULL if the system will not say. The caller frees it. */
static char *own_file(void) {
#ifdef __linux__
    return realpath("/proc/self/exe", NULL);
#else
    Dl_info info;
    return dladdr(KINDS, &info) != 0 ? realpath(info.dli_fname, NULL) : NULL;
#endif
}

/* The program is beside dfsudoku, both in build/ and once installed. If it is not there, its bare
 * name is given, so that PATH is searched. */
static void locate_program(Buffer *path) {
    char *own = own_file();
    if (own != NULL) {
        buffer_write(path, own, (size_t)(strrchr(own, '/') - own + 1));
    }
    free(own);
    buffer_add(path, PROGRAM_NAME);
    if (access(buffer_text(path), X_OK) != 0) {
        buffer_clear(path);
        buffer_add(path, PROGRAM_NAME);
    }
}

/* Returns 0 or an errno. The program's standard error is discarded, since the decoders' warnings
 * would spoil the game's screen. */
static int start_program(int channel, pid_t *child) {
    SCOPED Buffer path = {0};
    locate_program(&path);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    char name[] = PROGRAM_NAME;
    char *const arguments[] = {name, NULL};
    int error = posix_spawnp(child, buffer_text(&path), &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* Sends the whole picture, and then reads the answer. */
static void exchange(int channel, const char *bytes, size_t size, char line[ANSWER_SIZE]) {
    for (size_t sent = 0; sent < size;) {
        ssize_t count = send(channel, bytes + sent, size - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            break;
        }
        sent += count > 0 ? (size_t)count : 0;
    }
    shutdown(channel, SHUT_WR);
    for (size_t received = 0; received < ANSWER_SIZE - 1;) {
        ssize_t count = read(channel, line + received, ANSWER_SIZE - 1 - received);
        if (count == 0 || (count < 0 && errno != EINTR)) {
            break;
        }
        received += count > 0 ? (size_t)count : 0;
    }
}

/* Returns 0 or an errno. `line` must start as all zeros. The channel is a socket, because writing
 * to a pipe after the program had crashed would end dfsudoku too, with SIGPIPE. */
static int run_program(const char *bytes, size_t size, char line[ANSWER_SIZE]) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return errno;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    pid_t child = 0;
    int error = start_program(ends[1], &child);
    close(ends[1]);
    if (error == 0) {
        exchange(ends[0], bytes, size, line);
    }
    close(ends[0]);
    while (error == 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) {
    }
    return error;
}

/* Returns -1 if no number is next. */
static long next_number(const char **line) {
    char *end = NULL;
    long number = strtol(*line, &end, 10);
    bool found = end != *line;
    *line = end;
    return found ? number : -1;
}

static bool parse_answer(const char *line, PictureAnswer *answer) {
    long version = next_number(&line);
    long finding = next_number(&line);
    if (version != PROTOCOL_VERSION || finding < 0 || finding >= FINDING_COUNT) {
        return false;
    }
    *answer = (PictureAnswer){.finding = (Finding)finding};
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        long code = next_number(&line);
        uint8_t digit = (uint8_t)(code & CODE_DIGIT_MASK);
        if (code < 0 || digit > SIDE) {
            return false;
        }
        answer->position.board.cells[cell] = digit;
        answer->position.givens.cells[cell] = (code & CODE_GIVEN) != 0 ? digit : 0;
        answer->position.notes[cell] = (DigitSet)(code >> CODE_NOTES_SHIFT & ALL_DIGITS);
        if ((code & CODE_DOUBT) != 0) {
            cells_add(&answer->doubts, cell);
        }
        if ((code & CODE_UNREAD_NOTES) != 0) {
            cells_add(&answer->unread_notes, cell);
        }
    }
    return *line == '\n';
}

/* Returns false, with the cause in the message, if no answer came. */
static bool ask_program(const char *bytes, size_t size, PictureAnswer *answer, Buffer *message) {
    const PictureKind *kind = kind_of(bytes, size);
    if (kind != NULL && !kind->readable) {
        buffer_print(message, _("%s pictures cannot be read; save it as JPEG or PNG"), kind->name);
        return false;
    }
    if (size > (size_t)PICTURE_MAX_MB << 20U) {
        buffer_print(message, _("the picture is over %d MB"), PICTURE_MAX_MB);
        return false;
    }
    char line[ANSWER_SIZE] = "";
    int error = run_program(bytes, size, line);
    if (error == ENOENT) {
        buffer_add(message, _("this copy cannot read pictures, since dfsudoku-picture is missing; "
                              "install the package, or build with Leptonica"));
    } else if (error != 0) {
        buffer_print(message, _("cannot run dfsudoku-picture: %s"), strerror(error));
    } else if (!parse_answer(line, answer)) {
        buffer_add(message, _("dfsudoku-picture gave no answer; the picture may be damaged"));
    } else {
        return true;
    }
    return false;
}

/* Putting the answer into words. */

static void describe_position(Buffer *message, const Position *position) {
    int printed = grid_filled_count(&position->givens);
    int own = grid_filled_count(&position->board) - printed;
    int noted = 0;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        noted += position->notes[cell] != 0;
    }
    if (own > 0 && noted > 0) {
        buffer_print(message,
                     P_("Read %d printed digits, %d of your own, and notes in %d cell.",
                        "Read %d printed digits, %d of your own, and notes in %d cells.", noted),
                     printed, own, noted);
    } else if (noted > 0) {
        buffer_print(message,
                     P_("Read %d printed digits, and notes in %d cell.",
                        "Read %d printed digits, and notes in %d cells.", noted),
                     printed, noted);
    } else if (own > 0) {
        buffer_print(message, _("Read %d printed digits, and %d of your own."), printed, own);
    } else {
        buffer_print(message, _("Read %d printed digits."), printed);
    }
}

static void describe_unread_notes(Buffer *message, CellSet cells) {
    if (cells_any(cells)) {
        SCOPED Buffer names = {0};
        buffer_cells(&names, cells, MOST_DOUBTS_NAMED);
        buffer_sentence(message, _("The notes in %s were not clear, and are left out."),
                        buffer_text(&names));
    }
}

/* Adds the name as one word of a shell command. Without "./", dfsudoku would take "-name" for an
 * option, and zsh would take "=name" for the path of a command. */
static void add_file_name(Buffer *command, const char *name) {
    SCOPED Buffer path = {0};
    buffer_print(&path, "%s%s", name[0] == '-' || name[0] == '=' ? "./" : "", name);
    buffer_shell_word(command, buffer_text(&path));
}

static void describe_doubts(Buffer *message, const PictureAnswer *answer, const char *name) {
    SCOPED Buffer cells = {0};
    buffer_cells(&cells, answer->doubts, MOST_DOUBTS_NAMED);
    if (answer->finding == FOUND_NO_SOLUTION) {
        buffer_print(message, _("as read, it has no solution: not sure of %s"),
                     buffer_text(&cells));
    } else if (answer->finding == FOUND_SEVERAL_SOLUTIONS) {
        buffer_print(message, _("as read, it has several solutions: not sure of %s"),
                     buffer_text(&cells));
    } else {
        buffer_print(message, _("not sure of %s"), buffer_text(&cells));
    }
    SCOPED Buffer command = {0};
    buffer_add(&command, "dfsudoku edit ");
    add_file_name(&command, name != NULL && strlen(name) <= LONGEST_NAME_SHOWN ? name : "FILE");
    buffer_print(message,
                 P_("; check it with: %s", "; check them with: %s", cells_count(answer->doubts)),
                 buffer_text(&command));
}

static void describe_answer(Buffer *message, const PictureAnswer *answer, const char *name) {
    static const char *const refusals[FINDING_COUNT] = {
        [FOUND_NO_BOARD] = N_("found no Sudoku board in the picture"),
        [FOUND_NO_DIGITS] = N_("found a grid in the picture, but too few digits in it"),
        [FOUND_OTHER_SIZE] = N_("the grid in the picture is not 9 by 9, or part of it is cut off"),
        [FOUND_SEVERAL_BOARDS] = N_("the picture holds several boards; crop it to one"),
        [FOUND_CAGES] = N_("the board has a killer's cages; only classic Sudoku can be read"),
        [FOUND_DAMAGE] = N_("the picture is damaged or incomplete"),
    };
    if (answer->finding == FOUND_TOO_MANY_PIXELS) {
        buffer_print(message, _("the picture is over %d megapixels, or %d for a JPEG"),
                     MAX_OTHER_MEGAPIXELS, MAX_JPEG_MEGAPIXELS);
    } else if (refusals[answer->finding] != NULL) {
        buffer_add(message, _(refusals[answer->finding]));
    } else if (cells_any(answer->doubts)) {
        describe_doubts(message, answer, name);
    } else {
        describe_position(message, &answer->position);
        describe_unread_notes(message, answer->unread_notes);
    }
}

void picture_read(const char *bytes, size_t size, const char *name, PictureReading *reading) {
    *reading = (PictureReading){0};
    SCOPED Buffer message = {0};
    PictureAnswer answer = {0};
    if (ask_program(bytes, size, &answer, &message)) {
        describe_answer(&message, &answer, name);
        reading->found = answer.finding < FOUND_NO_BOARD;
        reading->position = answer.position;
        reading->doubts = answer.doubts;
    }
    text_copy_printable(reading->message, sizeof reading->message, buffer_text(&message));
}
