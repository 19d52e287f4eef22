/* Carries out the editor's commands, and has the page saved and judged after each change. */
#include "editor.h"

#include <string.h>

#include "core/language.h"
#include "hint/check.h"
#include "search/solve.h"

/* Whether the likeliest suspect is a printed digit that was mistyped, although the printed digits
 * have a solution. Usually it is not: the mistake is the player's own, and the game's check will
 * find it. A printed digit is blamed only if that takes fewer cells than blaming the entries, or if
 * the printed digits have several solutions. */
static bool blames_printed_digit(const PageVerdict *verdict) {
    const Position *page = &verdict->page;
    CellSet likeliest = verdict->suspects.sets[0].cells;
    Grid other_givens = grid_without(&page->givens, likeliest);
    int wrong_entries = cells_count(check_board(&page->givens, &page->board).wrong);
    return !grid_equal(&other_givens, &page->givens) &&
           (wrong_entries > cells_count(likeliest) || verdict->solutions > 1);
}

static void judge(void *context, Progress *progress) {
    PageVerdict *verdict = context;
    verdict->solutions = solve_count(&verdict->page.givens, MOST_SOLUTIONS_COUNTED);
    suspects_of_page(&verdict->suspects, &verdict->page, progress);
    if (verdict->solutions > 0 && verdict->suspects.count > 0 && !blames_printed_digit(verdict)) {
        verdict->suspects.count = 0;
    }
}

/* Waits a moment for the verdict. A slower one is collected by `tick`. */
static void update_verdict(PageVerdict *verdict, const Position *page) {
    enum { PATIENCE_MS = 50 };
    bool has_started = verdict->job.work != NULL;
    if (has_started && memcmp(page, &verdict->page, sizeof *page) == 0) {
        return;
    }
    job_cancel(&verdict->job);
    verdict->page = *page;
    verdict->chosen = 0;
    job_start(&verdict->job, judge, verdict);
    job_collect(&verdict->job, PATIENCE_MS);
}

static void page_changed(Editor *editor) {
    const Page *page = &editor->page;
    KeptPage kept = {
        .position = page->position, .cursor = page->cursor, .typing = {page->own, page->doubts}};
    session_keep_page(&editor->host->session, &kept);
    update_verdict(&editor->verdict, &page->position);
}

/* Brings back a page that an earlier run kept, unless it is the one on the screen already. */
static void resume_page(Editor *editor) {
    Page *page = &editor->page;
    KeptPage kept;
    if (session_resume_page(&editor->host->session, &kept) &&
        memcmp(&kept.position, &page->position, sizeof kept.position) != 0) {
        page_free(page);
        *page = (Page){.position = kept.position,
                       .cursor = kept.cursor,
                       .own = kept.typing.own,
                       .doubts = kept.typing.unsure};
        host_say(editor->host, INK_TEXT,
                 _("This is the page that you were typing. ⟦C⟧ clears it."));
    }
}

static void open_editor(void *state, Host *host, const Route *route) {
    Editor *editor = state;
    editor->host = host;
    if (route->editor.has_position) {
        session_new_page(&host->session);
        page_free(&editor->page);
        editor->page.position = route->editor.position;
        editor->page.doubts = route->editor.doubts;
        if (cells_any(editor->page.doubts)) {
            editor->page.cursor = CELL_COUNT - 1; /* the next doubt after this cell is the first */
            page_visit_doubt(&editor->page, 1);
        }
    } else {
        resume_page(editor);
    }
    page_changed(editor);
}

static void type_cell(Editor *editor, int digit) {
    Name cell = cell_name(editor->page.cursor);
    Typed typed = page_type(&editor->page, digit);
    if (typed == TYPED_PAST_END) {
        host_say(editor->host, INK_NOTICE,
                 _("All 81 cells are typed. Move to a cell to change it."));
    } else if (typed == TYPED_NOTE_ON_DIGIT) {
        host_say(editor->host, INK_NOTICE, _("%s holds a digit, so it takes no notes."), cell.text);
    } else if (typed == TYPED_OVER_PRINT) {
        host_say(editor->host, INK_NOTICE,
                 _("%s keeps its printed digit. ⟦Tab⟧ switches back to those."), cell.text);
    }
}

/* Types a part of a puzzle at the cursor, such as one row. Returns false, and types nothing, unless
 * the text is only cells and separators, and all of the cells fit. */
