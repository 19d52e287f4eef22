/* Finds the narrator of a hint or a technique, and has it write the explanation. */
#include "explain/explanation.h"

#include <string.h>

#include "narrator.h"

#define NARRATOR_OF(id, ...) &NARRATOR_##id,
static const Narrator *const NARRATORS[TECHNIQUE_COUNT] = {TECHNIQUE_TABLE(NARRATOR_OF)};

const char *technique_title(Technique technique) {
    return _(NARRATORS[technique]->title);
}

const char *technique_english_title(Technique technique) {
    return NARRATORS[technique]->title;
}

const char *technique_general(Technique technique) {
    return _(NARRATORS[technique]->general);
}

Position technique_example(Technique technique) {
    const Narrator *narrator = NARRATORS[technique];
    Position position = {0};
    grid_from_line(&position.board, narrator->example);
    grid_from_line(&position.givens,
                   narrator->example_givens != NULL ? narrator->example_givens : narrator->example);
    if (narrator->example_removed != NULL) {
        grid_candidates(&position.board, position.notes);
        for (const char *note = narrator->example_removed; *note != '\0'; note += 3) {
            note += *note == ' '; /* then come the digit, the row and the column */
            DigitSet *notes = &position.notes[cell_at(note[1] - '1', note[2] - '1')];
            *notes = digits_without(*notes, digit_bit(note[0] - '0'));
        }
    }
    return position;
}

static bool keep_first(const Hint *hint, void *context) {
    *(Hint *)context = *hint;
    return false;
}

bool hint_example(Technique technique, Position *position, Hint *hint) {
    *position = technique_example(technique);
    return hint_list(position, technique, keep_first, hint);
}

static bool has_technique(const Hint *hint) {
    return hint->technique != TECHNIQUE_COUNT;
}

static const Narrator *narrator_of(const Hint *hint) {
    return has_technique(hint) ? NARRATORS[hint->technique] : &PLAIN_NARRATORS[hint->kind];
}

const char *hint_name(const Hint *hint) {
    return has_technique(hint) ? technique_name(hint->technique) : narrator_of(hint)->name;
}

const char *hint_english_title(const Hint *hint) {
    return is_refutation(hint) ? NC_("hint", "Refutation") : narrator_of(hint)->title;
}

const char *hint_title(const Hint *hint) {
    return has_technique(hint) && !is_refutation(hint) ? technique_title(hint->technique)
                                                       : C_("hint", hint_english_title(hint));
}

const char *hint_general(const Hint *hint) {
    return _(narrator_of(hint)->general);
}

/* Says what a step places and removes. Cells that lose the same digits share a sentence. */
static void write_point(Buffer *point, const Hint *hint) {
    Candidate asked = hint->settles;
    Name target = cell_name(hint->target.cell);
    if (asked.digit != 0 && !digits_has(hint->eliminate[asked.cell], asked.digit)) {
        /* The step answers "why not 9?" by placing a digit. */
        buffer_sentence(point, _("%s cannot be %d, because %s is %d."), cell_name(asked.cell).text,
                        asked.digit, target.text, hint->target.digit);
    } else if (hint->target.digit != 0) {
        buffer_sentence(point, _("%s is %d."), target.text, hint->target.digit);
    }
    for (CellSet untold = marked_cells(hint->eliminate); cells_any(untold);) {
        DigitSet digits = hint->eliminate[cells_first(untold)];
        CellSet alike = cells_losing(hint, digits);
        untold = cells_without(untold, alike);
        buffer_sentence(point, _("Remove %s from %s."), all_digits(digits).text,
                        all_cells(alike).text);
    }
}

Explanation explain(const Hint *hint) {
    Explanation out = {
        .hint = hint, .target = hint->target, .needs_candidates = has_technique(hint)};
    memcpy(out.candidates, hint->markup.candidates, sizeof out.candidates);
    memcpy(out.eliminate, hint->eliminate, sizeof out.eliminate);
    if (hint_has_deduction(hint)) {
        memcpy(out.evidence, hint->deduction.evidence, sizeof out.evidence);
    }
    narrator_of(hint)->narrate(&out);
    if (has_technique(hint)) {
        write_point(&out.point, hint);
        notate(&out, " => ");
        write_outcome(&out.eureka, hint, ", ");
    }
    /* The words stay as they are while the player makes the removals, but the picture follows. */
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        out.candidates[cell] = digits_without(out.candidates[cell], hint->removed_by_hand[cell]);
        out.eliminate[cell] = digits_without(out.eliminate[cell], hint->removed_by_hand[cell]);
    }
    return out;
}

void explanation_free(Explanation *explanation) {
    buffer_free(&explanation->where);
    buffer_free(&explanation->point);
    buffer_free(&explanation->why);
    buffer_free(&explanation->eureka);
    for (int i = 0; i < explanation->role_count; i++) {
        buffer_free(&explanation->roles[i].label);
    }
    for (int i = 0; i < explanation->node_count; i++) {
        buffer_free(&explanation->nodes[i].text);
    }
}
