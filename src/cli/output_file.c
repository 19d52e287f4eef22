/* Writes the file that --output names, without ever destroying something that is not a PDF. */
#include "streams.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/language.h"

enum { NO_STREAM = -1 };

/* If the name stands for a stream that is open already, such as /dev/stdout, returns the stream's
 * descriptor. Opening the name again would start at the top of the file, and so would wipe a log
 * that the shell opened with ">>". */
static int stream_named(const char *name) {
    if (strcmp(name, "-") == 0) {
        return STDOUT_FILENO;
    }
    /* The name is compared with standard error, and with the stream whose number it spells or else
     * standard output. */
    int numbered = STDOUT_FILENO;
    if (text_starts_with(name, "/dev/fd/") || text_starts_with(name, "/proc/self/fd/")) {
        numbered = (int)strtol(strrchr(name, '/') + 1, NULL, 10);
    }
    const int streams[] = {numbered, STDERR_FILENO};
    struct stat named;
    struct stat opened;
    for (int i = 0; i < COUNT_OF(streams) && stat(name, &named) == 0; i++) {
        if (fstat(streams[i], &opened) == 0 && opened.st_dev == named.st_dev &&
            opened.st_ino == named.st_ino) {
            return streams[i];
        }
    }
    return NO_STREAM;
}

/* Says why the file cannot be written, if `error` is not 0. Returns whether all is well. */
static bool report(const char *name, int error) {
    if (error != 0) {
        say(_("dfsudoku: cannot write %s: %s"), path_shown(name).text, strerror(error));
    }
    return error == 0;
}

static bool refuse_terminal(int descriptor) {
    bool is_terminal = isatty(descriptor);
    if (is_terminal) {
        say(_("dfsudoku: a terminal cannot show a PDF; name a file, or use a pipe"));
    }
    return is_terminal;
}

static bool starts_as_pdf(const char *name) {
    static const char signature[] = "%PDF-";
    char start[sizeof signature] = "";
    int file = open(name, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool is_pdf = read(file, start, strlen(signature)) > 0 && strcmp(start, signature) == 0;
    close(file);
    return is_pdf;
}

bool output_file_check(const char *name) {
    int stream = stream_named(name);
    if (stream != NO_STREAM) {
        return !refuse_terminal(stream);
    }
    struct stat status;
    if (stat(name, &status) != 0) {
        return errno == ENOENT || report(name, errno);
    }
    if (S_ISDIR(status.st_mode)) {
        return report(name, EISDIR);
    }
    bool holds_data = S_ISREG(status.st_mode) && status.st_size > 0;
    if (holds_data && access(name, R_OK | W_OK) != 0) {
        return report(name, errno);
    }
    if (S_ISBLK(status.st_mode) || (holds_data && !starts_as_pdf(name))) {
        say(_("dfsudoku: %s is not a PDF, and would be lost; choose another name for --output"),
            path_shown(name).text);
        return false;
    }
    return true;
}

static bool write_device(const char *name, const Buffer *pdf) {
    int device = open(name, O_WRONLY | O_NOCTTY | O_CLOEXEC);
    if (device < 0) {
        return report(name, errno);
    }
    bool written =
        !refuse_terminal(device) && report(name, write_all(device, pdf->bytes, pdf->size));
    close(device);
    return written;
}

bool output_file_write(const char *name, const Buffer *pdf) {
    /* The file may have changed while the puzzles were being made. */
    if (!output_file_check(name)) {
        return false;
    }
    int stream = stream_named(name);
    if (stream == STDOUT_FILENO) {
        stdout_write(pdf->bytes, pdf->size);
        return true;
    }
    if (stream != NO_STREAM) {
        return report(name, write_all(stream, pdf->bytes, pdf->size));
    }
    struct stat status;
    if (stat(name, &status) == 0 && !S_ISREG(status.st_mode)) {
        return write_device(name, pdf);
    }
    Path path = path_of(name);
    return report(name, file_replace(&path, pdf));
}