static bool paste_cells(Editor *editor, const char *text) {
    const Page *page = &editor->page;
    int digits[CELL_COUNT];
    int count = 0;
    for (; *text != '\0'; text++) {
        if (strchr(" \t\r\n|", *text) != NULL) {
            continue;
        }
        if (strchr("123456789.0_-*x", *text) == NULL || page->cursor + count == CELL_COUNT) {
            return false;
        }
        digits[count++] = *text >= '1' && *text <= '9' ? *text - '0' : 0;
    }
    if (count == 0 || page->noting || cells_any(page->doubts)) {
        return false;
    }
    host_say(editor->host, INK_TEXT, _("Pasted %d of the 81 cells."), count);
    for (int i = 0; i < count; i++) {
        type_cell(editor, digits[i]);
    }
    return true;
}

/* People press Enter at the end of a row, with no thought of starting the game. */
static bool looks_unfinished(const Page *page, const Grid *board) {
    return !page->at_end && page->cursor > 0 && solve_count(board, 2) > 1;
}

/* Starts a game from the page. With PLAY_BEGIN, the suspect on offer is erased first. */
static void play_page(Editor *editor, PlayIntent intent, bool confirmed) {
    Host *host = editor->host;
    Position position = editor->page.position;
    const Suspect *suspect = intent == PLAY_BEGIN ? editor_suspect(editor) : NULL;
    CellSet erased = suspect != NULL ? suspect->cells : (CellSet){0};
    position.givens = grid_without(&position.givens, erased);
    position.board = grid_without(&position.board, erased);
    if (grid_filled_count(&position.givens) == 0) {
        host_say(host, INK_NOTICE, _("Type the printed digits first."));
    } else if (!solve_any(&position.givens, NULL)) {
        host_say(host, INK_NOTICE, _("It cannot be played until it has a solution."));
    } else if (!confirmed && looks_unfinished(&editor->page, &position.board)) {
        host_say(host, INK_NOTICE, _("Type on, or press ⟦Enter⟧ again to play now."));
        editor->warned = true;
    } else {
        /* The game is saved before the page is given up, so a crash cannot lose both. */
        open_imported(host, &position, "", intent);
        page_free(&editor->page);
        session_keep_page(&host->session, &(KeptPage){0});
        if (cells_any(erased)) {
            SCOPED Buffer cells = {0};
            buffer_cells(&cells, erased, MOST_SUSPECT_CELLS);
            host_say(host, INK_GOOD, _("Erased %s. The puzzle can be finished from here."),
                     buffer_text(&cells));
        }
    }
}

/* Shows why the suspect fails: as a hint if singles are enough, and otherwise as a search. */
static void show_why(Editor *editor) {
    const Position *page = &editor->page.position;
    const Suspect *suspect = editor_suspect(editor);
    if (suspect == NULL) {
        host_say(editor->host, INK_TEXT, _("When the digits have no solution, ⟦e⟧ shows why."));
    } else if (hint_of_suspects(&editor->why, &page->board, suspect->cells)) {
        host_open(editor->host,
                  &(Route){SCREEN_HINT_PAGE, .hint_page = {.hint = &editor->why,
                                                           .heading = _("Why it fails"),
                                                           .position = *page}});
    } else {
        WatchRoute search = {WATCHING_DRAFT,
                             showing_of(&page->board, _("why it fails"), HINT_SEARCH_STRATEGY),
                             _("It takes a search to show this. With the suspect on the page, "
                               "every branch ends in a dead end.")};
        host_open(editor->host, &(Route){SCREEN_WATCH, .watch = search});
    }
}

static void choose_suspect(Editor *editor, int direction) {
    PageVerdict *verdict = &editor->verdict;
    if (editor_suspect(editor) != NULL) {
        verdict->chosen = wrapped(verdict->chosen + direction, verdict->suspects.count);
    }
}

