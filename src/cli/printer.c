#include "printer.h"

#include <string.h>

#include "output.h"

enum { WARNINGS_SHOWN = 5 };

/* Counts the note, and returns whether there have been too many of its kind. */
static bool is_hidden(Printer *printer, const Note *note, const char *text) {
    for (int i = 0; note->kind != NULL && i < WARNING_KINDS; i++) {
        WarningTally *tally = &printer->tallies[i];
        if (tally->kind == NULL || tally->kind == note->kind) {
            tally->kind = note->kind;
            if (tally->count == WARNINGS_SHOWN) {
                text_copy_printable(tally->first_hidden, sizeof tally->first_hidden, text);
            }
            return ++tally->count > WARNINGS_SHOWN;
        }
    }
    return false;
}

static void print_note(const Note *note, const char *text) {
    if (note->name != NULL && note->line > 0) {
        say("%s:%ld: %s", note->name, note->line, text);
    } else {
        say("%s: %s", note->name != NULL ? note->name : "dfsudoku", text);
    }
}

static void print_output(const Reply *reply, size_t start, size_t end) {
    if (end > start) {
        output_write(reply->output.bytes + start, end - start);
    }
}

void printer_print(Printer *printer, Reply *reply) {
    bool on_screen = reply->notes.size > 0 || printer->output_is_terminal;
    if (on_screen) {
        progress_bar_hide(&printer->bar);
    }
    size_t printed = 0;
    for (size_t at = 0; at < reply->notes.size; at += sizeof(Note)) {
        Note note;
        memcpy(&note, reply->notes.bytes + at, sizeof note);
        const char *text = reply->note_texts.bytes + note.text;
        if (!is_hidden(printer, &note, text)) {
            print_output(reply, printed, note.output_size);
            printed = note.output_size;
            print_note(&note, text);
        }
    }
    print_output(reply, printed, reply->output.size);
    if (on_screen) {
        progress_bar_allow(&printer->bar);
    }
    printer->status = reply->status > printer->status ? reply->status : printer->status;
    reply_clear(reply);
}

void printer_sum_up(const Printer *printer) {
    for (int i = 0; i < WARNING_KINDS; i++) {
        const WarningTally *tally = &printer->tallies[i];
        if (tally->count > WARNINGS_SHOWN) {
            say("dfsudoku: and %s more like this, %s in all: %s",
                number_with_commas(tally->count - WARNINGS_SHOWN).text,
                number_with_commas(tally->count).text, tally->first_hidden);
        }
    }
}
