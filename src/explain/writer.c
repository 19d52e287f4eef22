#include "explain/writer.h"

#include <string.h>

#include "core/columns.h"
#include "core/language.h"
#include "narrator.h"

enum { NODE_NUMBER_COLUMNS = 9 };

static bool places_target(const Hint *hint) {
    return hint->target.digit != 0 && !hint_is_mistake(hint);
}

/* Whether memory ran out while its words were made. */
static bool is_cut_short(const Explanation *told) {
    bool failed =
        told->where.failed || told->point.failed || told->why.failed || told->eureka.failed;
    for (int i = 0; i < told->node_count; i++) {
        failed = failed || told->nodes[i].text.failed;
    }
    return failed;
}

/* Joins the paragraphs that have been written since `start`. */
static void join_lines(Buffer *out, size_t start) {
    if (out->size == start) {
        return;
    }
    char *text = out->bytes + start;
    for (char *end = strchr(text, '\n'); end != NULL; end = strchr(end, '\n')) {
        *end = '\0';
        if (sentence_gap(text)[0] != '\0') {
            *end = ' ';
        } else {
            memmove(end, end + 1, strlen(end + 1) + 1);
            out->size--;
        }
    }
}

static void write_whole_line(Buffer *out, const Buffer *line, int columns) {
    out->failed = out->failed || line->failed;
    if (columns > 0) {
        buffer_wrap(out, "", buffer_text(line), columns);
    } else {
        buffer_print(out, "%s\n", buffer_text(line));
    }
}

/* "3. X-Wing (3.2) r1c4<>5 r2c4<>5". The notation has the outcome at its end instead. */
static void write_heading(Buffer *out, const Explanation *told, HintLayout layout) {
    const Hint *hint = told->hint;
    if (layout.step > 0) {
        buffer_print(out, "%d. ", layout.step);
    }
    buffer_print(out, "%s", layout.columns > 0 ? hint_title(hint) : hint_english_title(hint));
    if (hint->tenths > 0) {
        buffer_print(out, " (%d.%d)", hint->tenths / 10, hint->tenths % 10);
    }
    if (!layout.eureka && (places_target(hint) || cells_any(marked_cells(hint->eliminate)))) {
        buffer_add(out, " ");
        write_outcome(out, hint->target, hint->eliminate, " ");
    }
}

/* The point, and then the reason. */
static void write_words(Buffer *out, const Explanation *told) {
    const Hint *hint = told->hint;
    buffer_add(out, buffer_text(&told->point));
    buffer_sentence(out, "%s", buffer_text(&told->why));
    if (hint->steps > 0) {
        buffer_sentence(out, _("Step %d of %d to the next digit."), hint->step, hint->steps);
    }
}

/* Scripts read the heading, so it stays English, and a translated title follows the colon. */
static void write_line(Buffer *out, const Explanation *told, HintLayout layout) {
    const Hint *hint = told->hint;
    size_t start = out->size;
    write_heading(out, told, layout);
    buffer_print(out, ": ");
    SCOPED Buffer words = {0};
    write_words(&words, told);
    out->failed = out->failed || words.failed;
    if (!layout.eureka && strcmp(hint_title(hint), hint_english_title(hint)) != 0) {
        /* Translators: a hint's title, and then its text. */
        buffer_print(out, C_("hint", "%s. %s"), hint_title(hint), buffer_text(&words));
    } else {
        buffer_print(out, "%s", buffer_text(layout.eureka ? &told->eureka : &words));
    }
    for (int i = 0; i < told->node_count && !layout.eureka; i++) {
        buffer_print(out, " (%d) %s", i + 1, buffer_text(&told->nodes[i].text));
    }
    join_lines(out, start);
    buffer_print(out, "\n");
}

static void write_wrapped(Buffer *out, const Explanation *told, HintLayout layout) {
    SCOPED Buffer heading = {0};
    write_heading(&heading, told, layout);
    buffer_wrap(out, "", buffer_text(&heading), layout.columns);
    SCOPED Buffer words = {0};
    write_words(&words, told);
    out->failed = out->failed || heading.failed || words.failed;
    buffer_wrap(out, "    ", buffer_text(layout.eureka ? &told->eureka : &words), layout.columns);
    for (int i = 0; i < told->node_count && !layout.eureka; i++) {
        SCOPED Buffer number = {0};
        buffer_print(&number, "(%d) ", i + 1);
        buffer_wrap(out, padded_before(buffer_text(&number), NODE_NUMBER_COLUMNS).text,
                    buffer_text(&told->nodes[i].text), layout.columns);
    }
}

/* A mistake has no outcome in its heading, so it keeps its nudge. */
static void write_brief(Buffer *out, const Explanation *told, HintLayout layout) {
    SCOPED Buffer line = {0};
    write_heading(&line, told, layout);
    if (told->hint->technique == TECHNIQUE_COUNT && told->hint->kind != HINT_FREE_CHOICE) {
        buffer_print(&line, ": %s", buffer_text(&told->where));
    }
    write_whole_line(out, &line, layout.columns);
}

void hint_write_text(Buffer *out, const Hint *hint, HintLayout layout) {
    SCOPED_EXPLANATION told = explain(hint);
    out->failed = out->failed || is_cut_short(&told);
    layout.eureka = layout.eureka && told.eureka.size > 0;
    if (layout.is_brief && !layout.eureka) {
        write_brief(out, &told, layout);
    } else if (layout.columns > 0) {
        write_wrapped(out, &told, layout);
    } else {
        write_line(out, &told, layout);
    }
}

static void write_json_candidate(Buffer *out, const char *joint, Candidate candidate) {
    buffer_print(out, "%s[%d, %d, %d]", joint, cell_row(candidate.cell) + 1,
                 cell_column(candidate.cell) + 1, candidate.digit);
}

