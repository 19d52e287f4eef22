/* Writes a save of the present version, and reads one of any version. docs/saves.md shows an
 * example. Each part of a save has its writer and its reader side by side. What an older version
 * does not say is worked out by the reader. */
#include "storage/save.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/language.h"
#include "logic/rating.h"

/* The text that is being read
 *
 * A take_ function moves past something if it comes next, and tells whether it did. All the other
 * readers insist: if something else comes next, they mark the text as damaged. From then on nothing
 * more is taken, so `at` stays on the damaged line, and no caller need check before the end. */

typedef struct {
    const char *start, *at, *end;
    int64_t version;
    bool damaged;
} SaveText;

static void require(SaveText *in, bool condition) {
    in->damaged |= !condition;
}

static bool comes_next(const SaveText *in, const char *word) {
    size_t length = strlen(word);
    return !in->damaged && (size_t)(in->end - in->at) >= length &&
           memcmp(in->at, word, length) == 0;
}

static bool take(SaveText *in, const char *word) {
    bool taken = comes_next(in, word);
    in->at += taken ? strlen(word) : 0;
    return taken;
}

static void expect(SaveText *in, const char *word) {
    require(in, take(in, word));
}

/* 0 if no digit from 1 to 9 comes next. */
static int take_digit(SaveText *in) {
    return in->at < in->end && *in->at >= '1' && *in->at <= '9' ? *in->at++ - '0' : 0;
}

static int read_digit(SaveText *in) {
    int digit = take_digit(in);
    require(in, digit != 0);
    return digit;
}

static int read_cell(SaveText *in) {
    expect(in, "r");
    int row = read_digit(in);
    expect(in, "c");
    int column = read_digit(in);
    return in->damaged ? 0 : cell_at(row - 1, column - 1);
}

/* Returns the index of the word that comes next. */
static int read_word(SaveText *in, const char *const *words, int count) {
    for (int index = 0; index < count; index++) {
        if (take(in, words[index])) {
            return index;
        }
    }
    in->damaged = true;
    return 0;
}

static int64_t read_number(SaveText *in, const char *lead, int64_t most) {
    enum { MOST_DIGITS = 15 };
    expect(in, lead);
    int64_t number = 0;
    int digits = 0;
    for (; in->at < in->end && *in->at >= '0' && *in->at <= '9'; in->at++) {
        number = ++digits <= MOST_DIGITS ? number * 10 + (*in->at - '0') : 0;
    }
    require(in, digits > 0 && digits <= MOST_DIGITS && number <= most);
    return in->damaged ? 0 : number;
}

/* Reads as far as the end of the line, but not the newline. */
static void read_text(SaveText *in, const char *lead, char text[TITLE_SIZE]) {
    expect(in, lead);
    const char *newline = memchr(in->at, '\n', (size_t)(in->end - in->at));
    char raw[TITLE_SIZE] = "";
    if (newline != NULL && newline - in->at < TITLE_SIZE) {
        memcpy(raw, in->at, (size_t)(newline - in->at));
        in->at = newline;
    } else {
        in->damaged = true;
    }
    text_copy_printable(text, TITLE_SIZE, raw);
}

static int64_t number_line(SaveText *in, const char *key, int64_t most) {
    int64_t number = read_number(in, key, most);
    expect(in, "\n");
    return number;
}

static int word_line(SaveText *in, const char *key, const char *const *words, int count) {
    expect(in, key);
    int index = read_word(in, words, count);
    expect(in, "\n");
    return index;
}

static Grid grid_line(SaveText *in, const char *key) {
    char text[TITLE_SIZE];
    read_text(in, key, text);
    Grid grid = {0};
    require(in, grid_from_line(&grid, text));
    expect(in, "\n");
    return grid;
}

static SaveStatus report_damage(const SaveText *in, char cause[SAVE_CAUSE_SIZE]) {
    int line = 1;
    for (const char *byte = in->start; byte < in->at; byte++) {
        line += *byte == '\n';
    }
    snprintf(cause, SAVE_CAUSE_SIZE, _("The file is damaged at line %d."), line);
    return SAVE_DAMAGED;
}

