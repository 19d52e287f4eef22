/* Standard output and standard error. Text for people is converted to the locale's encoding
 * here. */
#include "streams.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "core/language.h"
#include "core/locale_text.h"

enum { MESSAGE_SIZE = 2048 };

/* It calls _exit and not exit, because other threads may still be at work. */
static _Noreturn void fail_to_write(int error) {
    if (error == EPIPE) {
        _exit(STATUS_DONE);
    }
    say(_("dfsudoku: cannot write the output: %s"), strerror(error));
    _exit(STATUS_ERROR);
}

void stdout_write(const char *bytes, size_t size) {
    int error = write_all(STDOUT_FILENO, bytes, size);
    if (error != 0) {
        fail_to_write(error);
    }
}

void stdout_flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fail_to_write(errno);
    }
}

static void put_in_locale(const char *text, FILE *stream) {
    if (locale_encoding() != LOCALE_OTHER) {
        fputs(text, stream); /* allocates nothing, so "out of memory" can be said */
        return;
    }
    SCOPED Buffer bytes = {0};
    locale_from_utf8(&bytes, text);
    fputs(buffer_text(&bytes), stream);
}

void print_text(const char *format, ...) {
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    if (text.failed) {
        exit_out_of_memory();
    }
    put_in_locale(buffer_text(&text), stdout);
}

void stderr_put(const char *text) {
    put_in_locale(text, stderr);
}

/* This uses fixed arrays and not a Buffer, since it must work when memory has run out. */
void say(const char *format, ...) {
    char raw[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    char printable[MESSAGE_SIZE];
    text_copy_printable(printable, sizeof printable - 1, raw);
    memcpy(printable + strlen(printable), "\n", sizeof "\n");
    stderr_put(printable);
}

void say_at(const char *name, long line, const char *text) {
    if (name == NULL) {
        say("dfsudoku: %s", text);
    } else if (line > 0) {
        say("%s:%ld: %s", path_shown(name).text, line, text);
    } else {
        say("%s: %s", path_shown(name).text, text);
    }
}

_Noreturn void exit_out_of_memory(void) {
    say(_("dfsudoku: out of memory"));
    _exit(STATUS_ERROR);
}
