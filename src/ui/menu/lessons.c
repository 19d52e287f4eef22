/* The list of lessons. Its last row opens a teacher's own. */
#include "core/language.h"
#include "menu.h"

static void describe(const Menu *menu, int index, MenuRow *row) {
    (void)menu;
    if (index == LESSON_COUNT) {
        buffer_add(&row->label, _("A lesson of your own"));
        buffer_add(
            &row->about,
            _("Open a lesson file, or any puzzle file. The manual's page on teaching shows how "
              "to write a lesson."));
        return;
    }
    Lesson lesson;
    lesson_built_in(catalog_lesson(index + 1), &lesson);
    buffer_add(&row->label, lesson_title(&lesson));
    buffer_add(&row->detail,
               lesson.rival != lesson.strategy ? _("race") : strategy_name(lesson.strategy));
    buffer_add(&row->about, lesson_text(&lesson));
}

static void watch(Host *host, Showing showing) {
    host_open(host, &(Route){SCREEN_WATCH, .watch = {WATCHING_PUZZLE, showing, NULL}});
}

static void watch_built_in(Host *host, const CatalogEntry *entry) {
    Grid givens = {{0}};
    grid_from_line(&givens, entry->line);
    if (entry->lesson == NULL) {
        watch(host, showing_of(&givens, entry->title, STRATEGY_PLAIN));
        return;
    }
    Lesson lesson;
    lesson_built_in(entry, &lesson);
    watch(host, showing_of_lesson(&givens, &lesson));
}

/* `puzzle` is the first in the file. The file may be a lesson, or only a puzzle. */
static void watch_file(Host *host, const char *name, const CollectedPuzzle *puzzle) {
    SCOPED Buffer text = {0};
    session_read_file(name, LESSON_FILE_SIZE, &text);
    Lesson lesson;
    LessonProblem problem;
    LessonStatus status = lesson_read(buffer_text(&text), text.size, NULL, &lesson, &problem);
    if (status == LESSON_READ) {
        watch(host, showing_of_lesson(&puzzle->position.givens, &lesson));
    } else if (status == LESSON_ABSENT) {
        watch(host, showing_of(&puzzle->position.givens, puzzle->title, STRATEGY_PLAIN));
    } else {
        host_say(host, INK_BAD, "%s:%d: %s", name, problem.line, problem.cause);
    }
}

static void watch_by_name(Host *host, const char *name) {
    if (name == NULL) {
        host_ask(host, DO_OPEN, _("Open lesson: "));
        return;
    }
    Collection found = {0};
    if (session_read_puzzles(name, &found)) {
        watch_file(host, name, &found.puzzles[0]);
    } else if (catalog_find(name) != NULL) {
        watch_built_in(host, catalog_find(name));
    } else {
        host_say(host, INK_BAD, "%s", found.problem);
    }
    collection_free(&found);
}

static void choose(Menu *menu, int index) {
    if (index == LESSON_COUNT) {
        watch_by_name(menu->host, NULL);
    } else {
        watch_built_in(menu->host, catalog_lesson(index + 1));
    }
}

static void open_lessons(void *state, Host *host, const Route *route) {
    static const MenuKind kind = {.title = N_("Lessons in backtracking"),
                                  .describe = describe,
                                  .choose = choose,
                                  .open_file = watch_by_name};
    menu_open(state, host, &kind, LESSON_COUNT + 1);
    ((Menu *)state)->selected = route->first_lesson;
}

const Screen LESSON_MENU_SCREEN = {MENU_SCREEN(Menu), .open = open_lessons};
