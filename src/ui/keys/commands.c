/* The tables of commands. The help lists them in this order. */
#include "ui/commands.h"

#include <string.h>

#include "core/buffer.h"
#include "core/language.h"

/* clang-format off */
#define DIGITS '1', '2', '3', '4', '5', '6', '7', '8', '9'
#define ALT(digit) (FIRST_ALT_DIGIT_KEY + (digit))
#define ALT_DIGITS ALT(1), ALT(2), ALT(3), ALT(4), ALT(5), ALT(6), ALT(7), ALT(8), ALT(9)
#define SHIFTED_DIGITS '!', '@', '#', '$', '%', '^', '&', '*', '(' /* on a US keyboard */
#define ARROWS_WITH(key) {key##_LEFT_KEY, key##_DOWN_KEY, key##_UP_KEY, key##_RIGHT_KEY}

static const Command PLAY[] = {
    {DO_LEFT, "left", NULL, {LEFT_KEY, 'h'}, N_("Move left"), N_("Moving")},
    {DO_DOWN, "down", NULL, {DOWN_KEY, 'j'}, N_("Move down"), NULL},
    {DO_UP, "up", NULL, {UP_KEY, 'k'}, N_("Move up"), NULL},
    {DO_RIGHT, "right", NULL, {RIGHT_KEY, 'l'}, N_("Move right"), NULL},
    {DO_NEXT_EMPTY, "next-empty", NULL, {TAB_KEY}, N_("Next empty cell"), NULL},
    {DO_PREVIOUS_EMPTY, "previous-empty", NULL, {BACK_TAB_KEY}, N_("Previous empty cell"), NULL},
    {DO_NEXT_BOX, "next-box", NULL, {'b'}, N_("Next box"), NULL},
    {DO_PREVIOUS_BOX, "previous-box", NULL, {'B'}, N_("Previous box"), NULL},
    {DO_JUMP, "jump", NULL, ARROWS_WITH(CONTROL), N_("Jump a box that way"), NULL},
    {DO_EXTEND, "extend", NULL, ARROWS_WITH(SHIFT), N_("Select as you move"), NULL},

    {DO_DIGIT, "enter", "DIGIT", {DIGITS}, N_("Enter a digit"), N_("Writing")},
    {DO_NOTE, "note", "DIGIT", {SHIFTED_DIGITS, ALT_DIGITS}, N_("A note; Alt works too"), NULL},
    {DO_ERASE, "erase", NULL, {'x', '0', '.', ' ', BACKSPACE_KEY, DELETE_KEY}, N_("Erase"), NULL},
    {DO_UNDO, "undo", NULL, {'u'}, N_("Undo"), NULL},
    {DO_REDO, "redo", NULL, {'r', CONTROL_KEY('R')}, N_("Redo"), NULL},

    {DO_NOTES, "notes", NULL, {'n'}, N_("Write notes"), N_("Modes")},
    {DO_BOX_MARKS, "box-marks", NULL, {'m'}, N_("Write box marks"), NULL},
    {DO_COLOUR, "colour", NULL, {'C'}, N_("Colour cells and notes"), NULL},
    {DO_CANCEL, "cancel", NULL, {ESCAPE_KEY}, N_("Close, or back to digits"), NULL},

    {DO_TOOLS, "tools", NULL, {'t'}, N_("Show or hide the tools"), N_("Tools")},
    {DO_FILL_NOTES, "fill-notes", NULL, {'a'}, N_("Fill in all notes"), NULL},
    {DO_SINGLES, "singles", NULL, {'A'}, N_("Fill in the singles"), NULL},
    {DO_TRIAL, "trial", NULL, {'g'}, N_("Start or end a trial"), NULL},
    {DO_FIND, "find", "DIGIT", {'f'}, N_("Keep a digit lit"), NULL},
    {DO_PAIRS, "two-candidates", NULL, {'F'}, N_("Cells with two left"), NULL},
    {DO_SELECT, "select", NULL, {'v'}, N_("Select cells, or stop"), NULL},
    {DO_DIGIT_FIRST, "digit-first", NULL, {'d'}, N_("Digit first, then cells"), NULL},

    {DO_HINT, "hint", "TECHNIQUE", {'H'}, N_("Hint: where, why, apply"), N_("When stuck")},
    {DO_EXPLAIN, "explain", NULL, {'e'}, N_("Ask about this cell"), NULL},
    {DO_STEPS, "steps", NULL, {'s'}, N_("List every step"), NULL},
    {DO_NEXT_LINK, "next-link", NULL, {']'}, N_("Next link of a chain"), NULL},
    {DO_PREVIOUS_LINK, "previous-link", NULL, {'['}, N_("Previous link"), NULL},
    {DO_NOTATION, "notation", NULL, {'K'}, N_("Forum notation"), NULL},
    {DO_PAGE_DOWN, "scroll-down", NULL, {PAGE_DOWN_KEY}, N_("Scroll the text down"), NULL},
    {DO_PAGE_UP, "scroll-up", NULL, {PAGE_UP_KEY}, N_("Scroll the text up"), NULL},
    {DO_CHECK, "check", NULL, {'c'}, N_("Check; again for where"), NULL},
    {DO_ERASE_WRONG, "erase-wrong", NULL, {'X'}, N_("Erase the wrong digits"), NULL},
    {DO_ACCEPT, "go-back", NULL, {ENTER_KEY}, N_("After check: go back"), NULL},
    {DO_SOLVE, "solve", NULL, {'S'}, N_("Solve, as one move"), NULL},
    {DO_WATCH, "watch", NULL, {'w'}, N_("Watch the search"), NULL},

    {DO_NEW, "new", "LEVEL", {'N'}, N_("New game"), N_("Games")},
    {DO_DAILY, "daily", NULL, {'D'}, N_("Daily puzzles"), NULL},
    {DO_REVIEW, "review", NULL, {'V'}, N_("Review a finished game"), NULL},
    {DO_DRILL, "drill", NULL, {'L'}, N_("Learn the technique"), NULL},
    {DO_RESTART, "restart", NULL, {'R'}, N_("Restart"), NULL},
    {DO_PAUSE, "pause", NULL, {'p'}, N_("Pause"), NULL},
    {DO_OPEN, "open", "FILE", {'o'}, N_("Open a file"), N_("Your own puzzles")},
    {DO_EDIT, "edit", NULL, {'E'}, N_("Type in a puzzle"), NULL},
    {DO_COPY, "copy", "FORMAT", {'y'}, N_("Copy the position"), NULL},
    {DO_WRITE, "write", "FILE", {'W'}, N_("Write it to a file"), NULL},
    {DO_PRINT, "print", "FILE", {CONTROL_KEY('P')}, N_("Print it, as a PDF"), NULL},
    {DO_STATISTICS, "statistics", NULL, {'T'}, N_("Statistics"), N_("The program")},
    {DO_SETTINGS, "settings", NULL, {'O'}, N_("Settings"), NULL},
    {DO_PROMPT, "command", NULL, {':'}, N_("Run a command by name"), NULL},
    {DO_HELP, "help", NULL, {'?', F1_KEY}, N_("Help"), NULL},
    {DO_QUIT, "quit", NULL, {'q'}, N_("Quit; the game is kept"), NULL},
};