/* The facts */

static const char *const NO_OR_YES[] = {"no", "yes"};
static const char *const FINISH_WORDS[FINISH_COUNT] = {"no", "unaided", "helped", "by-solve"};

static void write_facts(Buffer *out, const GameFacts *facts) {
    buffer_print(out, "title %s\n", facts->title);
    if (facts->rating == RATING_UNFINISHED) {
        buffer_add(out, "rating unfinished\n");
    } else {
        buffer_print(out, "rating %d\n", facts->rating);
    }
    buffer_print(out, "elapsed %" PRId64 "\n", facts->elapsed_ms);
    buffer_print(out, "helped %s\n", NO_OR_YES[facts->helped]);
    buffer_print(out, "finished %s\n", FINISH_WORDS[facts->finish]);
    buffer_print(out, "finish-time %" PRId64 "\n", facts->finish_ms);
    buffer_print(out, "finished-at %" PRId64 "\n", facts->finished_at);
    buffer_print(out, "filled-in %d\n", facts->filled_in);
    buffer_print(out, "imported %s\n", NO_OR_YES[facts->imported]);
    buffer_print(out, "daily %s\n",
                 facts->daily != NOT_DAILY ? day_to_text(facts->daily).text : "no");
}

/* Versions 1 and 2 wrote 100 both for 10.0 and for a rating that was not finished. It is read as
 * unfinished, since the game then rates the puzzle again when it is opened. */
static int rating_line(SaveText *in) {
    enum { AMBIGUOUS_RATING = 100, HIGHEST_SAVED_RATING = 999 };
    if (take(in, "rating unfinished\n")) {
        return RATING_UNFINISHED;
    }
    int tenths = (int)number_line(in, "rating ", HIGHEST_SAVED_RATING);
    return in->version < 3 && tenths == AMBIGUOUS_RATING ? RATING_UNFINISHED : tenths;
}

static Day daily_line(SaveText *in) {
    char text[TITLE_SIZE];
    read_text(in, "daily ", text);
    Day day = NOT_DAILY;
    require(in, strcmp(text, "no") == 0 || day_from_text(&day, text));
    expect(in, "\n");
    return day;
}

/* Version 1 has the day of a daily puzzle only in its title. */
static Day day_in_title(const char *title) {
    static const char start[] = "Daily puzzle, ";
    Day day = NOT_DAILY;
    bool found = text_starts_with(title, start) && day_from_text(&day, title + strlen(start));
    return found ? day : NOT_DAILY;
}

static void read_facts(SaveText *in, GameFacts *facts) {
    read_text(in, "title ", facts->title);
    expect(in, "\n");
    facts->rating = rating_line(in);
    facts->elapsed_ms = number_line(in, "elapsed ", INT64_MAX);
    facts->helped = word_line(in, "helped ", NO_OR_YES, COUNT_OF(NO_OR_YES));
    facts->finish = (Finish)word_line(in, "finished ", FINISH_WORDS, FINISH_COUNT);
    facts->finish_ms = number_line(in, "finish-time ", INT64_MAX);
    if (in->version == 1) {
        facts->daily = day_in_title(facts->title);
        return;
    }
    facts->finished_at = number_line(in, "finished-at ", INT64_MAX);
    if (in->version >= 3) {
        facts->filled_in = (int)number_line(in, "filled-in ", CELL_COUNT);
    }
    facts->imported = word_line(in, "imported ", NO_OR_YES, COUNT_OF(NO_OR_YES));
    facts->daily = daily_line(in);
}

/* The typing
 *
 * Only a page has these lines. "typing own" says that the player's own digits are being typed, and
 * "unsure r1c1 r2c5" lists the cells of a picture that need checking. */

static void write_typing(Buffer *out, const Typing *typing) {
    if (typing->own) {
        buffer_add(out, "typing own\n");
    }
    if (cells_any(typing->unsure)) {
        buffer_add(out, "unsure ");
        buffer_joined_cells(out, typing->unsure, " ");
        buffer_add(out, "\n");
    }
}