/* The commands that change the page or move its cursor. */
static void edit(Editor *editor, Request request) {
    Page *page = &editor->page;
    const Session *session = &editor->host->session;
    switch (request.action) {
    case DO_DIGIT:
    case DO_ERASE:
        type_cell(editor, request.value);
        break;
    case DO_RUB_OUT:
        page_rub_out(page);
        break;
    case DO_DELETE:
        page_erase(page);
        break;
    case DO_SWITCH_PASS:
        page_switch_pass(page);
        break;
    case DO_NOTES:
        page_switch_notes(page);
        break;
    case DO_SWITCH_CELL:
        page_switch_cell(page);
        break;
    case DO_CLEAR:
        page_load(page, &(Position){0});
        page->own = page->noting = false;
        break;
    case DO_FROM_GAME:
        if (session->has_game) {
            page_load(page, &session->game.position);
        }
        break;
    case DO_UNDO:
    case DO_REDO:
        page_undo_or_redo(page, request.action == DO_REDO);
        break;
    default:
        page->cursor = cell_requested(page->cursor, request);
        page->at_end = false;
        break;
    }
    page_changed(editor);
}

/* While cells are in doubt, the commands that play or choose a suspect serve those cells instead.
 * Returns false for any other command. */
static bool check_doubts(Editor *editor, Action action) {
    Page *page = &editor->page;
    if (action == DO_ACCEPT) {
        page_confirm(page);
    } else if (action == DO_NEXT_SUSPECT || action == DO_PREVIOUS_SUSPECT) {
        page_visit_doubt(page, action == DO_NEXT_SUSPECT ? 1 : -1);
    } else if (action == DO_CHECK || action == DO_HINT) {
        host_say(editor->host, INK_NOTICE, _("Check the doubtful cells first."));
    } else {
        return false;
    }
    page_changed(editor);
    return true;
}

static void act(void *state, Request request) {
    Editor *editor = state;
    Host *host = editor->host;
    const Position *position = &editor->page.position;
    if (request_pages(request)) {
        scroll_by_request(&editor->scroll, request);
        return;
    }
    editor->scroll = (Scroll){0};
    bool confirmed = editor->warned;
    editor->warned = false;
    if (cells_any(editor->page.doubts) && check_doubts(editor, request.action)) {
        return;
    }
    switch (request.action) {
    case DO_ACCEPT:
        play_page(editor, PLAY_BEGIN, confirmed);
        break;
    case DO_CHECK:
    case DO_HINT:
        play_page(editor, request.action == DO_HINT ? PLAY_BEGIN_WITH_HINT : PLAY_BEGIN_WITH_CHECK,
                  true);
        break;
    case DO_EXPLAIN:
        show_why(editor);
        break;
    case DO_NEXT_SUSPECT:
    case DO_PREVIOUS_SUSPECT:
        choose_suspect(editor, request.action == DO_NEXT_SUSPECT ? 1 : -1);
        break;
    case DO_WATCH:
        host_open(host, &(Route){SCREEN_WATCH, .watch = {.origin = WATCHING_DRAFT,
                                                         .showing.start = position->board}});
        break;
    case DO_COPY:
    case DO_WRITE:
    case DO_PRINT:
        share_position(host, request, position, "");
        break;
    case DO_CANCEL:
    case DO_QUIT:
        host_go(host, request.action == DO_CANCEL ? GO_HOME : GO_OUT);
        break;
    default:
        edit(editor, request);
        break;
    }
}

static void tick(void *state) {
    job_collect(&((Editor *)state)->verdict.job, 0);
}

static Job *verdict_job(void *state) {
    return &((Editor *)state)->verdict.job;
}

static bool paste(void *state, const char *text, const Collection *puzzles) {
    Editor *editor = state;
    if (puzzles->count == 1) {
        page_paste(&editor->page, puzzles->puzzles[0].position);
    } else if (puzzles->count > 1 || !paste_cells(editor, text)) {
        return false;
    }
    page_changed(editor);
    return true;
}

static bool expects_typed_puzzle(const void *state) {
    return ((const Editor *)state)->page.cursor == 0;
}

static void finish(void *state, Buffer *farewell) {
    (void)farewell;
    Editor *editor = state;
    job_cancel(&editor->verdict.job);
    page_free(&editor->page);
}

const Screen EDITOR_SCREEN = {
    .state_size = sizeof(Editor),
    .scope = SCOPE_EDIT,
    .scrolls_message = true,
    .open = open_editor,
    .act = act,
    .draw = editor_draw,
    .tick = tick,
    .job = verdict_job,
    .paste = paste,
    .expects_typed_puzzle = expects_typed_puzzle,
    .finish = finish,
};
