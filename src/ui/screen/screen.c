#include "screen.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

bool host_setting(const Host *host, Setting setting) {
    return host->settings.values[setting] != 0;
}

void host_say(Host *host, Ink ink, const char *format, ...) {
    SCOPED Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    const char *start = buffer_text(&text);
    size_t size = text.size < MESSAGE_SIZE ? text.size : MESSAGE_SIZE - 1;
    while (((unsigned char)start[size] & 0xC0U) == 0x80) {
        size--; /* a long message is cut between characters */
    }
    host->message = (Message){.ink = ink};
    memcpy(host->message.text, start, size);
}

void host_go(Host *host, Direction direction) {
    assert(host->pending.direction == GO_NOWHERE);
    host->pending.direction = direction;
}

void host_open(Host *host, const Route *route) {
    host_go(host, GO_TO_ROUTE);
    host->pending.route = *route;
}

void host_show(Host *host, ScreenId screen) {
    /* An initialiser need only clear the first member of a union. */
    Route route;
    memset(&route, 0, sizeof route);
    route.screen = screen;
    host_open(host, &route);
}

void host_ask(Host *host, Action action, const char *question) {
    host->pending.asking = action;
    host->pending.question = question;
}

void host_copy(Host *host, const char *text) {
    snprintf(host->pending.copied, sizeof host->pending.copied, "%s", text);
    host->pending.has_copied = true;
}