static const Command WATCH[] = {
    {DO_RUN, "run", NULL, {' '}, N_("Run or pause"), N_("Running")},
    {DO_RIGHT, "step", NULL, {RIGHT_KEY, 'l'}, N_("One step forward"), NULL},
    {DO_LEFT, "back", NULL, {LEFT_KEY, 'h', BACKSPACE_KEY}, N_("One step back"), NULL},
    {DO_BY_LINE, "by-line", NULL, {'b'}, N_("By lines, or by steps"), NULL},
    {DO_FASTER, "faster", NULL, {'+', '='}, N_("Faster"), NULL},
    {DO_SLOWER, "slower", NULL, {'-'}, N_("Slower"), NULL},

    {DO_GO_TO, "go", "STEP", {'g'}, N_("Go to a step by number"), N_("Jumping")},
    {DO_START, "start", NULL, {HOME_KEY}, N_("Go to the start"), NULL},
    {DO_END, "end", NULL, {END_KEY, 'G'}, N_("Go to the end"), NULL},
    {DO_DEAD_END, "dead-end", NULL, {'d'}, N_("Run to the next dead end"), NULL},
    {DO_OVER, "over", NULL, {'o'}, N_("Run over this subtree"), NULL},
    {DO_UNTIL, "until", "CELL", {'c'}, N_("Run until a cell changes"), NULL},
    {DO_NEXT_SOLUTION, "next-solution", NULL, {'n'}, N_("Go on from a solution"), NULL},
    {DO_ILLEGAL_MOVE, "illegal", NULL, {'i'}, N_("A trace's illegal move"), NULL},
    {DO_CANCEL, "cancel", NULL, {ESCAPE_KEY}, N_("Stop a run or a jump"), NULL},

    {DO_QUIZ, "quiz", NULL, {'z'}, N_("Quiz mode on or off"), N_("Teaching")},
    {DO_DIGIT, "answer", "DIGIT", {DIGITS}, N_("Quiz: a digit, or a cell"), NULL},
    {DO_GUESS_RETREAT, "retreat", NULL, {'r'}, N_("Quiz: a retreat is next"), NULL},
    {DO_LESSONS, "lessons", NULL, {'L'}, N_("Choose a lesson"), NULL},

    {DO_CHOOSE_NODE, "node", NULL, {'t'}, N_("Choose a node to go to"), N_("The tree")},
    {DO_UP, "up", NULL, {UP_KEY, 'k'}, N_("The node or cell above"), NULL},
    {DO_DOWN, "down", NULL, {DOWN_KEY, 'j'}, N_("The node or cell below"), NULL},
    {DO_FOLD, "fold", NULL, {'f'}, N_("Fold or unfold a branch"), NULL},
    {DO_FOLD_ALL, "fold-all", NULL, {'F'}, N_("Fold or unfold them all"), NULL},
    {DO_PAGE_UP, "page-up", NULL, {PAGE_UP_KEY}, N_("Scroll up"), NULL},
    {DO_PAGE_DOWN, "page-down", NULL, {PAGE_DOWN_KEY}, N_("Scroll down"), NULL},

    {DO_NEXT_VIEW, "next-view", NULL, {TAB_KEY}, N_("Next view"), N_("Showing")},
    {DO_PREVIOUS_VIEW, "previous-view", NULL, {BACK_TAB_KEY}, N_("Previous view"), NULL},
    {DO_EXPLAIN, "explain", NULL, {'e'}, N_("Read all text and signs"), NULL},
    {DO_REJECTS, "rejects", NULL, {'x'}, N_("Show or skip rejects"), NULL},
    {DO_STRATEGY, "strategy", "STRATEGY", {'s'}, N_("Switch strategy"), NULL},
    {DO_RACE, "race", "STRATEGY", {'v'}, N_("Race another strategy"), NULL},

    {DO_ACCEPT, "take", NULL, {ENTER_KEY}, N_("Choose; take the solution"), N_("Leaving")},
    {DO_PROMPT, "command", NULL, {':'}, N_("Run a command by name"), NULL},
    {DO_HELP, "help", NULL, {'?', F1_KEY}, N_("Help"), NULL},
    {DO_QUIT, "quit", NULL, {'q'}, N_("Back to the game, or quit"), NULL},
};

