#include "support/fuzz_checks.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/reader.h"
#include "format/writer.h"
#include "storage/save.h"

static bool is_printable(const char *text) {
    char copy[RECORD_TEXT_SIZE];
    text_copy_printable(copy, sizeof copy, text);
    return strcmp(copy, text) == 0;
}

static bool is_sound(const Position *position) {
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        int given = position->givens.cells[cell];
        int digit = position->board.cells[cell];
        if (digit > SIDE || (given != 0 && given != digit) || position->notes[cell] > ALL_DIGITS) {
            return false;
        }
    }
    return true;
}

static bool reads_back(const Grid *grid, Format format) {
    char text[BOARD_TEXT_SIZE];
    Reader *reader = reader_from_text(text, format_board(text, format, grid, NULL, 1));
    Record record;
    /* A string of candidates cannot tell a cell's last candidate from a given. */
    bool same = reader_next(reader, &record, true) && record.kind == RECORD_PUZZLE &&
                (format == FORMAT_CANDIDATES || grid_equal(&record.position.givens, grid)) &&
                !reader_next(reader, &record, true);
    reader_free(reader);
    return same;
}

/* As a batch reads: the fast way wherever it applies. */
static bool next_as_batch(Reader *reader, Record *record) {
    Grid grid;
    long line = 0;
    if (reader_next_plain(reader, &grid, 1, &line) == 0) {
        return reader_next(reader, record, true);
    }
    *record = (Record){.line = line, .position = position_from_givens(&grid)};
    return true;
}

static const char *check_record(const Record *record, Reader *batch) {
    Record other;
    if (!next_as_batch(batch, &other) || other.kind != record->kind || other.line != record->line ||
        !grid_equal(&other.position.board, &record->position.board)) {
        return "the fast way reads the same as the slow one";
    }
    if (!is_printable(record->text)) {
        return "titles and causes are printable";
    }
    if (record->kind != RECORD_PUZZLE) {
        return record->text[0] == '\0' ? "a fault has a cause" : NULL;
    }
    return is_sound(&record->position) && record->line > 0 ? NULL : "a puzzle is sound";
}

const char *fuzz_check_reader(const char *bytes, size_t size) {
    Reader *reader = reader_from_text(bytes, size);
    Reader *batch = reader_from_text(bytes, size);
    const char *broken = NULL;
    Record record;
    for (int count = 0; broken == NULL && reader_next(reader, &record, true); count++) {
        broken = check_record(&record, batch);
        if (broken == NULL && count == 0 && record.kind == RECORD_PUZZLE &&
            !reads_back(&record.position.givens, (Format)(size % FORMAT_COUNT))) {
            broken = "what is written reads back the same";
        }
    }
    if (broken == NULL && next_as_batch(batch, &record)) {
        broken = "the fast way reads no more than the slow one";
    }
    reader_free(reader);
    reader_free(batch);
    return broken;
}

static bool same_position(const Position *a, const Position *b) {
    return grid_equal(&a->givens, &b->givens) && grid_equal(&a->board, &b->board) &&
           memcmp(a->notes, b->notes, sizeof a->notes) == 0;
}

static const char *check_game(Game *game) {
    if (!is_sound(&game->position) || !is_printable(game->facts.title) || game->cursor < 0 ||
        game->cursor >= CELL_COUNT) {
        return "a game is sound";
    }
    SCOPED Buffer text = {0};
    save_write(&text, game);
    char cause[SAVE_CAUSE_SIZE];
    Game again;
    bool same = save_parse(&again, text.bytes, text.size, cause) == SAVE_OK;
    if (same) {
        same = same_position(&again.position, &game->position) &&
               again.history.count == game->history.count;
        game_free(&again);
    }
    while (game_undo(game) != NULL) {
    }
    Position start = position_from_givens(&game->position.givens);
    if (!same_position(&game->position, &start)) {
        return "undoing every move leaves the givens";
    }
    return same ? NULL : "a game that is saved again reads back the same";
}

static const char *check_save_text(const char *text, size_t size) {
    char cause[SAVE_CAUSE_SIZE] = "";
    SaveHeader header;
    SaveStatus header_status = save_parse_header(&header, text, size, cause);
    Game game;
    if (save_parse(&game, text, size, cause) != SAVE_OK) {
        return cause[0] != '\0' && is_printable(cause) ? NULL : "a refusal has a printable cause";
    }
    const char *broken =
        header_status == SAVE_OK ? check_game(&game) : "a good save has a good header";
    game_free(&game);
    return broken;
}

/* No mutation would hit on the right checksum, so the text is also tried with that line added. */
const char *fuzz_check_save(const char *bytes, size_t size) {
    enum { LAST_LINE_LENGTH = 13 };
    char last_line[LAST_LINE_LENGTH + 1];
    snprintf(last_line, sizeof last_line, "end %08" PRIx32 "\n", save_checksum(bytes, size));
    char *sealed = malloc(size + LAST_LINE_LENGTH);
    memcpy(sealed, bytes, size);
    memcpy(sealed + size, last_line, LAST_LINE_LENGTH);
    const char *broken = check_save_text(sealed, size + LAST_LINE_LENGTH);
    free(sealed);
    return broken != NULL ? broken : check_save_text(bytes, size);
}
