/* Hints as text or JSON, for the command line and the library. */
#include "explain/writer.h"

#include <string.h>

#include "core/columns.h"
#include "narrator.h"

enum { NODE_NUMBER_COLUMNS = 9 };

/* The target of a mistake is not placed, but erased or noted. */
static bool places_target(const Hint *hint) {
    return hint->target.digit != 0 && !hint_is_mistake(hint);
}

/* Whether memory ran out while the words were made. */
static bool is_cut_short(const Explanation *told) {
    bool failed =
        told->where.failed || told->point.failed || told->why.failed || told->eureka.failed;
    for (int i = 0; i < told->node_count; i++) {
        failed = failed || told->nodes[i].text.failed;
    }
    return failed;
}

/* The point, and then the reason. */
static void write_words(Buffer *out, const Explanation *told, bool keeps_paragraphs) {
    buffer_add(out, buffer_text(&told->point));
    for (const char *paragraph = buffer_text(&told->why); *paragraph != '\0';) {
        int length = (int)strcspn(paragraph, "\n");
        bool has_newline = paragraph[length] == '\n';
        buffer_sentence(out, "%.*s%s", length, paragraph,
                        has_newline && keeps_paragraphs ? "\n" : "");
        paragraph += length + has_newline;
    }
    if (told->hint->steps > 0) {
        buffer_sentence(out, _("Step %d of %d to the next digit."), told->hint->step,
                        told->hint->steps);
    }
}

/* Text */

/* Adds the text after `lead`, and ends the line. It is wrapped unless `columns` is 0. */
static void write_lines(Buffer *out, const char *lead, const Buffer *text, int columns) {
    out->failed = out->failed || text->failed;
    if (columns > 0) {
        buffer_wrap(out, lead, buffer_text(text), columns);
    } else {
        buffer_print(out, "%s%s\n", lead, buffer_text(text));
    }
}

/* "3. X-Wing (3.2) r1c4<>5 r2c4<>5". The notation has the outcome at its own end instead. */
static void write_heading(Buffer *out, const Hint *hint, HintLayout layout) {
    if (layout.step > 0) {
        buffer_print(out, "%d. ", layout.step);
    }
    buffer_add(out, layout.columns > 0 ? hint_title(hint) : hint_english_title(hint));
    if (hint->tenths > 0) {
        buffer_print(out, " (%d.%d)", hint->tenths / 10, hint->tenths % 10);
    }
    if (!layout.eureka && (places_target(hint) || cells_any(marked_cells(hint->eliminate)))) {
        buffer_add(out, " ");
        write_outcome(out, hint, " ");
    }
}

/* Scripts read the heading, so it stays English, and a translated title follows the colon. */
static void write_on_one_line(Buffer *out, const Buffer *heading, const Explanation *told) {
    const Hint *hint = told->hint;
    SCOPED Buffer words = {0};
    write_words(&words, told, false);
    out->failed = out->failed || heading->failed || words.failed;
    buffer_print(out, "%s: ", buffer_text(heading));
    if (strcmp(hint_title(hint), hint_english_title(hint)) != 0) {
        /* Translators: a hint's title, and then its text. */
        buffer_print(out, C_("hint", "%s. %s"), hint_title(hint), buffer_text(&words));
    } else {
        buffer_add(out, buffer_text(&words));
    }
    for (int i = 0; i < told->node_count; i++) {
        buffer_print(out, " (%d) %s", i + 1, buffer_text(&told->nodes[i].text));
    }
    buffer_add(out, "\n");
}

static void write_wrapped(Buffer *out, const Explanation *told, int columns) {
    SCOPED Buffer words = {0};
    write_words(&words, told, true);
    write_lines(out, "    ", &words, columns);
    for (int i = 0; i < told->node_count; i++) {
        SCOPED Buffer number = {0};
        buffer_print(&number, "(%d) ", i + 1);
        write_lines(out, padded_before(buffer_text(&number), NODE_NUMBER_COLUMNS).text,
                    &told->nodes[i].text, columns);
    }
}

void hint_write_text(Buffer *out, const Hint *hint, HintLayout layout) {
    SCOPED_EXPLANATION told = explain(hint);
    out->failed = out->failed || is_cut_short(&told);
    layout.eureka = layout.eureka && told.eureka.size > 0;
    SCOPED Buffer heading = {0};
    write_heading(&heading, hint, layout);
    if (layout.eureka && layout.columns == 0) {
        buffer_print(&heading, ": %s", buffer_text(&told.eureka));
        write_lines(out, "", &heading, 0);
    } else if (layout.eureka) {
        write_lines(out, "", &heading, layout.columns);
        write_lines(out, "    ", &told.eureka, layout.columns);
    } else if (layout.is_brief) {
        /* A mistake has no outcome in its heading, so it keeps its nudge. */
        if (hint->technique == TECHNIQUE_COUNT && hint->kind != HINT_FREE_CHOICE) {
            buffer_print(&heading, ": %s", buffer_text(&told.where));
        }
        write_lines(out, "", &heading, layout.columns);
    } else if (layout.columns == 0) {
        write_on_one_line(out, &heading, &told);
    } else {
        write_lines(out, "", &heading, layout.columns);
        write_wrapped(out, &told, layout.columns);
    }
}

