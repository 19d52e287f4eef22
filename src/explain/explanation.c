/* From a hint or a technique to its narrator. */
#include "explain/explanation.h"

#include <string.h>

#include "core/rules.h"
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
            note += *note == ' ';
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

const char *hint_name(const Hint *hint) {
    return has_technique(hint) ? technique_name(hint->technique) : plain_narrator(hint->kind)->name;
}

const char *hint_english_title(const Hint *hint) {
    if (is_refutation(hint)) {
        return NC_("hint", "Refutation");
    }
    return has_technique(hint) ? technique_english_title(hint->technique)
                               : plain_narrator(hint->kind)->title;
}

const char *hint_title(const Hint *hint) {
    return has_technique(hint) && !is_refutation(hint) ? technique_title(hint->technique)
                                                       : C_("hint", hint_english_title(hint));
}

const char *hint_general(const Hint *hint) {
    return has_technique(hint) ? technique_general(hint->technique)
                               : _(plain_narrator(hint->kind)->general);
}

static void narrate_step(Explanation *out) {
    const Hint *hint = out->hint;
    out->needs_candidates = true;
    if (hint->technique != TECHNIQUE_SEARCH) {
        memcpy(out->evidence, hint->deduction.evidence, sizeof out->evidence);
    }
    NARRATORS[hint->technique]->narrate(&(Narration){out, &hint->markup, &hint->deduction});
    conclude(out);
}

Explanation explain(const Hint *hint) {
    Explanation out = {.hint = hint, .target = hint->target};
    memcpy(out.candidates, hint->markup.candidates, sizeof out.candidates);
    memcpy(out.eliminate, hint->eliminate, sizeof out.eliminate);
    if (has_technique(hint)) {
        narrate_step(&out);
    } else {
        plain_narrator(hint->kind)->narrate(&out);
    }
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
