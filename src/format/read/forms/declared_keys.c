/* Finds the keys that declare a variant or an order in text that no parser takes: YAML, TOML,
 * source code, and damaged JSON or XML. Either one gets its puzzles refused. All these show by
 * indentation which record a key belongs to:
 *
 *     - grid: 53..7....6..     The key below reaches back to here,
 *       thermo: [[0, 1, 2]]
 *     - grid: ..3.2.6..9..     and ends here, at the next line that starts further left.
 */
#include "format/read/declarations.h"
#include "forms.h"

enum {
    DEEPEST_INDENT = 32,
    LONGEST_FIELD = 400 /* that is looked at, so that a line of many takes linear time */
};

/* Where the records of the text start, and how far the one that is a variant reaches. */
typedef struct {
    /* The first line of the record, for keys at each indent. */
    long record_start[DEEPEST_INDENT + 1];
    long last_line;
    int indent;         /* of the key that has begun a variant */
    int open_brackets;  /* from its line on; the record goes on while there are any */
    bool key_came_last; /* its puzzle stood above it */
    bool has_warned;
    long added_at_warning; /* Boards.added at that time */
} Outline;

FORM_STATE(Outline);

typedef struct {
    Span key;
    Span value;   /* and what follows it on the line */
    bool is_data; /* unlike "Killer: ..." in a title, it is quoted or in lower case */
    bool is_tag;
} TextField;

/* The field whose ':', '=' or '<' is at `mark`. */
static TextField field_at(Span line, const char *mark) {
    if (*mark == '<') {
        Span name = span_up_to((Span){mark + 1, line.end}, SPACES "/<>");
        const char *close = span_find((Span){name.end, line.end}, "<>");
        Span content = {close + (close < line.end), line.end};
        return (TextField){.key = name, .value = content, .is_data = true, .is_tag = true};
    }
    const char *end = mark;
    while (end > line.start && is_one_of(end[-1], SPACES QUOTES)) {
        end--;
    }
    const char *start = end;
    while (start > line.start && (is_letter(start[-1]) || is_one_of(start[-1], "_+-"))) {
        start--;
    }
    return (TextField){.key = {start, end},
                       .value = span_trim((Span){mark + 1, line.end}, SPACES),
                       .is_data = is_lower_case(*start) || is_one_of(*end, QUOTES)};
}

/* A value that is no list ends at its closing quote, or at the next item. */
static Span scalar_of(Span value) {
    if (!span_is_empty(value) && is_one_of(*value.start, QUOTES)) {
        value.start++;
        return span_up_to(value, QUOTES);
    }
    return span_trim(span_up_to(value, ",;}<#"), SPACES);
}

/* Whether the value is a list of data, and not code such as `[row[i] for ...]`. Its items may start
 * on the next line. */
static bool is_list_with_items(Span value) {
    if (span_is_empty(value) || !is_one_of(*value.start, OPENERS)) {
        return false;
    }
    const char *first = skip_all(value.start, OPENERS SPACES);
    bool is_object = span_has((Span){value.start, first}, "{") && !is_one_of(*first, CLOSERS);
    return is_object || *first == '\0' || is_one_of(*first, DIGITS QUOTES) ||
           cell_named(word_at(first)) != NO_CELL;
}

static bool sets_rule(const TextField *field, FieldKind kind, const Line *line) {
    Span scalar = scalar_of(field->value);
    if (kind == FIELD_REGIONS) { /* a list may run over many lines, so only its name can tell */
        return regions_of_text(scalar) == OTHER_REGIONS ||
               (span_is_key(field->key, "regions regionmap") && is_list_with_items(field->value));
    }
    if (is_list_with_items(field->value) || span_is_word(scalar, "true yes on")) {
        return true;
    }
    if (kind != FIELD_RULE) {
        return false;
    }
    if (field->is_tag) { /* <thermo/> and <thermo></thermo> set nothing */
        bool is_empty = field->value.start[-2] == '/' || text_starts_with(field->value.start, "</");
        return !is_empty && (span_is_empty(scalar) || !value_sets_nothing(scalar));
    }
    /* A string sets the rule, unless it is a puzzle that is filed under that name. */
    bool is_string = scalar.start > field->value.start && scalar.start != line->words.word.start;
    return span_is_empty(field->value) || span_is_word(scalar, "1") ||
           (is_string && !value_sets_nothing(scalar));
}

