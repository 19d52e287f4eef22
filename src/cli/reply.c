#include "reply.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/rules.h"
#include "output.h"

enum { DRAIN_SIZE = 88 << 10, USUAL_TEXT_SIZE = 256, MOST_CELLS_NAMED = 8 };

/* Makes room for `size` more bytes, and returns where they start. */
static char *bytes_reserve(Bytes *bytes, size_t size) {
    if (bytes->bytes == NULL || bytes->size + size > bytes->capacity) {
        bytes->capacity = 2 * (bytes->size + size) + USUAL_TEXT_SIZE;
        bytes->bytes = resize_or_exit(bytes->bytes, bytes->capacity);
    }
    return bytes->bytes + bytes->size;
}

/* Leaves a NUL after the end. */
static void bytes_print(Bytes *bytes, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *end = bytes_reserve(bytes, USUAL_TEXT_SIZE);
    size_t length = (size_t)vsnprintf(end, USUAL_TEXT_SIZE, format, arguments);
    if (length >= USUAL_TEXT_SIZE) {
        vsnprintf(bytes_reserve(bytes, length + 1), length + 1, format, again);
    }
    va_end(again);
    bytes->size += length;
}

static void drain_if_full(Reply *reply) {
    if (reply->output.size >= DRAIN_SIZE) {
        reply->drain(reply);
    }
}

char *reply_extend(Reply *reply, size_t size) {
    drain_if_full(reply);
    char *start = bytes_reserve(&reply->output, size);
    reply->output.size += size;
    return start;
}

void reply_write(Reply *reply, const char *bytes, size_t size) {
    memcpy(reply_extend(reply, size), bytes, size);
}

void reply_print(Reply *reply, const char *format, ...) {
    drain_if_full(reply);
    va_list arguments;
    va_start(arguments, format);
    bytes_print(&reply->output, format, arguments);
    va_end(arguments);
}

/* The formats meant for people have a blank line between boards. */
static void separate_boards(Reply *reply) {
    bool for_people = reply->format == FORMAT_GRID || reply->format == FORMAT_MARKS;
    if (for_people && (reply->number > 1 || reply->last_board == reply->number)) {
        reply_write(reply, "\n", 1);
    }
    reply->last_board = reply->number;
}

void reply_board(Reply *reply, const Grid *board, const DigitSet *marks) {
    if (reply->format == FORMAT_LINE) {
        format_line(reply_extend(reply, LINE_TEXT_LENGTH), board);
        return;
    }
    separate_boards(reply);
    char text[BOARD_TEXT_SIZE];
    reply_write(reply, text, format_board(text, reply->format, board, marks, reply->number));
}

void reply_no_board(Reply *reply, const char *word) {
    separate_boards(reply);
    char heading[BOARD_TEXT_SIZE];
    format_heading(heading, reply->format, reply->number);
    reply_print(reply, "%s%s\n", heading, word);
}

static void add_note(Reply *reply, const char *kind, const char *format, va_list arguments) {
    Note note = {kind, reply->name, reply->line, reply->output.size, reply->note_texts.size};
    memcpy(bytes_reserve(&reply->notes, sizeof note), &note, sizeof note);
    reply->notes.size += sizeof note;
    bytes_print(&reply->note_texts, format, arguments);
    reply->note_texts.size++;
}

void reply_warn(Reply *reply, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(reply, format, format, arguments);
    va_end(arguments);
}

void reply_error(Reply *reply, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(reply, NULL, format, arguments);
    va_end(arguments);
    reply_status(reply, STATUS_ERROR);
}

void reply_warn_unsolvable(Reply *reply, const Grid *givens) {
    char cells[TITLE_SIZE] = "";
    text_append_cells(cells, sizeof cells, grid_conflicts(givens), MOST_CELLS_NAMED);
    if (cells[0] != '\0') {
        reply_warn(reply, "no solution: the givens at %s conflict", cells);
    } else {
        reply_warn(reply, "the puzzle has no solution");
    }
    reply_status(reply, STATUS_NEGATIVE);
}

void reply_clear(Reply *reply) {
    reply->output.size = 0;
    reply->notes.size = 0;
    reply->note_texts.size = 0;
}

void reply_free(Reply *reply) {
    free(reply->output.bytes);
    free(reply->notes.bytes);
    free(reply->note_texts.bytes);
}
