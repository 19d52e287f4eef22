#include "format/collection.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/buffer.h"
#include "core/language.h"
#include "core/locale_text.h"

/* Only the first problem is kept. */
static void note_problem(Collection *collection, const char *name, long line, const char *cause) {
    if (collection->problem[0] != '\0') {
        return;
    }
    char shown_name[COLLECTION_PROBLEM_SIZE - RECORD_TEXT_SIZE];
    text_copy_printable(shown_name, sizeof shown_name, name);
    SCOPED Buffer problem = {0};
    buffer_add(&problem, shown_name);
    if (line > 0) {
        buffer_print(&problem, ":%ld", line);
    }
    buffer_print(&problem, ": %s", cause);
    text_copy_printable(collection->problem, sizeof collection->problem, buffer_text(&problem));
}

/* A solution is left out of the list, even one that was added before its puzzle came. The reader's
 * warning has said so. */
static void add_puzzle(Buffer *puzzles, const Record *record, long number) {
    CollectedPuzzle puzzle = {.position = record->position, .number = number};
    text_copy_printable(puzzle.title, sizeof puzzle.title, record->text);
    if (record->follows_its_solution && puzzles->size > 0) {
        puzzles->size -= sizeof puzzle;
    }
    if (!record->is_solution) {
        buffer_write(puzzles, (const char *)&puzzle, sizeof puzzle);
    }
}

bool collection_read(Collection *collection, const char *name, Reader *reader) {
    *collection = (Collection){0};
    Buffer puzzles = {0};
    long number = 0;
    for (Record record; reader != NULL && reader_next(reader, &record, true);) {
        number += record.kind == RECORD_PUZZLE || record.kind == RECORD_INVALID;
        collection->from_picture |= record.from_picture;
        if (cells_any(record.doubts)) {
            collection->unsure = record.position;
            collection->doubts = record.doubts;
        }
        if (record.kind != RECORD_PUZZLE) {
            note_problem(collection, name, record.line, record.text);
        } else if (collection->count == COLLECTION_MAX_PUZZLES || puzzles.failed) {
            SCOPED Buffer cause = {0};
            buffer_print(&cause, _("only the first %s puzzles were read"),
                         number_with_commas((uint64_t)collection->count).text);
            note_problem(collection, name, record.line, buffer_text(&cause));
            break;
        } else {
            add_puzzle(&puzzles, &record, number);
            collection->count = (int)(puzzles.size / sizeof(CollectedPuzzle));
        }
    }
    collection->puzzles = (CollectedPuzzle *)(void *)puzzles.bytes;
    if (collection->count == 0) {
        note_problem(collection, name, 0, reader == NULL ? strerror(ENOMEM) : _("no puzzle found"));
    }
    reader_free(reader);
    return collection->count > 0;
}

bool collection_read_text(Collection *collection, const char *name, const char *text, size_t size) {
    return collection_read(collection, name, reader_from_text(text, size));
}

bool collection_read_file(Collection *collection, const char *path) {
    *collection = (Collection){0};
    SCOPED Buffer shown = {0};
    locale_to_utf8(&shown, path, strlen(path));
    const char *name = buffer_text(&shown);
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0) {
        note_problem(collection, name, 0, strerror(errno));
    } else if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) {
        note_problem(collection, name, 0, _("this is a pipe or a device, not a file of puzzles"));
    } else {
        Reader *reader = reader_from_descriptor(descriptor);
        if (reader != NULL) {
            reader_set_name(reader, path);
        }
        collection_read(collection, name, reader);
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    return collection->count > 0;
}

void collection_free(Collection *collection) {
    free(collection->puzzles);
    collection->puzzles = NULL;
    collection->count = 0;
}
