/* Getting a position out of the program: by the clipboard, in a file or as a PDF. */
#include "screen.h"

#include <errno.h>
#include <string.h>

#include "core/language.h"
#include "format/writer.h"
#include "print/sheets.h"

/* `format_text` names an output format. NULL means one line. */
static void copy_position(Host *host, const Position *position, const char *format_text) {
    Format format = FORMAT_LINE;
    if (format_text != NULL && !format_from_name(format_text, &format)) {
        host_say(host, INK_BAD,
                 _("There is no format \"%s\". Try line, grid, marks, library or sudokuwiki."),
                 format_text);
        return;
    }
    char text[BOARD_TEXT_SIZE];
    size_t length = format_position(text, format, position, 1);
    if (format == FORMAT_LINE || format_is_for_games(format)) {
        /* These formats are one line, which is copied without its newline. */
        text[length - 1] = '\0';
    }
    host_copy(host, text);
    host_say(host, INK_TEXT, _("Copied, if your terminal allows it. If not, ⟦W⟧ writes a file."));
}

/* If the file cannot be written, this says why and returns false. */
static bool write_new_file(Host *host, const char *name, const Buffer *contents) {
    int error = session_write_file(name, contents);
    if (error == EEXIST) {
        host_say(host, INK_BAD, _("%s already exists, and was left alone. Choose another name."),
                 name);
    } else if (error != 0) {
        host_say(host, INK_BAD, _("%s cannot be written: %s."), name, strerror(error));
    }
    return error == 0;
}

static void write_position(Host *host, const Position *position, const char *name) {
    if (name == NULL) {
        host_ask(host, DO_WRITE, _("Write to file: "));
        return;
    }
    SCOPED Buffer file = {0};
    format_whole_position(&file, position);
    if (write_new_file(host, name, &file)) {
        host_say(host, INK_GOOD, _("Written to %s."), name);
    }
}

/* ".pdf" if the name has no ending, since desktops choose a file's program by its ending. */
static const char *missing_ending(const char *name) {
    const char *slash = strrchr(name, '/');
    const char *last = slash != NULL ? slash + 1 : name;
    return last[0] != '\0' && strchr(last, '.') == NULL ? ".pdf" : "";
}

static void print_position(Host *host, const Position *position, const char *title,
                           const char *name) {
    if (name == NULL) {
        host_ask(host, DO_PRINT, _("Print to PDF file: "));
        return;
    }
    Figure figure;
    bool has_title = figure_init(&figure, 0, title_shown(title).text, position);
    SCOPED Buffer file = {0};
    sheets_write(&file, &figure, 1, (SheetOptions){.paper = PAPER_A4, .per_page = PER_PAGE_1});
    SCOPED Buffer whole_name = {0};
    buffer_print(&whole_name, "%s%s", name, missing_ending(name));
    name = buffer_text(&whole_name);
    if (!write_new_file(host, name, &file)) {
        return;
    }
    if (has_title) {
        host_say(host, INK_GOOD, _("%s is ready to print."), name);
    } else {
        host_say(host, INK_NOTICE,
                 _("%s is ready to print, but without the title, which the font cannot show."),
                 name);
    }
}

void share_position(Host *host, Request request, const Position *position, const char *title) {
    if (request.action == DO_COPY) {
        copy_position(host, position, request.argument);
    } else if (request.action == DO_WRITE) {
        write_position(host, position, request.argument);
    } else {
        print_position(host, position, title, request.argument);
    }
}