static void read_typing(SaveText *in, Typing *typing) {
    typing->own = take(in, "typing own\n");
    if (take(in, "unsure")) {
        while (take(in, " ")) {
            cells_add(&typing->unsure, read_cell(in));
        }
        expect(in, "\n");
    }
}

/* A cell's state
 *
 * "=DIGIT/NOTES/RULED-OUT", where the last is what hints have eliminated. The other fields of the
 * CellState follow, each after its tag and only if it is not empty. A note's colour is the note's
 * digit and then the colour. So "=4,n14,t1" is a 4, entered in a trial over the notes 1 and 4. */

static void write_digits(Buffer *out, const char *tag, DigitSet digits) {
    buffer_add(out, tag);
    buffer_add(out, digits_name(digits).text);
}

static void write_if_any(Buffer *out, const char *tag, DigitSet digits) {
    if (digits != 0) {
        write_digits(out, tag, digits);
    }
}

static void write_state(Buffer *out, const CellState *state) {
    write_digits(out, "=", digit_bit(state->digit));
    if (state->notes != 0 || state->ruled_out != 0) {
        write_digits(out, "/", state->notes);
    }
    write_if_any(out, "/", state->ruled_out);
    write_if_any(out, ",b", state->box_marks);
    write_if_any(out, ",s", state->struck);
    write_if_any(out, ",n", state->cleared_notes);
    write_if_any(out, ",m", state->cleared_box_marks);
    write_if_any(out, ",t", digit_bit(state->trial));
    write_if_any(out, ",c", digit_bit(state->colour));
    for (int digit = 1; digit <= SIDE; digit++) {
        if (state->note_colours[digit] != 0) {
            buffer_print(out, ",k%d%d", digit, state->note_colours[digit]);
        }
    }
}

static DigitSet take_digits(SaveText *in, const char *tag) {
    DigitSet digits = 0;
    if (take(in, tag)) {
        for (int digit = take_digit(in); digit != 0; digit = take_digit(in)) {
            digits |= digit_bit(digit);
        }
    }
    return digits;
}

static CellState read_state(SaveText *in) {
    expect(in, "=");
    CellState state = {.digit = (uint8_t)take_digit(in)};
    state.notes = take_digits(in, "/");
    state.ruled_out = take_digits(in, "/");
    state.box_marks = take_digits(in, ",b");
    state.struck = take_digits(in, ",s");
    state.cleared_notes = take_digits(in, ",n");
    state.cleared_box_marks = take_digits(in, ",m");
    state.trial = take(in, ",t") ? (uint16_t)take_digit(in) : 0;
    state.colour = take(in, ",c") ? (uint8_t)take_digit(in) : 0;
    while (take(in, ",k")) {
        int digit = read_digit(in);
        state.note_colours[digit] = (uint8_t)take_digit(in);
    }
    return state;
}

/* The moves, one to a line: "enter @12 r1c3=4" */

static const char *const MOVE_WORDS[MOVE_KIND_COUNT] = {
    [MOVE_LOAD] = "load",   [MOVE_ENTER] = "enter",     [MOVE_ERASE] = "erase",
    [MOVE_NOTE] = "mark",   [MOVE_FILL] = "fill",       [MOVE_HINT] = "hint",
    [MOVE_SOLVE] = "solve", [MOVE_RESTART] = "restart", [MOVE_BOX_MARK] = "box-mark",
    [MOVE_PAINT] = "paint", [MOVE_SINGLES] = "singles", [MOVE_TRY] = "try",
    [MOVE_KEEP] = "keep",   [MOVE_GO_BACK] = "go-back",
};

