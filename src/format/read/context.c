#include "context.h"

#include "declarations.h"

void context_add_record(Context *context, Record record) {
    record.line = record.line != 0 ? record.line : context->line;
    if (record.kind == RECORD_PUZZLE && record.text[0] == '\0') {
        memcpy(record.text, context->title, sizeof context->title);
    }
    position_reorder(&record.position, context->order);
    boards_close(&context->boards);
    context->boards.added++;
    if (record.mentions_variant) {
        context_warn_of_rules(context, record.line, span_of(_("in its title or rules")), (Span){0});
    }
    records_add(&context->records, &record, context->role, context->hold);
    if (context->role != GRID_SOLUTION_FIELD) { /* else the title is for its puzzle */
        context->title[0] = '\0';
    }
    context->role = GRID_PUZZLE;
    context->order = BY_ROWS;
}

void context_warn(Context *context, const char *text) {
    boards_close(&context->boards);
    records_warn(&context->records, context->line, text);
}

void context_warn_of_rules(Context *context, long line, Span variant, Span unknown_key) {
    SCOPED Buffer text = {0};
    if (!span_is_empty(variant)) {
        buffer_print(&text,
                     _("the text speaks of a variant (%.*s), but only the digits are read, under "
                       "the plain rules"),
                     span_length(variant), variant.start);
    } else {
        buffer_print(&text,
                     _("'%.*s' may be an extra rule, but only the digits are read, under the "
                       "plain rules"),
                     span_length(unknown_key), unknown_key.start);
    }
    records_warn_at_once(&context->records, line, buffer_text(&text));
}

void context_report_undecoded(Context *context, long line) {
    if (!context->has_reported_undecoded) {
        records_warn_at_once(
            &context->records, line,
            _("some bytes here do not decode, so titles with them are left out; name "
              "the encoding, as in --encoding GBK"));
    }
    context->has_reported_undecoded = true;
}

void context_add_row(Context *context, Row *row) {
    row->line = row->line != 0 ? row->line : context->line;
    row->role = context->role;
    row->order = row->order != BY_ROWS ? row->order : context->order;
    row->label = row->label != 0 ? row->label : context->label;
    row->axes = row->axes.declared || context->in_document ? row->axes : context->axes;
    context->label = 0;
    if (row->count >= NEARLY_A_PUZZLE) {
        context->order = row->order;
        context_add_record(context, row_to_record(row));
        return;
    }
    boards_add_row(&context->boards, row, context->title);
    context->title[0] = '\0';
    if (!row->may_be_number || row->flows) { /* a heading still holds past a date or a count */
        context->role = GRID_PUZZLE;
        context->order = BY_ROWS;
    }
}

void context_add_list(Context *context, Row *row) {
    if (row->count <= 1 || 2 * row_count_kind(row, CELL_BAD) >= row_stored_count(row)) {
        return;
    }
    row->may_be_number = row->count <= LONGEST_NUMBER || (row->count < SIDE && row->blank == 0);
    row->may_be_heading |= row_counts_up(row);
    context_add_row(context, row);
}

bool context_is_idle(const Context *context) {
    return records_are_idle(&context->records) && context->boards.count == 0 &&
           context->title[0] == '\0' && context->role == GRID_PUZZLE && context->order == BY_ROWS &&
           context->open_brackets == 0 && !context->in_list && !context->in_html_table;
}
