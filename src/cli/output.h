/* Standard output and standard error. */
#ifndef DFSUDOKU_CLI_OUTPUT_H
#define DFSUDOKU_CLI_OUTPUT_H

#include "core/text.h"

enum { MESSAGE_SIZE = 2048 };

/* Unbuffered. A failed write ends the program: quietly for a closed pipe, else as an error. */
void output_write(const char *bytes, size_t size);

/* The same care for what went through stdio. */
void output_flush(void);

/* One line on standard error, made safe for a terminal. */
void say(const char *format, ...) PRINTF_LIKE(1);

/* As realloc, but running out of memory ends the program. */
void *resize_or_exit(void *memory, size_t size);

#endif