void hint_write_outcome(Buffer *out, const Hint *hint) {
    if (hint->target.digit != 0) {
        buffer_print(out, "%s=%d", cell_name(hint->target.cell).text, hint->target.digit);
        return;
    }
    const char *joint = "";
    for (CellSet untold = marked_cells(hint->eliminate); cells_any(untold); joint = " ") {
        DigitSet digits = hint->eliminate[cells_first(untold)];
        CellSet alike = cells_losing(hint, digits);
        untold = cells_without(untold, alike);
        buffer_add(out, joint);
        buffer_joined_cells(out, alike, ",");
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
    write_lines(out, "", &line, layout.columns);
}

/* JSON. Each of the next three functions adds a comma, a key and its value. */

static void write_json_list(Buffer *out, const char *key, const Candidate *list, int count) {
    buffer_print(out, ", \"%s\": [", key);
    for (int i = 0; i < count; i++) {
        buffer_print(out, "%s[%d, %d, %d]", i > 0 ? ", " : "", cell_row(list[i].cell) + 1,
                     cell_column(list[i].cell) + 1, list[i].digit);
    }
    buffer_add(out, "]");
}

static void write_json_sets(Buffer *out, const char *key, const DigitSet sets[CELL_COUNT]) {
    Candidate list[CELL_COUNT * SIDE];
    write_json_list(out, key, list, list_candidates(list, sets));
}

static void write_json_text(Buffer *out, const char *key, const Buffer *text) {
    out->failed = out->failed || text->failed;
    buffer_print(out, ", \"%s\": ", key);
    buffer_json_string(out, buffer_text(text));
}

static void start_object(Buffer *out, const char *name, int tenths) {
    buffer_print(out, "{\"technique\": \"%s\", \"rating\": %d.%d", name, tenths / 10, tenths % 10);
}

static void write_what_to_mend(Buffer *out, const Hint *hint) {
    if (hint->kind == HINT_WRONG_ENTRY) {
        write_json_list(out, "erase", &hint->target, 1);
    } else if (hint->kind == HINT_LOST_NOTE) {
        write_json_list(out, "restore", &hint->target, 1);
    } else if (hint->kind == HINT_WRONG_BOX_MARKS) {
        DigitSet marks[CELL_COUNT] = {0};
        for (CellSet cells = hint->wrong_marks.cells; cells_any(cells);) {
            marks[cells_pop(&cells)] = digit_bit(hint->wrong_marks.digit);
        }
        write_json_sets(out, "wrong_marks", marks);
    }
}

static void write_object(Buffer *out, const char *name, const Explanation *told, long puzzle) {
    const Hint *hint = told->hint;
    out->failed = out->failed || is_cut_short(told);
    start_object(out, name, hint->tenths);
    write_json_list(out, "place", &hint->target, places_target(hint) ? 1 : 0);
    write_json_sets(out, "eliminate", hint->eliminate);
    SCOPED Buffer words = {0};
    write_words(&words, told, false);
    write_json_text(out, "text", &words);
    write_json_text(out, "where", &told->where);
    write_json_sets(out, "evidence", told->evidence);
    write_what_to_mend(out, hint);
    buffer_print(out, ", \"gives_digit\": %s", hint_gives_digit(hint) ? "true" : "false");
    if (hint->steps > 0) {
        buffer_print(out, ", \"step\": %d, \"steps\": %d", hint->step, hint->steps);
    }
    buffer_add(out, ", \"links\": [");
    for (int i = 0; i < told->node_count; i++) {
        buffer_add(out, i > 0 ? ", " : "");
        buffer_json_string(out, buffer_text(&told->nodes[i].text));
    }
    buffer_add(out, "]");
    if (told->eureka.size > 0) {
        write_json_text(out, "eureka", &told->eureka);
    }
    buffer_print(out, ", \"puzzle\": %ld}\n", puzzle);
}

void hint_write_json(Buffer *out, const Hint *hint, long puzzle) {
    SCOPED_EXPLANATION told = explain(hint);
    write_object(out, hint_name(hint), &told, puzzle);
}

void hint_write_json_invalid(Buffer *out, long puzzle) {
    const Hint nothing = {.kind = HINT_UNSOLVABLE};
    SCOPED_EXPLANATION told = {.hint = &nothing};
    buffer_add(&told.why, _("This record cannot be read."));
    write_object(out, "invalid", &told, puzzle);
}

void singles_write_json(Buffer *out, const SinglesRun *run, long puzzle) {
    start_object(out, "singles", run->tenths);
    write_json_list(out, "place", run->placed, run->count);
    buffer_add(out, ", \"eliminate\": [], \"text\": \"\", \"where\": \"\", \"evidence\": []");
    buffer_print(out, ", \"gives_digit\": true, \"links\": [], \"puzzle\": %ld}\n", puzzle);
}
