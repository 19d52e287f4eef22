/* A reply collects output and messages in memory, and the printer writes them out. */
#include "batch_parts.h"

#include <stdarg.h>
#include <string.h>

#include "cli/streams.h"

/* A reply that has grown to DRAIN_SIZE waits for its turn and is printed, which bounds the memory.
 * The solutions of a whole chunk are smaller than that, so plain solving never waits. */
enum { DRAIN_SIZE = 336 << 10, MOST_CELLS_NAMED = 8, WARNINGS_SHOWN = 5 };

/* A message for standard error. A reply's `diagnostics` holds a series of these, each followed by
 * its text and a NUL. */
typedef struct {
    const char *kind; /* repeats of one kind are summed up; NULL for an error, which always shows */
    const char *name;
    long line;
    size_t output_size; /* how much output comes before it */
} Diagnostic;

static void exit_if_failed(const Buffer *buffer) {
    if (buffer->failed) {
        exit_out_of_memory();
    }
}

static void drain_if_full(Reply *reply) {
    if (reply->output.size >= DRAIN_SIZE) {
        reply->drain(reply);
    }
}

/* Appends `size` bytes for the caller to fill. */
static char *reply_extend(Reply *reply, size_t size) {
    drain_if_full(reply);
    char *start = buffer_extend(&reply->output, size);
    exit_if_failed(&reply->output);
    return start;
}

void reply_write(Reply *reply, const char *bytes, size_t size) {
    memcpy(reply_extend(reply, size), bytes, size);
}

void reply_print(Reply *reply, const char *format, ...) {
    drain_if_full(reply);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&reply->output, format, arguments);
    va_end(arguments);
    exit_if_failed(&reply->output);
}

/* The formats meant for people have a blank line between boards. */
static void separate_boards(Reply *reply) {
    bool for_people = reply->format == FORMAT_GRID || reply->format == FORMAT_MARKS;
    if (for_people && (reply->number > 1 || reply->last_board == reply->number)) {
        reply_write(reply, "\n", 1);
    }
    reply->last_board = reply->number;
}

void reply_board(Reply *reply, const Grid *board, const DigitSet *notes) {
    if (reply->format == FORMAT_LINE) {
        format_line(reply_extend(reply, LINE_TEXT_LENGTH), board);
        return;
    }
    separate_boards(reply);
    char text[BOARD_TEXT_SIZE];
    reply_write(reply, text, format_board(text, reply->format, board, notes, reply->number));
}

/* It writes the line in one piece. Otherwise a drain, and so the progress bar, could split it. */
void reply_no_board(Reply *reply, const char *word) {
    separate_boards(reply);
    char heading[BOARD_TEXT_SIZE];
    size_t heading_size = format_heading(heading, reply->format, reply->number);
    size_t word_size = strlen(word);
    char *line = reply_extend(reply, heading_size + word_size + 1);
    memcpy(line, heading, heading_size);
    memcpy(line + heading_size, word, word_size + 1);
    line[heading_size + word_size] = '\n';
}

static void add_diagnostic(Reply *reply, const char *kind, const char *format, va_list arguments) {
    Diagnostic diagnostic = {kind, reply->name, reply->line, reply->output.size};
    buffer_write(&reply->diagnostics, (const char *)&diagnostic, sizeof diagnostic);
    /* printf takes half as long as solving an easy puzzle, so text with no % is just copied. */
    if (strchr(format, '%') == NULL) {
        buffer_write(&reply->diagnostics, format, strlen(format) + 1);
    } else {
        buffer_vprint(&reply->diagnostics, format, arguments);
        buffer_write(&reply->diagnostics, "", 1);
    }
    exit_if_failed(&reply->diagnostics);
}

void reply_warn(Reply *reply, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_diagnostic(reply, format, format, arguments);
    va_end(arguments);
}

void reply_error(Reply *reply, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_diagnostic(reply, NULL, format, arguments);
    va_end(arguments);
    reply_status(reply, STATUS_ERROR);
}

void reply_warn_no_solution(Reply *reply) {
    reply_warn(reply, _("the puzzle has no solution"));
    reply_note_unsolvable(reply);
    reply_status(reply, STATUS_NEGATIVE);
}

void reply_warn_unsolvable(Reply *reply, const Grid *givens) {
    CellSet conflicts = grid_conflicts(givens);
    if (!cells_any(conflicts)) {
        reply_warn_no_solution(reply);
        return;
    }
    SCOPED Buffer cells = {0};
    buffer_cells(&cells, conflicts, MOST_CELLS_NAMED);
    reply_warn(reply, _("no solution: the givens at %s conflict"), buffer_text(&cells));
    reply_note_unsolvable(reply);
    reply_status(reply, STATUS_NEGATIVE);
}

void reply_free(Reply *reply) {
    buffer_free(&reply->output);
    buffer_free(&reply->diagnostics);
}

/* Counts the diagnostic, and returns whether there have been too many of its kind. */
static bool is_hidden(ReplyPrinter *printer, const Diagnostic *diagnostic, const char *text) {
    for (int i = 0; diagnostic->kind != NULL && i < WARNING_KINDS; i++) {
        WarningTally *tally = &printer->tallies[i];
        if (tally->kind == NULL || tally->kind == diagnostic->kind) {
            tally->kind = diagnostic->kind;
            if (tally->count == WARNINGS_SHOWN) {
                text_copy_printable(tally->first_hidden, sizeof tally->first_hidden, text);
            }
            return ++tally->count > WARNINGS_SHOWN;
        }
    }
    return false;
}

static void print_output(const Reply *reply, size_t start, size_t end) {
    if (end > start) {
        stdout_write(reply->output.bytes + start, end - start);
    }
}

void reply_printer_print(ReplyPrinter *printer, Reply *reply) {
    bool on_screen = reply->diagnostics.size > 0 || printer->output_is_terminal;
    if (on_screen) {
        progress_bar_hide(&printer->bar);
    }
    size_t printed = 0;
    for (size_t at = 0; at < reply->diagnostics.size;) {
        Diagnostic diagnostic;
        memcpy(&diagnostic, reply->diagnostics.bytes + at, sizeof diagnostic);
        const char *text = reply->diagnostics.bytes + at + sizeof diagnostic;
        at += sizeof diagnostic + strlen(text) + 1;
        if (!is_hidden(printer, &diagnostic, text)) {
            print_output(reply, printed, diagnostic.output_size);
            printed = diagnostic.output_size;
            say_at(diagnostic.name, diagnostic.line, text);
        }
    }
    print_output(reply, printed, reply->output.size);
    if (on_screen) {
        progress_bar_allow(&printer->bar);
    }
    printer->status = larger(reply->status, printer->status);
    printer->met_unsolvable |= reply->met_unsolvable;
    buffer_clear(&reply->output);
    buffer_clear(&reply->diagnostics);
}

void reply_printer_sum_up(const ReplyPrinter *printer) {
    for (int i = 0; i < WARNING_KINDS; i++) {
        const WarningTally *tally = &printer->tallies[i];
        if (tally->count > WARNINGS_SHOWN) {
            say(_("dfsudoku: and %s more like this, %s in all: %s"),
                number_with_commas(tally->count - WARNINGS_SHOWN).text,
                number_with_commas(tally->count).text, tally->first_hidden);
        }
    }
}
