/* Decides whether a document starts at the current line, has it parsed, and deals with the outcome.
 * The text stays in the source until the parser has taken all of it. */
#include "documents.h"

#include <errno.h>

/* A try that fails far into the text may be repeated on each line, which would take quadratic time.
 * So the bytes that are parsed in vain are limited to a multiple of those read. */
enum { MOST_TRIES_OF_A_BYTE = 8, FREE_BYTES = 1 << 20 };

static bool may_start(const Documents *documents, const Source *source, const Context *context,
                      char first) {
    bool fits = first == '{' || (first == '[' && context->open_brackets == 0) ||
                (first == '<' && !context->in_html_table);
    return fits && documents->refused_line != source->line + 1 &&
           documents->wasted < MOST_TRIES_OF_A_BYTE * source->bytes_read + FREE_BYTES;
}

/* The offset past `members` from `offset` on. It may wait for the end of the line. */
static size_t skip_on_line(Lookahead *ahead, size_t offset, const char *members) {
    do {
        offset += strspn(ahead->text.start + offset, members);
    } while (ahead->text.start + offset == ahead->text.end && lookahead_extend(ahead));
    return offset;
}

/* A list with more on its line is part of a program. */
static bool ends_its_line(Lookahead *ahead, size_t size) {
    size_t end = skip_on_line(ahead, size, SPACES);
    return ahead->text.start + end == ahead->text.end || is_one_of(ahead->text.start[end], "\r\n");
}

/* In JSON Lines, a line that was cut short makes the parser read on into the lines below. Only that
 * one line is damaged, which shows in that the next starts as it does. */
static bool next_line_starts_alike(Span text) {
    enum { COMPARED = 4 };
    const char *next = span_trim((Span){span_find(text, "\r\n"), text.end}, "\r\n").start;
    return *text.start == '{' && span_length(text) > COMPARED &&
           strncmp(text.start, next, COMPARED) == 0;
}

static Parsed parse(DocumentTree *tree, Lookahead *ahead, long line) {
    char first = *ahead->text.start;
    if (first == '<') {
        return xml_parse(tree, ahead, line);
    }
    Parsed parsed = json_parse(tree, ahead, line);
    if ((parsed.outcome == PARSED_WHOLE && first == '[' && !ends_its_line(ahead, parsed.size)) ||
        (parsed.outcome == PARSED_CUT_SHORT && next_line_starts_alike(ahead->text))) {
        parsed.outcome = PARSED_OTHER_TEXT;
    }
    return parsed;
}

/* The comma and the line ending after a document belong to it, however late they come. Returns
 * false while they may still do so. */
static bool skip_ending(Documents *documents, Source *source) {
    Span text = source_peek(source);
    const char *end = skip_all(text.start, SPACES ",");
    source_skip(source, (size_t)(end - text.start) + is_one_of(*end, "\r\n"));
    documents->awaits_ending = end == text.end && !source->ended;
    return !documents->awaits_ending;
}

static void take_whole(Documents *documents, Source *source, Forms *forms, Context *context,
                       size_t size) {
    Span text = source_peek(source);
    forms_interrupt(forms, context);
    const char *undecoded = memchr(text.start, *UNDECODED, size);
    if (undecoded != NULL) {
        context_report_undecoded(context, source->line + 1 +
                                              span_count((Span){text.start, undecoded}, "\n"));
    }
    source_skip(source, size);
    skip_ending(documents, source);
    documents->last_size = size;
    walk_document(document_root(&documents->tree), forms, context);
}

static void refuse_whole(Source *source, Context *context, ParseOutcome outcome) {
    long line = source->line + 1;
    if (outcome == PARSED_TOO_DEEP) {
        source_fail(source, refusal(line, TOO_DEEP, READER_MAX_NESTING));
        return;
    }
    const char *cause =
        outcome == PARSED_CUT_SHORT
            ? _("the document that starts here is cut short, so none of it is read")
            : _("this XML declares entities or the like, which are refused; remove its DOCTYPE");
    context->role = GRID_PUZZLE;
    context_add_record(context, refusal(line, "%s", cause));
    source_drop_rest(source);
}

/* Remembers the line of a fault, for a message in case no puzzle is found. `parsed` is the text up
 * to the fault. If it has a key in it, it was surely meant as JSON. */
static void note_fault(Documents *documents, Span parsed, long line) {
    if (documents->fault_line == 0 && *parsed.start != '<' && span_contains(parsed, "\":")) {
        documents->fault_line = line + span_count(parsed, "\n");
    }
}

DocumentStep document_read(Documents *documents, Source *source, Forms *forms, Context *context,
                           bool may_wait) {
    if (documents->awaits_ending && !skip_ending(documents, source)) {
        return DOCUMENT_NEEDS_INPUT;
    }
    Span text = source_peek(source);
    const char *start = skip_all(text.start, SPACES);
    if (!may_start(documents, source, context, *start)) {
        return NO_DOCUMENT;
    }
    size_t indent = (size_t)(start - text.start);
    Lookahead ahead = {
        .text = {start, text.end}, .source = source, .skipped = indent, .may_wait = may_wait};
    Parsed parsed = parse(&documents->tree, &ahead, source->line + 1);
    DocumentStep step = DOCUMENT_READ;
    if (documents->tree.failed) {
        source_fail(source, refusal(0, "%s", strerror(ENOMEM)));
    } else if (ahead.starved) {
        step = DOCUMENT_NEEDS_INPUT;
    } else if (source->failure.kind == RECORD_ERROR) {
        /* The source has said why. */
    } else if (parsed.outcome == PARSED_WHOLE) {
        take_whole(documents, source, forms, context, indent + parsed.size);
    } else if (parsed.outcome == PARSED_OTHER_TEXT) {
        documents->refused_line = source->line + 1;
        documents->wasted += parsed.size;
        note_fault(documents, (Span){ahead.text.start, ahead.text.start + parsed.size},
                   source->line + 1);
        step = NO_DOCUMENT;
    } else {
        refuse_whole(source, context, parsed.outcome);
    }
    document_clear(&documents->tree);
    return step;
}