static void write_moves(Buffer *out, const History *history) {
    int undone = 0;
    for (int i = history->applied; i < history->count; i++) {
        undone += history->changes[i].starts_move;
    }
    buffer_print(out, "undone %d", undone);
    for (int i = 0; i < history->count; i++) {
        const Change *change = &history->changes[i];
        if (change->starts_move) {
            buffer_print(out, "\n%s @%" PRId32, MOVE_WORDS[change->kind], change->second);
        }
        buffer_add(out, " ");
        buffer_add(out, cell_name(change->cell).text);
        write_state(out, &change->after);
    }
    buffer_add(out, "\n");
}

/* Version 1 kept no record of struck or cleared notes, but the move shows why a note went. */
static void migrate_cell_from_1(CellState *after, const CellState *before, MoveKind kind) {
    if (kind != MOVE_NOTE && kind != MOVE_ENTER && kind != MOVE_HINT && kind != MOVE_FILL) {
        return;
    }
    DigitSet gone = digits_without(before->notes, after->notes | after->ruled_out);
    after->struck = digits_without(before->struck | (kind == MOVE_NOTE ? gone : 0), after->notes);
    after->cleared_notes =
        digits_without(before->cleared_notes | (kind != MOVE_NOTE ? gone : 0), after->notes);
}

static int32_t read_second(SaveText *in) {
    return (int32_t)read_number(in, " @", INT32_MAX);
}

/* Plays the move again, which also rebuilds the states that an undo goes back to. */
static void read_move(SaveText *in, Game *game) {
    MoveKind kind = (MoveKind)read_word(in, MOVE_WORDS, MOVE_KIND_COUNT);
    int32_t second = in->version > 1 ? read_second(in) : 0;
    Change changes[CELL_COUNT];
    int count = 0;
    while (count < CELL_COUNT && take(in, " ")) {
        int cell = read_cell(in);
        CellState after = read_state(in);
        if (in->version == 1) {
            migrate_cell_from_1(&after, &game->cells[cell], kind);
        }
        changes[count++] = (Change){.cell = (uint8_t)cell, .second = second, .after = after};
    }
    require(in, !in->damaged && game_play(game, kind, changes, count));
    expect(in, "\n");
}

/* The detours
 *
 * "detour 12 @40 @55 r1c3=2" branched off after 12 changes of cells, lasted from second 40 to
 * second 55, and had that wrong digit. */

static void write_detour(Buffer *out, const Detour *detour) {
    buffer_print(out, "detour %d @%" PRId32 " @%" PRId32, detour->changes, detour->first_second,
                 detour->last_second);
    if (detour->mistake.digit != 0) {
        buffer_print(out, " %s=%d", cell_name(detour->mistake.cell).text, detour->mistake.digit);
    }
    buffer_add(out, "\n");
}

static void read_detour(SaveText *in, Game *game) {
    Detour detour = {.changes = (int)read_number(in, "detour ", game->history.count)};
    detour.first_second = read_second(in);
    detour.last_second = read_second(in);
    if (take(in, " ")) {
        int cell = read_cell(in);
        expect(in, "=");
        detour.mistake = candidate_at(cell, take_digit(in));
    }
    require(in, game->detour_count < MOST_DETOURS);
    if (!in->damaged) {
        game->detours[game->detour_count++] = detour;
    }
    expect(in, "\n");
}

/* The whole save */

/* 32-bit FNV-1a. */
uint32_t save_checksum(const char *text, size_t size) {
    uint32_t sum = 0x811C9DC5U;
    for (size_t i = 0; i < size; i++) {
        sum = (sum ^ (unsigned char)text[i]) * 0x01000193U;
    }
    return sum;
}

/* The line that follows this text, and ends the save. */
static Name last_line(const char *text, size_t size) {
    Name line;
    snprintf(line.text, sizeof line.text, "end %08" PRIx32 "\n", save_checksum(text, size));
    return line;
}

void save_write(Buffer *out, const Game *game) {
    buffer_print(out, "dfsudoku save %d\n", SAVE_VERSION);
    buffer_print(out, "givens %s\n", grid_to_line(&game->position.givens).text);
    buffer_print(out, "board %s\n", grid_to_line(&game->position.board).text);
    write_facts(out, &game->facts);
    buffer_print(out, "cursor %s\n", cell_name(game->cursor).text);
    write_typing(out, &game->typing);
    assert(out->size < SAVE_HEADER_SIZE);
    write_moves(out, &game->history);
    for (int i = 0; i < game->detour_count; i++) {
        write_detour(out, &game->detours[i]);
    }
    buffer_add(out, last_line(out->bytes, out->size).text);
}