/* Whether the value starts as a list of cells: two by name, or lists of too few numbers to be a
 * puzzle. Code and formulas have many such lists after a '=', as in "ends = {a1, a2}", so there
 * only names in quotes count. */
static bool lists_cells(const TextField *field) {
    Span value = field->value;
    if (!is_list_with_items(value)) {
        return false;
    }
    bool follows_colon = *skip_all(field->key.end, SPACES QUOTES) == ':';
    Span first = word_at(skip_all(value.start, OPENERS SPACES QUOTES));
    if (cell_named(first) != NO_CELL) {
        Span second = word_at(skip_all(first.end, SPACES QUOTES ","));
        return cell_named(second) != NO_CELL && (follows_colon || is_one_of(*first.end, QUOTES));
    }
    Span lists = {value.start, memmem(value.start, (size_t)span_length(value), "]]", 2)};
    return follows_colon && text_starts_with(value.start, "[[") && lists.end != NULL &&
           span_is_all(lists, DIGITS SPACES "[],") && span_count(lists, DIGITS) < 3 * FEWEST_GIVENS;
}

static bool may_set_unknown_rule(const TextField *field) {
    bool is_on = span_is_word(scalar_of(field->value), "true") && key_suggests_rule(field->key);
    return (is_on || lists_cells(field)) && !key_is_harmless(field->key) &&
           !span_is_key(field->key, GRID_KEYS " " OUTPUT_WORDS);
}

/* What the fields on one line say. */
typedef struct {
    bool has_rule_off;   /* its name is then no mention of a variant */
    bool has_plain_type; /* such as `type: classic`, which ends a variant above it */
    Span unknown_key;    /* of a field that may set a rule */
    Span constraints;    /* the key of a list of constraints that name no known variant */
    bool is_refused;
    Record refusal; /* unset unless `is_refused`, since clearing it for each line would be slow */
} LineFields;

static void judge_field(const TextField *field, const Line *line, LineFields *found) {
    FieldKind kind = field_kind(field->key);
    if (kind == FIELD_OTHER && !key_may_declare_order(field->key)) {
        found->unknown_key = may_set_unknown_rule(field) ? field->key : found->unknown_key;
        return;
    }
    Span scalar = scalar_of(field->value);
    bool is_list = is_list_with_items(field->value);
    Span variant = {0};
    if (kind == FIELD_TYPE) {
        Span items = span_up_to(field->value, CLOSERS);
        variant = variant_in_type(is_list ? items : scalar);
        bool has_objects = is_list && *skip_all(items.start + 1, SPACES) == '{';
        if (has_objects && span_is_word(field->key, "constraints")) {
            found->constraints = field->key;
        }
        found->has_plain_type |= span_is_empty(variant) && span_is_word(field->key, "type variant");
    } else if (kind != FIELD_OTHER) {
        variant = sets_rule(field, kind, line) ? field->key : variant;
        found->has_rule_off |= value_sets_nothing(scalar);
    }
    if (!span_is_empty(variant)) {
        found->refusal = refusal_of_variant(line->number, variant);
        found->is_refused = true;
    } else if (order_declared(field->key, scalar) != BY_ROWS) {
        found->refusal = refusal_of_order(line->number, field->key, scalar);
        found->is_refused = true;
    }
}

