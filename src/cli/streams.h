/* Where the commands write: standard output, standard error, and the file that --output names. */
#ifndef DFSUDOKU_CLI_STREAMS_H
#define DFSUDOKU_CLI_STREAMS_H

#include "storage/files.h"

/* Unbuffered. A failed write ends the program: quietly for a closed pipe, else as an error. */
void stdout_write(const char *bytes, size_t size);

/* Flushes what went through stdio. A failed write ends the program in the same way. */
void stdout_flush(void);

/* The next four take UTF-8 for a person to read, and write it in the locale's encoding. A word of
 * the command line, such as a file's name, is not UTF-8 until it has been through path_shown. */

void print_text(const char *format, ...) PRINTF_LIKE(1); /* through stdio, to standard output */
void stderr_put(const char *text);

/* One line on standard error, made safe for a terminal. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* Says "NAME:LINE: text". `name` is an input as it was typed, or NULL. Line 0 is left out. */
void say_at(const char *name, long line, const char *text);

_Noreturn void exit_out_of_memory(void);

/* The last two are in output_file.c. */

/* Whether a PDF may be written under that name, and if not, says why. A PDF may replace another
 * PDF or an empty file, and nothing else. */
bool output_file_check(const char *name);

/* Checks, writes, and says why if it fails. A regular file is replaced only once the new one is
 * whole. A pipe or a printer is simply written to. So is a stream that the shell has opened: "-",
 * /dev/stdout or /dev/fd/3. */
bool output_file_write(const char *name, const Buffer *pdf);

#endif
