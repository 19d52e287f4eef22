/* The forms of text for people: comments, prose, links, and the remarks beside a puzzle on one
 * line. Such text gives a puzzle its title, and says whether a grid is a solution or a state. */
#include "format/read/apps/apps.h"
#include "forms.h"

#define TITLE_EDGES SPACES QUOTES "#%/,;:|=*-"

#define EMPTY_LINK _("this link holds no whole puzzle; open it, and copy the 81 cells instead")
#define BARE_LINK _("this link holds only an ID; open it, and copy the puzzle's 81 cells instead")

/* Headings. */

static bool mentions_solution(Span text) {
    for (Span word; span_next_token(&text, TITLE_EDGES "[]().!<>", &word);) {
        if (span_is_word(word, OUTPUT_WORDS)) {
            return true;
        }
    }
    return false;
}

/* "#D A gentle one" is one of the headers of an .sdk file. */
static bool is_sdk_header(Span text) {
    return span_length(text) > 2 && text.start[0] == '#' && is_upper_case(text.start[1]) &&
           text.start[2] == ' ';
}

static bool is_markup(Span text) {
    bool is_code = is_one_of(*text.start, "<\\") || text.end[-1] == '(';
    return text_starts_with(text.start, "```") || strncasecmp(text.start, "code:", 5) == 0 ||
           (is_code && !mentions_solution(text));
}

/* "a,b,c,...", or "V1 V2 V3 ..." as R prints it. */
static bool names_columns(Span text) {
    return span_count(text, ",;|\t") >= SIDE - 1 ||
           (span_count_tokens(text) == SIDE &&
            span_length(text) - span_count(text, " ") <= 2 * SIDE);
}

/* The last line of text above a puzzle is its title, unless that is a section's name, one of the
 * lesser headers of an .sdk file, or markup. */
static void read_heading(Context *context, Line *line) {
    Span text = line->trimmed;
    bool is_header = is_sdk_header(text);
    Span title = span_trim((Span){text.start + (is_header ? 2 : 0), text.end}, TITLE_EDGES);
    Span key = span_up_to(title, ":");
    if (key.end < title.end && span_is_word(key, TITLE_WORDS)) {
        title = span_trim((Span){key.end, title.end}, TITLE_EDGES);
    }
    if ((is_header && text.start[1] != 'D') || span_is_empty(title) || is_markup(text)) {
        return;
    }
    bool is_solution = context->role == GRID_SOLUTION || mentions_solution(text);
    context->role = is_solution ? GRID_SOLUTION : GRID_PUZZLE;
    context->order =
        text.end[-1] == ':' && !span_has(title, DIGITS) ? order_suggested(title) : BY_ROWS;
    if (span_is_word(text, "[state] [pencilmarks]")) {
        context->role = GRID_STATE;
    } else if (span_is_word(title, "end")) {
        records_release(&context->records); /* so that a pipe gets its answer */
    } else if (!span_is_word(title, "[puzzle]") && !names_columns(title)) {
        context->title[0] = '\0';
        line_append_title(line, title, context->title);
    }
}

bool read_comment(Context *context, Line *line, void *state) {
    (void)state;
    if (!line_is_comment(line)) {
        return false;
    }
    if (line->words.puzzles > 0 && line->words.record.kind == RECORD_PUZZLE) {
        context_warn(context, _("the puzzle in this comment is left out"));
        return true;
    }
    Boards *boards = &context->boards;
    const Row *above = boards_last_row(boards);
    /* Among triples a comment is only a gap: those that follow must tell if a puzzle has ended. */
    if (above != NULL && above->count == 3 && !above->is_integer &&
        !mentions_solution(line->trimmed)) {
        boards_add_gap(boards);
        return true;
    }
    if (boards->cells % CELL_COUNT != 0 && boards->count % SIDE != 0) {
        boards_add_gap(boards); /* it stands within a board */
    } else {
        boards_close(boards);
    }
    read_heading(context, line);
    return true;
}

typedef struct {
    int row_like_lines; /* one after another, each with about nine cells */
    long added;         /* Boards.added at the last of them */
} ProseRun;

FORM_STATE(ProseRun);

static bool looks_like_puzzle(const Line *line, int cells) {
    Span text = line->trimmed;
    bool lists_cell_names = span_count(text, "rcRC") >= CELL_COUNT;
    return cells >= CELL_COUNT - SIDE && span_count(text, DIGITS) >= FEWEST_GIVENS - 1 &&
           cells * 3 > span_length(text) - span_count(text, SPACES) && !lists_cell_names &&
           line->words.grids == 0;
}

/* The last of FORMS, which takes any line. A line with letters ends the board above it. Text that
 * is full of cells gets a message, so that no puzzle is passed over in silence. */
bool read_prose(Context *context, Line *line, void *state) {
    ProseRun *run = state;
    int cells = span_count(line->trimmed, DIGITS "._");
    if (looks_like_puzzle(line, cells)) {
        context_add_record(context, refusal(0, _("this looks like a puzzle in no known form")));
    } else if (span_has_letter(line->trimmed)) {
        boards_close(&context->boards);
        context->boards.started = true;
        if (context->open_brackets == 0 && (!line->has_keys || *line->trimmed.start == '<')) {
            read_heading(context, line);
        }
    }
    int before = run->added == context->boards.added ? run->row_like_lines : 0;
    run->row_like_lines = cells >= SIDE && cells <= SIDE + BAND ? before + 1 : 0;
    run->added = context->boards.added;
    if (run->row_like_lines == SIDE && !context->in_document) {
        context_warn(context,
                     _("the nine lines up to here look like a board, but not in a known form"));
    }
    return true;
}