static const Command EDIT[] = {
    {DO_DIGIT, "enter", "DIGIT", {DIGITS}, N_("Type a digit and move on"), N_("Typing")},
    {DO_SWITCH_PASS, "switch", NULL, {TAB_KEY, BACK_TAB_KEY}, N_("Printed, or your own"), NULL},
    {DO_SWITCH_CELL, "switch-cell", NULL, {'t'}, N_("The same for this cell"), NULL},
    {DO_NOTES, "notes", NULL, {'n'}, N_("Write notes"), NULL},
    {DO_ERASE, "blank", NULL, {'0', '.', ' ', 'x', '-', '_', '*'}, N_("Leave a cell empty"), NULL},
    {DO_RUB_OUT, "rub-out", NULL, {BACKSPACE_KEY}, N_("Step back and erase"), NULL},
    {DO_DELETE, "erase", NULL, {DELETE_KEY}, N_("Erase this cell"), NULL},
    {DO_CLEAR, "clear", NULL, {'C'}, N_("Clear the board"), NULL},
    {DO_FROM_GAME, "from-game", NULL, {'G'}, N_("Take the game's board"), NULL},
    {DO_UNDO, "undo", NULL, {'u'}, N_("Undo"), NULL},
    {DO_REDO, "redo", NULL, {'r', CONTROL_KEY('R')}, N_("Redo"), NULL},

    {DO_LEFT, "left", NULL, {LEFT_KEY, 'h'}, N_("Move left"), N_("Moving")},
    {DO_DOWN, "down", NULL, {DOWN_KEY, 'j'}, N_("Move down"), NULL},
    {DO_UP, "up", NULL, {UP_KEY, 'k'}, N_("Move up"), NULL},
    {DO_RIGHT, "right", NULL, {RIGHT_KEY, 'l'}, N_("Move right"), NULL},

    {DO_ACCEPT, "play", NULL, {ENTER_KEY}, N_("Play this puzzle"), N_("When done")},
    {DO_CHECK, "check", NULL, {'c'}, N_("Play, and check"), NULL},
    {DO_HINT, "hint", NULL, {'H'}, N_("Play, with a hint"), NULL},
    {DO_EXPLAIN, "why", NULL, {'e'}, N_("Why a suspect fails"), NULL},
    {DO_NEXT_SUSPECT, "next-suspect", NULL, {']'}, N_("Next suspect"), NULL},
    {DO_PREVIOUS_SUSPECT, "previous-suspect", NULL, {'['}, N_("Previous suspect"), NULL},
    {DO_PAGE_DOWN, "scroll-down", NULL, {PAGE_DOWN_KEY}, N_("Scroll the text down"), NULL},
    {DO_PAGE_UP, "scroll-up", NULL, {PAGE_UP_KEY}, N_("Scroll the text up"), NULL},
    {DO_WATCH, "watch", NULL, {'w'}, N_("Watch the search"), NULL},
    {DO_COPY, "copy", "FORMAT", {'y'}, N_("Copy the puzzle"), NULL},
    {DO_WRITE, "write", "FILE", {'W'}, N_("Write it to a file"), NULL},
    {DO_PRINT, "print", "FILE", {CONTROL_KEY('P')}, N_("Print it, as a PDF"), NULL},
    {DO_PROMPT, "command", NULL, {':'}, N_("Run a command by name"), NULL},
    {DO_CANCEL, "cancel", NULL, {ESCAPE_KEY}, N_("Back to the game"), NULL},
    {DO_HELP, "help", NULL, {'?', F1_KEY}, N_("Help"), NULL},
    {DO_QUIT, "quit", NULL, {'q'}, N_("Back to the game, or quit"), NULL},
};

