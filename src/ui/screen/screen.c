/* The host's services to the screens, and the moving of a cursor by a request. */
#include "screen.h"

#include <assert.h>
#include <string.h>

bool host_setting(const Host *host, Setting setting) {
    return host->settings.values[setting] != 0;
}

void host_set(Host *host, Setting setting, int value) {
    host->settings.values[setting] = value;
    session_save_setting(&host->session, setting, value);
}

void host_say(Host *host, Ink ink, const char *format, ...) {
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    host->message.ink = ink;
    text_print(host->message.text, sizeof host->message.text, "%s", buffer_text(&text));
}

void host_go(Host *host, Destination destination) {
    assert(host->pending.destination == GO_NOWHERE);
    host->pending.destination = destination;
}

void host_open(Host *host, const Route *route) {
    host_go(host, GO_TO_ROUTE);
    host->pending.route = *route;
}

void host_show(Host *host, ScreenId screen) {
    /* An initialiser would be sure to clear only the first member of the union. */
    Route route;
    memset(&route, 0, sizeof route);
    route.screen = screen;
    host_open(host, &route);
}

bool host_leave(Host *host, Action action) {
    bool leaves = action == DO_CANCEL || action == DO_QUIT;
    if (leaves) {
        host_go(host, action == DO_CANCEL ? GO_BACK : GO_OUT);
    }
    return leaves;
}

void host_ask(Host *host, Action action, const char *question) {
    host->pending.asking = action;
    host->pending.question = question;
}

void host_copy(Host *host, const char *text) {
    buffer_clear(&host->pending.copied);
    buffer_add(&host->pending.copied, text);
    host->pending.has_copied = true;
}

void scroll_by_request(Scroll *scroll, Request request) {
    Key page_key = request.action == DO_PAGE_UP ? PAGE_UP_KEY : PAGE_DOWN_KEY;
    scroll_by_key(scroll, key_is_wheel(request.key) ? request.key : page_key);
}

int cell_towards(int cell, int rows, int columns) {
    return cell_at(wrapped(cell_row(cell) + rows, SIDE),
                   wrapped(cell_column(cell) + columns, SIDE));
}

int cell_requested(int cursor, Request request) {
    Action action = request.action;
    int rows = (action == DO_DOWN) - (action == DO_UP);
    int columns = (action == DO_RIGHT) - (action == DO_LEFT);
    return action == DO_CELL ? request.value : cell_towards(cursor, rows, columns);
}

int row_requested(int selected, int count, int page_rows, Request request) {
    Action action = request.action;
    int rows = (action == DO_DOWN) - (action == DO_UP);
    int pages = (action == DO_PAGE_DOWN) - (action == DO_PAGE_UP);
    int lists = (action == DO_END) - (action == DO_START);
    int row =
        action == DO_ROW ? request.value : selected + rows + pages * page_rows + lists * count;
    return clamped(row, 0, count - 1);
}