/* Links that hold no puzzle. Such a link is refused if it is to a puzzle site, or if the link above
 * it held a puzzle. Any other may only name a source, so it must not make the input fail. */

typedef struct {
    long last_puzzle_link; /* its line */
    bool opens_input;      /* a link without a puzzle is the first line */
    bool first_has_query;
} LinksSeen;

FORM_STATE(LinksSeen);

bool read_empty_link(Context *context, Line *line, void *state) {
    LinksSeen *seen = state;
    Span text = line->trimmed;
    if (context->in_document || strchr(text.start, '/') == NULL || span_has(text, SPACES QUOTES)) {
        return false;
    }
    bool is_link = text_starts_with(text.start, "www.") || span_contains(text, "://");
    bool follows_puzzle_link = is_link && is_letter(*text.start) && line->number > 1 &&
                               seen->last_puzzle_link == line->number - 1;
    bool has_query = is_link && span_has(text, "?");
    if (line->words.grids > 0) {
        seen->last_puzzle_link = is_link ? line->number : 0;
    } else if (link_is_to_puzzle_site(text)) {
        context_add_record(context, refusal(0, BARE_LINK));
        return true;
    } else if (follows_puzzle_link && span_has(text, DIGITS "=")) {
        context_add_record(context, refusal(0, EMPTY_LINK));
        seen->last_puzzle_link = line->number;
        return true;
    } else if (line->number == 1) { /* the end of the input tells what to say of it */
        seen->opens_input = is_link;
        seen->first_has_query = has_query;
    } else if (has_query) {
        context_warn(context, EMPTY_LINK);
    }
    return false;
}

void empty_link_finish(Context *context, void *state) {
    const LinksSeen *seen = state;
    if (seen->opens_input && context->records.count == 0) {
        context_add_record(context, refusal(1, BARE_LINK));
    } else if (seen->first_has_query) {
        records_warn(&context->records, 1, EMPTY_LINK);
    }
}

/* One puzzle on a line, perhaps its solution, and remarks. */

typedef struct {
    long line; /* of the last that held a puzzle and more */
    char first_character;
    bool had_solution;
} LastPuzzleLine;

FORM_STATE(LastPuzzleLine);

/* `side` is the text before or after the puzzle. If the solution stands in it, this gives the
 * longer of the parts around the solution. */
static Span without_solution(Span side, Span solution) {
    if (span_is_empty(solution) || solution.start < side.start || solution.end > side.end) {
        return side;
    }
    Span before = {side.start, solution.start};
    Span after = {solution.end, side.end};
    return span_length(before) > span_length(after) ? before : after;
}

static void read_title_beside(Line *line, Record *record) {
    Span text = line->trimmed;
    Span word = line->words.word;
    bool is_in_link = text.start < word.start && is_one_of(word.start[-1], "=/?#");
    if (is_in_link || *text.start == ':' || record->text[0] != '\0') {
        return;
    }
    const Span sides[] = {{text.start, word.start}, {word.end, text.end}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Span side = span_trim(without_solution(sides[i], line->words.solution), TITLE_EDGES);
        if (span_is_empty(side) || (*side.end == ':' && span_is_word(side, GRID_KEYS))) {
            continue;
        }
        size_t used = strlen(record->text);
        if (used > 0 && used + 1 < TITLE_SIZE) {
            memcpy(record->text + used, " ", sizeof " ");
        }
        line_append_title(line, side, record->text);
    }
}

/* If the line above held a puzzle and this one starts or is laid out alike, it should hold a puzzle
 * too. It is then refused if it has only a few cells of one, or only the solution. */
bool read_puzzle_line(Context *context, Line *line, void *state) {
    LastPuzzleLine *last = state;
    GridWords *words = &line->words;
    Span text = line->trimmed;
    bool follows = last->line != 0 && last->line == line->number - 1 && !context->in_document;
    bool is_cut_short =
        words->puzzles == 0 && !span_is_empty(words->stub) &&
        (words->grids == 1 ||
         (follows && (last->first_character == *text.start || span_contains(words->stub, ".."))));
    if (!is_cut_short && (line->has_keys || (words->puzzles != 1 && words->grids != 1))) {
        return false;
    }
    bool should_be_pair =
        (follows && last->had_solution && span_has(text, ",;\t")) || is_one_of(*text.start, ",;");
    bool lacks_puzzle = should_be_pair && words->puzzles == 0 && span_is_empty(words->solution) &&
                        !context->in_document && context->open_brackets == 0;
    Record *record = &words->record;
    if (is_cut_short) {
        *record = refusal_of_size(0, span_length(words->stub));
    } else if (lacks_puzzle) {
        *record = refusal(0, LONE_SOLUTION);
    } else {
        Span before = {text.start, words->word.start};
        if (words->puzzles == 0 && mentions_solution(before)) {
            context->role = GRID_SOLUTION;
        }
        hodoku_read_library_line(text, words->word, record);
        if (record->kind == RECORD_PUZZLE) {
            read_title_beside(line, record);
        }
    }
    *last = (LastPuzzleLine){.line = span_length(text) > CELL_COUNT ? line->number : 0,
                             .first_character = *text.start,
                             .had_solution = !span_is_empty(words->solution) || lacks_puzzle};
    context_add_record(context, *record);
    return true;
}