static const Command DRILL[] = {
    {DO_DIGIT, "answer", "DIGIT", {DIGITS}, N_("Remove or place a digit"), N_("Answering")},
    {DO_NOTES, "switch", NULL, {'n', TAB_KEY}, N_("Remove, or place"), NULL},
    {DO_ACCEPT, "next", NULL, {ENTER_KEY, ' '}, N_("Next position"), NULL},
    {DO_FIND, "find", "DIGIT", {'f'}, N_("Keep a digit lit"), NULL},

    {DO_LEFT, "left", NULL, {LEFT_KEY, 'h'}, N_("Move left"), N_("Moving")},
    {DO_DOWN, "down", NULL, {DOWN_KEY, 'j'}, N_("Move down"), NULL},
    {DO_UP, "up", NULL, {UP_KEY, 'k'}, N_("Move up"), NULL},
    {DO_RIGHT, "right", NULL, {RIGHT_KEY, 'l'}, N_("Move right"), NULL},

    {DO_HINT, "hint", NULL, {'H'}, N_("Hint: where, then why"), N_("When stuck")},
    {DO_EXPLAIN, "example", NULL, {'e'}, N_("A worked example"), NULL},
    {DO_NEXT_LINK, "next-link", NULL, {']'}, N_("Next link of a chain"), NULL},
    {DO_PREVIOUS_LINK, "previous-link", NULL, {'['}, N_("Previous link"), NULL},
    {DO_PAGE_DOWN, "scroll-down", NULL, {PAGE_DOWN_KEY}, N_("Scroll the text down"), NULL},
    {DO_PAGE_UP, "scroll-up", NULL, {PAGE_UP_KEY}, N_("Scroll the text up"), NULL},

    {DO_NEW, "puzzle", NULL, {'N'}, N_("A whole puzzle with it"), N_("Leaving")},
    {DO_PROMPT, "command", NULL, {':'}, N_("Run a command by name"), NULL},
    {DO_CANCEL, "back", NULL, {ESCAPE_KEY}, N_("Back"), NULL},
    {DO_HELP, "help", NULL, {'?', F1_KEY}, N_("Help"), NULL},
    {DO_QUIT, "quit", NULL, {'q'}, N_("Back to the game, or quit"), NULL},
};