static void write_json_candidates(Buffer *out, const char *key, const DigitSet sets[CELL_COUNT]) {
    buffer_print(out, ", \"%s\": [", key);
    const char *joint = "";
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        for (DigitSet digits = sets[cell]; digits != 0; joint = ", ") {
            write_json_candidate(out, joint, candidate_at(cell, digits_pop(&digits)));
        }
    }
    buffer_print(out, "]");
}

static void write_json_target(Buffer *out, const char *key, const Hint *hint, bool present) {
    DigitSet sets[CELL_COUNT] = {0};
    sets[hint->target.cell] = present ? digit_bit(hint->target.digit) : 0;
    write_json_candidates(out, key, sets);
}

/* The value is one line, as in a pipe. */
static void write_json_text(Buffer *out, const char *key, const char *text) {
    SCOPED Buffer line = {0};
    buffer_add(&line, text);
    join_lines(&line, 0);
    buffer_print(out, ", \"%s\": ", key);
    buffer_json_string(out, buffer_text(&line));
    out->failed = out->failed || line.failed;
}

static void write_object(Buffer *out, const char *name, const Explanation *told, long puzzle) {
    const Hint *hint = told->hint;
    buffer_print(out, "{\"technique\": ");
    buffer_json_string(out, name);
    buffer_print(out, ", \"rating\": %d.%d", hint->tenths / 10, hint->tenths % 10);
    write_json_target(out, "place", hint, places_target(hint));
    write_json_candidates(out, "eliminate", hint->eliminate);
    SCOPED Buffer words = {0};
    write_words(&words, told);
    out->failed = out->failed || words.failed;
    write_json_text(out, "text", buffer_text(&words));
    write_json_text(out, "where", buffer_text(&told->where));
    write_json_candidates(out, "evidence", told->evidence);
    if (hint->kind == HINT_WRONG_ENTRY || hint->kind == HINT_LOST_NOTE) {
        write_json_target(out, hint->kind == HINT_WRONG_ENTRY ? "erase" : "restore", hint, true);
    }
    if (hint->kind == HINT_WRONG_BOX_MARKS) {
        DigitSet marks[CELL_COUNT] = {0};
        for (CellSet cells = hint->wrong_marks.cells; cells_any(cells);) {
            marks[cells_pop(&cells)] = digit_bit(hint->wrong_marks.digit);
        }
        write_json_candidates(out, "wrong_marks", marks);
    }
    buffer_print(out, ", \"gives_digit\": %s", hint_gives_digit(hint) ? "true" : "false");
    if (hint->steps > 0) {
        buffer_print(out, ", \"step\": %d, \"steps\": %d", hint->step, hint->steps);
    }
    buffer_print(out, ", \"links\": [");
    for (int i = 0; i < told->node_count; i++) {
        buffer_print(out, "%s", i > 0 ? ", " : "");
        buffer_json_string(out, buffer_text(&told->nodes[i].text));
    }
    buffer_print(out, "]");
    if (told->eureka.size > 0) {
        write_json_text(out, "eureka", buffer_text(&told->eureka));
    }
    buffer_print(out, ", \"puzzle\": %ld}\n", puzzle);
}

void hint_write_json(Buffer *out, const Hint *hint, long puzzle) {
    SCOPED_EXPLANATION told = explain(hint);
    out->failed = out->failed || is_cut_short(&told);
    write_object(out, hint_name(hint), &told, puzzle);
}

void hint_write_json_invalid(Buffer *out, long puzzle) {
    const Hint nothing = {.kind = HINT_UNSOLVABLE};
    SCOPED_EXPLANATION told = {.hint = &nothing};
    buffer_add(&told.why, _("This record cannot be read."));
    write_object(out, "invalid", &told, puzzle);
}

void hint_write_outcome(Buffer *out, const Hint *hint) {
    if (hint->target.digit != 0) {
        buffer_print(out, "%s=%d", cell_name(hint->target.cell).text, hint->target.digit);
        return;
    }
    const char *joint = "";
    for (CellSet untold = marked_cells(hint->eliminate); cells_any(untold); joint = " ") {
        DigitSet digits = hint->eliminate[cells_first(untold)];
        CellSet alike = cells_losing(hint->eliminate, digits);
        for (untold = cells_without(untold, alike); cells_any(alike); joint = ",") {
            buffer_print(out, "%s%s", joint, cell_name(cells_pop(&alike)).text);
        }
        buffer_print(out, "<>%s", digits_name(digits).text);
    }
}

void singles_write_text(Buffer *out, const SinglesRun *run, HintLayout layout) {
    SCOPED Buffer line = {0};
    buffer_print(&line, run->count > 1 ? "%d-%d. " : "%d. ", layout.step,
                 layout.step + run->count - 1);
    buffer_add(&line, layout.columns > 0 ? _("Singles") : "Singles");
    for (const Candidate *placed = run->placed; placed < run->placed + run->count; placed++) {
        buffer_print(&line, " %s=%d", cell_name(placed->cell).text, placed->digit);
    }
    write_whole_line(out, &line, layout.columns);
}

void singles_write_json(Buffer *out, const SinglesRun *run, long puzzle) {
    buffer_print(out, "{\"technique\": \"singles\", \"rating\": %d.%d, \"place\": [",
                 run->tenths / 10, run->tenths % 10);
    for (int i = 0; i < run->count; i++) {
        write_json_candidate(out, i > 0 ? ", " : "", run->placed[i]);
    }
    buffer_add(out, "], \"eliminate\": [], \"text\": \"\", \"where\": \"\", \"evidence\": [], ");
    buffer_print(out, "\"gives_digit\": true, \"links\": [], \"puzzle\": %ld}\n", puzzle);
}
