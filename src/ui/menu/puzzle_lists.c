/* The lists of puzzles that already exist: built in, or from a file. */
#include "core/language.h"
#include "game/labels.h"
#include "menu.h"

static const char *collection_label(const CatalogEntry *entry) {
    Level level = LEVEL_EASY;
    if (level_from_name(entry->collection, &level)) {
        return level_word(level);
    }
    return entry->lesson != NULL ? _("lessons") : _("famous");
}

static void describe_built_in(const Menu *menu, int index, MenuRow *row) {
    (void)menu;
    const CatalogEntry *entry = &CATALOG[index];
    buffer_add(&row->label, entry->name);
    buffer_add(&row->detail, collection_label(entry));
    buffer_add(&row->about, _(entry->title));
    Grid givens = {{0}};
    grid_from_line(&givens, entry->line);
    menu_row_show_board(row, &givens, &givens);
}

static void choose_built_in(Menu *menu, int index) {
    open_built_in(menu->host, &CATALOG[index]);
}

static void open_built_in_list(void *state, Host *host, const Route *route) {
    static const MenuKind kind = {
        .title = N_("Built-in puzzles"), .describe = describe_built_in, .choose = choose_built_in};
    (void)route;
    menu_open(state, host, &kind, CATALOG_COUNT - LESSON_COUNT);
}

const Screen BUILT_IN_MENU_SCREEN = {MENU_SCREEN(Menu), .open = open_built_in_list};

typedef struct {
    Menu menu;
    Collection collection;
} CollectionMenu;

static void describe_collected(const Menu *menu, int index, MenuRow *row) {
    const CollectedPuzzle *puzzle = &((const CollectionMenu *)menu)->collection.puzzles[index];
    if (puzzle->title[0] != '\0') {
        buffer_add(&row->label, puzzle->title);
    } else {
        buffer_print(&row->label, _("Puzzle %ld"), puzzle->number);
    }
    int givens = grid_filled_count(&puzzle->position.givens);
    buffer_print(&row->detail, P_("%d given", "%d givens", givens), givens);
    buffer_add(&row->about, puzzle->title);
    menu_row_show_board(row, &puzzle->position.givens, &puzzle->position.board);
}

static void choose_collected(Menu *menu, int index) {
    const CollectedPuzzle *puzzle = &((const CollectionMenu *)menu)->collection.puzzles[index];
    open_imported(menu->host, &puzzle->position, puzzle->title, PLAY_BEGIN);
}

static void close_collection_list(void *state) {
    collection_free(&((CollectionMenu *)state)->collection);
}

static void open_collection_list(void *state, Host *host, const Route *route) {
    static const MenuKind kind = {
        .title = N_("Choose a puzzle"), .describe = describe_collected, .choose = choose_collected};
    menu_open(state, host, &kind, route->collection.count);
    ((CollectionMenu *)state)->collection = route->collection;
}

const Screen COLLECTION_MENU_SCREEN = {MENU_SCREEN(CollectionMenu), .open = open_collection_list,
                                       .close = close_collection_list};