static const Command REVIEW[] = {
    {DO_RUN, "run", NULL, {' '}, N_("Run or pause"), N_("Replaying")},
    {DO_RIGHT, "step", NULL, {RIGHT_KEY, 'l'}, N_("One step forward"), NULL},
    {DO_LEFT, "step-back", NULL, {LEFT_KEY, 'h'}, N_("One step back"), NULL},
    {DO_PAGE_DOWN, "page-down", NULL, {PAGE_DOWN_KEY}, N_("Ten steps forward"), NULL},
    {DO_PAGE_UP, "page-up", NULL, {PAGE_UP_KEY}, N_("Ten steps back"), NULL},
    {DO_START, "start", NULL, {HOME_KEY, 'g'}, N_("Go to the start"), NULL},
    {DO_END, "end", NULL, {END_KEY, 'G'}, N_("Go to the end"), NULL},

    {DO_DOWN, "next", NULL, {TAB_KEY, DOWN_KEY, 'j'}, N_("The next one"), N_("Mistakes and waits")},
    {DO_UP, "previous", NULL, {BACK_TAB_KEY, UP_KEY, 'k'}, N_("The one before"), NULL},
    {DO_ACCEPT, "show", NULL, {ENTER_KEY}, N_("Show a wait's step"), NULL},
    {DO_DRILL, "drill", NULL, {'L'}, N_("Learn the technique"), NULL},

    {DO_CANCEL, "back", NULL, {ESCAPE_KEY}, N_("Back"), N_("Leaving")},
    {DO_HELP, "help", NULL, {'?', F1_KEY}, N_("Help"), NULL},
    {DO_QUIT, "quit", NULL, {'q'}, N_("Back to the game, or quit"), NULL},
};

