/* Drives the stages of reading, and decides how long to wait for input. Each stage is in a file or
 * a folder of its name:
 *
 *     source --+--> line ---> forms ---+--> context ---> boards ---> records
 *              |               ^       |
 *              +--> documents -+-------+
 *
 *     source     makes UTF-8 of the bytes, and has the fast path for plain lines
 *     documents  parses well-formed JSON and XML, and walks the tree
 *     line       takes the markup off every other line
 *     forms      finds rows and whole puzzles in a line, or in a document's string
 *     context    adds what the text before them has said, such as a title
 *     boards     joins rows into boards
 *     records    joins states, notes and solutions to their puzzle
 *
 * To add a form, write one function and add a row to one of these tables. Each is tried in order.
 *
 *     FORMS         forms/forms.c     a line
 *     WORD_FORMS    words.c           a word that is a whole puzzle
 *     ROW_FORMS     rows.c            a line that is a row
 *     ARRANGEMENTS  boards/boards.c   a run of rows
 *     NODE_FORMS    documents/walk.c  a node of a document
 */
#include "format/reader.h"

#include <errno.h>
#include <stdlib.h>

#include "documents/documents.h"
#include "picture/picture.h"

/* A writer that has once waited for its answer will do so again, and is not kept waiting long. */
enum { LATER_PAUSE_MS = 20 };

struct Reader {
    Source source;
    Documents documents;
    Forms forms;
    Context context;
    const char *name;
    int pause_ms;       /* 0 if boards are not answered in pauses */
    uint64_t paused_at; /* bytes read at the last pause */
    bool finished;
};

Reader *reader_from_descriptor(int descriptor) {
    Reader *reader = calloc(1, sizeof *reader);
    if (reader != NULL) {
        reader->source.descriptor = descriptor;
        reader->context.boards.records = &reader->context.records;
    }
    return reader;
}

Reader *reader_from_text(const char *text, size_t size) {
    Reader *reader = reader_from_descriptor(-1);
    if (reader != NULL) {
        reader->source.memory = size > 0 ? (Span){text, text + size} : span_of("");
    }
    return reader;
}

void reader_set_name(Reader *reader, const char *name) {
    reader->name = name;
}

void reader_set_encoding(Reader *reader, const char *encoding) {
    reader->source.encoding = encoding;
}

void reader_keep_solutions(Reader *reader) {
    reader->context.records.keeps_solutions = true;
}

void reader_answer_in_pauses(Reader *reader, int pause_ms, bool needs_progress) {
    reader->pause_ms = pause_ms;
    reader->context.records.ignores_progress = !needs_progress;
}

void reader_free(Reader *reader) {
    if (reader != NULL) {
        source_free(&reader->source);
        document_free(&reader->documents.tree);
        forms_free(&reader->forms);
        buffer_free(&reader->context.records.ready);
    }
    free(reader);
}

/* For the progress bar. A document is read all at once, so its bytes are counted as used in step
 * with the records that are taken from it. */
uint64_t reader_bytes_used(const Reader *reader) {
    const Records *records = &reader->context.records;
    uint64_t unread = reader->source.text.size - reader->source.start;
    if (records->ready.size > 0) {
        double left = 1 - (double)records->taken / (double)records->ready.size;
        unread += (uint64_t)(left * (double)reader->documents.last_size);
    }
    return unread < reader->source.bytes_read ? reader->source.bytes_read - unread : 0;
}

static void read_picture(Reader *reader) {
    PictureReading reading;
    picture_read(reader->source.raw.bytes, reader->source.raw.size, reader->name, &reading);
    Record record = {.kind = RECORD_PUZZLE, .position = reading.position, .from_picture = true};
    Records *records = &reader->context.records;
    if (reading.found && !cells_any(reading.doubts)) {
        records_warn_at_once(records, 0, reading.message);
    } else {
        record.kind = reading.found ? RECORD_INVALID : RECORD_ERROR;
        record.doubts = reading.doubts;
        text_copy_printable(record.text, sizeof record.text, reading.message);
    }
    records_add(records, &record, GRID_PUZZLE, HOLD_NOT);
}

