/* The commands of the screens.
 *
 * Each kind of screen, called a scope, has one table of commands. The key bindings, the legends,
 * the help, the names for `:` and the man page are all made from these tables. */
#ifndef DFSUDOKU_UI_COMMANDS_H
#define DFSUDOKU_UI_COMMANDS_H

#include "ui/keys.h"

typedef enum {
    SCOPE_PLAY,
    SCOPE_WATCH,
    SCOPE_EDIT,
    SCOPE_MENU,
    SCOPE_DRILL,
    SCOPE_REVIEW,
    SCOPE_COUNT
} Scope;

typedef enum {
    DO_NOTHING,
    /* Shared by several screens. */
    DO_UP,
    DO_DOWN,
    DO_LEFT,
    DO_RIGHT,
    DO_DIGIT,
    DO_ERASE,
    DO_START,
    DO_END,
    DO_ACCEPT,
    DO_CANCEL,
    DO_PROMPT,
    DO_HELP,
    DO_QUIT,
    /* Only the mouse gives these. The request's value says which cell, row or digit. */
    DO_CELL,
    DO_ADD_CELL,    /* with Ctrl held */
    DO_DRAG,        /* onto a cell, from another */
    DO_SLOT,        /* a click on a slot, which is the place of one note in a cell */
    DO_RIGHT_CLICK, /* on a slot */
    DO_KEYPAD,      /* on a digit of the keypad beside the board */
    DO_MODE,        /* on the button of a mode */
    DO_ROW,         /* of a menu */
    DO_TAB,
    DO_DAY,         /* of the calendar's month */
    DO_NODE,        /* of the search tree */
    DO_NODE_HANDLE, /* the sign that folds a node's branch */
    /* Playing. */
    DO_NOTE,
    DO_BOX_MARKS,
    DO_COLOUR,
    DO_SELECT,
    DO_EXTEND,
    DO_DIGIT_FIRST,
    DO_SINGLES,
    DO_TRIAL,
    DO_PAIRS,
    DO_TOOLS,
    DO_NOTATION,
    DO_ERASE_WRONG,
    DO_REVIEW,
    DO_DRILL,
    DO_DAILY,
    DO_JUMP,
    DO_NEXT_BOX,
    DO_PREVIOUS_BOX,
    DO_NEXT_EMPTY,
    DO_PREVIOUS_EMPTY,
    DO_NOTES,
    DO_FILL_NOTES,
    DO_FIND,
    DO_UNDO,
    DO_REDO,
    DO_HINT,
    DO_EXPLAIN,
    DO_STEPS,
    DO_NEXT_LINK,
    DO_PREVIOUS_LINK,
    DO_CHECK,
    DO_SOLVE,
    DO_WATCH,
    DO_NEW,
    DO_RESTART,
    DO_PAUSE,
    DO_OPEN,
    DO_EDIT,
    DO_COPY,
    DO_WRITE,
    DO_PRINT,
    DO_STATISTICS,
    DO_SETTINGS,
    /* Watching. */
    DO_RUN,
    DO_FASTER,
    DO_SLOWER,
    DO_GO_TO,
    DO_DEAD_END,
    DO_OVER,
    DO_UNTIL,
    DO_NEXT_SOLUTION,
    DO_BY_LINE,
    DO_REJECTS,
    DO_NEXT_VIEW,
    DO_PREVIOUS_VIEW,
    DO_STRATEGY,
    DO_RACE,
    DO_QUIZ,
    DO_GUESS_RETREAT,
    DO_LESSONS,
    DO_ILLEGAL_MOVE,
    DO_CHOOSE_NODE,
    DO_FOLD,
    DO_FOLD_ALL,
    /* The editor and menus. */
    DO_SWITCH_PASS,
    DO_SWITCH_CELL,
    DO_NEXT_SUSPECT,
    DO_PREVIOUS_SUSPECT,
    DO_RUB_OUT,
    DO_CLEAR,
    DO_FROM_GAME,
    DO_PAGE_UP,
    DO_PAGE_DOWN,
    DO_DELETE,
} Action;

enum { MOST_KEYS = 18 };

typedef struct {
    Action action;
    const char *name;        /* for `:` */
    const char *argument;    /* what may follow the name, or NULL */
    Key keys[MOST_KEYS + 1]; /* NO_KEY after the last */
    const char *help;
    const char *heading; /* starts a section of the help, or NULL */
} Command;

typedef struct {
    const char *title;
    const Command *commands;
    int count;
} CommandTable;

typedef struct {
    char text[48];
} KeyList;

extern const CommandTable COMMAND_TABLES[SCOPE_COUNT];

/* Each returns NULL if the scope has no such command. */
const Command *command_for_key(Scope scope, Key key);
const Command *command_for_name(Scope scope, const char *name);
const Command *command_for_action(Scope scope, Action action);

/* The digit that one of the command's keys stands for, such as 4 for '4' or for '$'. It is 0 for a
 * command whose keys are not digits. */
int command_digit(const Command *command, Key key);

KeyList command_keys(const Command *command); /* "r Ctrl-R", "1-9" */

#endif
