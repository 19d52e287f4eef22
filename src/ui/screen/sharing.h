/* Getting a position out of the program: by the clipboard, in a file or as a PDF. */
#ifndef DFSUDOKU_UI_SCREEN_SHARING_H
#define DFSUDOKU_UI_SCREEN_SHARING_H

#include "screen.h"

/* `format_text` names an output format; NULL means one line. */
void share_by_clipboard(Host *host, const Position *position, const char *format_text);

/* These two ask for a name if there is none. They never replace a file. */
void share_by_file(Host *host, const Position *position, const char *name);
void print_position(Host *host, const Position *position, const char *title, const char *name);

#endif