static void finish(Reader *reader) {
    Records *records = &reader->context.records;
    forms_finish(&reader->forms, &reader->context);
    if (reader->source.failure.kind == RECORD_ERROR) {
        records_add(records, &reader->source.failure, GRID_PUZZLE, HOLD_NOT);
    } else if (reader->source.kind == SOURCE_PICTURE) {
        read_picture(reader);
    } else if (records->count == 0 && reader->documents.fault_line > 0) {
        const char *cause = _("no puzzle found; the JSON is not well formed here");
        Record error = record_as(RECORD_ERROR, refusal(reader->documents.fault_line, "%s", cause));
        records_add(records, &error, GRID_PUZZLE, HOLD_NOT);
    } else {
        boards_check_count(&reader->context.boards);
    }
    records_release(records);
    reader->finished = true;
}

/* Reads the next document or line. Returns false if that needs more input. */
static bool step(Reader *reader, bool may_wait) {
    Source *source = &reader->source;
    Context *context = &reader->context;
    DocumentStep document =
        document_read(&reader->documents, source, &reader->forms, context, may_wait);
    if (document != NO_DOCUMENT) {
        return document == DOCUMENT_READ;
    }
    char *line = source_take_line(source);
    if (line != NULL) {
        forms_read_line(&reader->forms, context, line, source->line);
    } else if (source->ended) {
        finish(reader);
    }
    if (context->open_brackets > READER_MAX_NESTING) {
        source_fail(source, refusal(source->line, TOO_DEEP, READER_MAX_NESTING));
    }
    return line != NULL || reader->finished;
}

/* Whether the writer may be waiting for an answer that the reader holds back. A writer that has
 * left a line unfinished or a bracket open has only stalled. */
static bool may_owe_answer(Reader *reader) {
    const Context *context = &reader->context;
    const Records *records = &context->records;
    bool holds_something =
        context->boards.count + records->held_count > 0 || records->has_early_solution;
    return holds_something && context->open_brackets == 0 &&
           span_is_all(source_peek(&reader->source), SPACES);
}

/* Reads more, unless the input pauses first and an answer may be owed. */
static void wait_for_input(Reader *reader) {
    Source *source = &reader->source;
    Records *records = &reader->context.records;
    if (reader->pause_ms == 0 || reader->paused_at == source->bytes_read ||
        !may_owe_answer(reader) || source_is_ready(source, reader->pause_ms)) {
        source_fill(source);
        return;
    }
    boards_pause(&reader->context.boards);
    records_pause(records);
    reader->paused_at = source->bytes_read;
    if (records->ready.size > 0) {
        reader->pause_ms = LATER_PAUSE_MS;
    }
}

bool reader_next(Reader *reader, Record *record, bool may_wait) {
    Records *records = &reader->context.records;
    for (;;) {
        if (records->ready.failed) { /* some record was lost, so none can be vouched for */
            buffer_free(&records->ready);
            records->taken = 0;
            reader->finished = true;
            *record = record_as(RECORD_ERROR, refusal(0, "%s", strerror(ENOMEM)));
            return true;
        }
        if (records_take(records, record)) {
            return true;
        }
        if (reader->finished) {
            return false;
        }
        if (step(reader, may_wait)) {
            continue;
        }
        if (!may_wait) {
            return false;
        }
        wait_for_input(reader);
    }
}

int reader_next_plain(Reader *reader, Grid *grids, int most, long *first_line) {
    Boards *boards = &reader->context.boards;
    Records *records = &reader->context.records;
    if (reader->finished || reader->documents.awaits_ending || !context_is_idle(&reader->context)) {
        return 0;
    }
    *first_line = reader->source.line + 1;
    int count = source_take_plain_lines(&reader->source, &records->last_givens, grids, most);
    if (count > 0) {
        records_count_plain(records, &grids[count - 1], count, reader->source.line);
        boards->added += count;
        boards_close(boards); /* no row waits, but a board given in a pause is now past */
    }
    return count;
}