static void find_fields(const Line *line, LineFields *found) {
    Span text = line->trimmed;
    found->has_rule_off = found->has_plain_type = found->is_refused = false;
    found->unknown_key = found->constraints = (Span){0};
    if (line_is_comment(line)) {
        return;
    }
    for (const char *mark = text.start; !found->is_refused && (mark = strpbrk(mark, ":=<")) != NULL;
         mark++) {
        const char *end = text.end - mark > LONGEST_FIELD ? mark + LONGEST_FIELD : text.end;
        TextField field = field_at((Span){text.start, end}, mark);
        if (field.is_data && !span_is_empty(field.key)) {
            judge_field(&field, line, found);
        }
    }
}

static int indent_of(const Line *line, const char *place) {
    ptrdiff_t indent = place - line->whole.start;
    return indent < DEEPEST_INDENT ? (int)indent : DEEPEST_INDENT;
}

static int brackets_left_open(Span text) {
    return span_count(text, "[{") - span_count(text, "]}");
}

/* YAML's "---", or TOML's "[name]". More dashes than that are a divider. */
static bool starts_section(Span text) {
    bool is_toml =
        *text.start == '[' && text.end[-1] == ']' && is_letter(*skip_all(text.start, "["));
    return (is_toml || text_starts_with(text.start, "---")) && span_count(text, "-") <= 3;
}

/* Notes where records start, and returns whether the line ends the one that is a variant. */
static bool follow_outline(Outline *outline, const Line *line) {
    /* Plain lines and documents do not pass through here. They count as not indented. */
    for (int i = 1; line->number > outline->last_line + 1 && i <= DEEPEST_INDENT; i++) {
        outline->record_start[i] = line->number - 1;
    }
    outline->last_line = line->number;
    bool is_blank = span_is_empty(line->trimmed);
    int indent =
        is_blank || starts_section(line->trimmed) ? -1 : indent_of(line, line->trimmed.start);
    for (int i = indent + 1; i <= DEEPEST_INDENT; i++) {
        outline->record_start[i] = line->number;
    }
    return is_blank ? outline->key_came_last : indent < outline->indent;
}

/* Once is enough for the text between two puzzles. */
static void warn_of_variant(Context *context, const Line *line, const LineFields *fields,
                            Outline *outline) {
    if (outline->has_warned && outline->added_at_warning == context->boards.added) {
        return;
    }
    Span variant = {0};
    if (!fields->has_rule_off) {
        variant = span_is_empty(fields->constraints) ? variant_in_prose(span_of(line->text))
                                                     : fields->constraints;
    }
    if (!span_is_empty(variant) || !span_is_empty(fields->unknown_key)) {
        context_warn_of_rules(context, line->number, variant, fields->unknown_key);
        outline->has_warned = true;
        outline->added_at_warning = context->boards.added;
    }
}

bool watch_declarations(Context *context, Line *line, void *state) {
    Outline *outline = state;
    Records *records = &context->records;
    if (context->in_document) {
        return false;
    }
    bool record_ends = follow_outline(outline, line);
    int indent = indent_of(line, skip_all(line->trimmed.start, "-{[" SPACES));
    LineFields fields;
    find_fields(line, &fields);
    if (records->in_variant && outline->open_brackets <= 0 &&
        (record_ends || (fields.has_plain_type && indent <= outline->indent))) {
        boards_close(&context->boards);
        records_end_variant(records);
    }
    if (records->in_variant) {
        outline->open_brackets += brackets_left_open(line->trimmed);
        return false;
    }
    if (fields.is_refused) {
        boards_close(&context->boards);
        /* A record that is not indented starts below the blank line or section above it. */
        records_begin_variant(records, &fields.refusal,
                              outline->record_start[indent] + (indent == 0));
        outline->indent = indent;
        outline->open_brackets = brackets_left_open(line->trimmed);
        outline->key_came_last = records->variants_refused > 0;
    } else {
        warn_of_variant(context, line, &fields, outline);
    }
    return false;
}