/* All that comes before the moves. */
typedef struct {
    SaveHeader header;
    int cursor;
    Typing typing;
    int64_t undone;
} SaveStart;

static SaveStatus read_start(SaveText *in, SaveStart *start, char cause[SAVE_CAUSE_SIZE]) {
    *start = (SaveStart){0};
    in->version = read_number(in, "dfsudoku save ", INT64_MAX);
    require(in, in->version > 0);
    expect(in, "\n");
    if (!in->damaged && in->version > SAVE_VERSION) {
        snprintf(cause, SAVE_CAUSE_SIZE, _("The file is from a newer version (format %lld)."),
                 (long long)in->version);
        return SAVE_NEWER;
    }
    start->header.givens = grid_line(in, "givens ");
    start->header.board = grid_line(in, "board ");
    read_facts(in, &start->header.facts);
    expect(in, "cursor ");
    start->cursor = read_cell(in);
    expect(in, "\n");
    read_typing(in, &start->typing);
    start->undone = number_line(in, "undone ", INT64_MAX);
    start->header.untouched = comes_next(in, "end ");
    return in->damaged ? report_damage(in, cause) : SAVE_OK;
}

SaveStatus save_parse_header(SaveHeader *header, const char *text, size_t size,
                             char cause[SAVE_CAUSE_SIZE]) {
    SaveText in = {.start = text, .at = text, .end = text + size};
    SaveStart start;
    SaveStatus status = read_start(&in, &start, cause);
    *header = start.header;
    return status;
}

/* Version 2 does not say who entered the last digit, but the finishing move does. */
static bool last_move_made_the_finish(const Game *game, const GameFacts *facts) {
    const History *history = &game->history;
    return facts->finish != NOT_FINISHED && history->count > 0 && game_is_solved(game) &&
           history->changes[history->count - 1].second == facts->finish_ms / 1000 + 1;
}

/* Reads as far as the last line. All the moves are played, and then the undone ones are undone. */
static Game read_game(SaveText *in, const SaveStart *start) {
    Game game = game_of(&start->header.givens);
    while (!in->damaged && !comes_next(in, "end ")) {
        if (comes_next(in, "detour")) {
            read_detour(in, &game);
        } else {
            read_move(in, &game);
        }
    }
    GameFacts facts = start->header.facts;
    if (in->version == 2 && last_move_made_the_finish(&game, &facts)) {
        facts.filled_in = history_filled_in(&game.history);
    }
    for (int64_t undone = 0; undone < start->undone && !in->damaged; undone++) {
        require(in, game_undo(&game) != NULL);
    }
    if (facts.filled_in > 0 && !game_is_solved(&game)) {
        game_forget_finish(&facts);
    }
    game.facts = facts;
    game.cursor = start->cursor;
    game.typing = start->typing;
    return game;
}

SaveStatus save_parse(Game *game, const char *text, size_t size, char cause[SAVE_CAUSE_SIZE]) {
    SaveText in = {.start = text, .at = text, .end = text + size};
    SaveStart start;
    SaveStatus status = read_start(&in, &start, cause);
    if (status != SAVE_OK) {
        return status;
    }
    Game parsed = read_game(&in, &start);
    bool sum_is_right = take(&in, last_line(text, (size_t)(in.at - text)).text) && in.at == in.end;
    if (sum_is_right && grid_equal(&parsed.position.board, &start.header.board)) {
        *game = parsed;
        return SAVE_OK;
    }
    game_free(&parsed);
    if (in.damaged) {
        return report_damage(&in, cause);
    }
    snprintf(cause, SAVE_CAUSE_SIZE, _("The file is damaged: its contents fail their check."));
    return SAVE_DAMAGED;
}
