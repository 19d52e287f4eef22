/* A page that covers the screen: its keys, or a piece of text. */
#ifndef DFSUDOKU_UI_HELP_H
#define DFSUDOKU_UI_HELP_H

#include "ui/canvas.h"
#include "ui/commands.h"

typedef struct {
    bool open;
    const char *title; /* NULL for the keys */
    const char *text;
} Help;

void help_open_keys(Help *help);
void help_open_text(Help *help, const char *title, const char *text);
void help_key(Help *help, Key key);
void help_draw(const Help *help, Scope scope, Canvas *canvas);

#endif