static const Command MENU[] = {
    {DO_UP, "up", NULL, {UP_KEY, 'k', BACK_TAB_KEY}, N_("Previous row"), N_("Lists")},
    {DO_DOWN, "down", NULL, {DOWN_KEY, 'j', TAB_KEY}, N_("Next row"), NULL},
    {DO_PAGE_UP, "page-up", NULL, {PAGE_UP_KEY}, N_("Previous page"), NULL},
    {DO_PAGE_DOWN, "page-down", NULL, {PAGE_DOWN_KEY}, N_("Next page"), NULL},
    {DO_START, "first", NULL, {HOME_KEY, 'g'}, N_("First row"), NULL},
    {DO_END, "last", NULL, {END_KEY, 'G'}, N_("Last row"), NULL},
    {DO_ACCEPT, "choose", NULL, {ENTER_KEY, ' '}, N_("Choose this row"), NULL},
    {DO_DIGIT, "row", "DIGIT", {'0', DIGITS}, N_("Go to a row by number"), NULL},
    {DO_LEFT, "previous-value", NULL, {LEFT_KEY, 'h'}, N_("Previous value"), NULL},
    {DO_RIGHT, "next-value", NULL, {RIGHT_KEY, 'l'}, N_("Next value"), NULL},
    {DO_DELETE, "delete", NULL, {'D', DELETE_KEY}, N_("Delete a saved game"), NULL},
    {DO_OPEN, "open", "FILE", {'o'}, N_("Open a file"), NULL},
    {DO_CANCEL, "back", NULL, {ESCAPE_KEY}, N_("Back"), NULL},
    {DO_HELP, "help", NULL, {'?', F1_KEY}, N_("Help"), NULL},
    {DO_QUIT, "quit", NULL, {'q'}, N_("Back to the game, or quit"), NULL},
};
/* clang-format on */

const CommandTable COMMAND_TABLES[SCOPE_COUNT] = {
    [SCOPE_PLAY] = {N_("Playing"), PLAY, COUNT_OF(PLAY)},
    [SCOPE_WATCH] = {N_("Watching"), WATCH, COUNT_OF(WATCH)},
    [SCOPE_EDIT] = {N_("Typing in a puzzle"), EDIT, COUNT_OF(EDIT)},
    [SCOPE_DRILL] = {N_("Drills"), DRILL, COUNT_OF(DRILL)},
    [SCOPE_REVIEW] = {N_("Review"), REVIEW, COUNT_OF(REVIEW)},
    [SCOPE_MENU] = {N_("Menus"), MENU, COUNT_OF(MENU)},
};

const Command *command_for_key(Scope scope, Key key) {
    const CommandTable *table = &COMMAND_TABLES[scope];
    for (int i = 0; i < table->count; i++) {
        for (const Key *bound = table->commands[i].keys; *bound != NO_KEY; bound++) {
            if (*bound == key) {
                return &table->commands[i];
            }
        }
    }
    return NULL;
}

const Command *command_for_name(Scope scope, const char *name) {
    const CommandTable *table = &COMMAND_TABLES[scope];
    for (int i = 0; i < table->count; i++) {
        if (strcmp(table->commands[i].name, name) == 0) {
            return &table->commands[i];
        }
    }
    return NULL;
}

const Command *command_for_action(Scope scope, Action action) {
    const CommandTable *table = &COMMAND_TABLES[scope];
    for (int i = 0; i < table->count; i++) {
        if (table->commands[i].action == action) {
            return &table->commands[i];
        }
    }
    return NULL;
}

int command_digit(const Command *command, Key key) {
    if (command->action != DO_NOTE) {
        return command->action == DO_DIGIT ? key - '0' : 0;
    }
    int index = 0;
    while (command->keys[index] != key) {
        index++;
    }
    return 1 + index % SIDE; /* nine keys with Shift, then nine with Alt */
}

/* A name for the keys of an action that has too many to list. NULL for any other action. */
static const char *family_of_keys(Action action) {
    switch (action) {
    case DO_NOTE:
        return _("Shift-1 to 9");
    case DO_JUMP:
        return _("Ctrl-arrows");
    case DO_EXTEND:
        return _("Shift-arrows");
    default:
        return NULL;
    }
}

KeyList command_keys(const Command *command) {
    SCOPED Buffer keys = {0};
    if (command->action == DO_DIGIT) {
        buffer_print(&keys, "%c-9", command->keys[0]);
    } else if (family_of_keys(command->action) != NULL) {
        buffer_add(&keys, family_of_keys(command->action));
    } else {
        for (int i = 0; command->keys[i] != NO_KEY; i++) {
            buffer_print(&keys, "%s%s", i > 0 ? " " : "", key_label(command->keys[i]).text);
        }
    }
    KeyList list;
    text_print(list.text, sizeof list.text, "%s", buffer_text(&keys));
    return list;
}
