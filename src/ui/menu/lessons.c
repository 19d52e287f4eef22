/* The list of lessons. Its last row opens a teacher's own. */
#include "core/language.h"
#include "menu.h"

typedef struct {
    Menu menu;
    /* The route to the watch screen points to these two. */
    Lesson chosen;
    char title[TITLE_SIZE];
} LessonMenu;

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

static void watch_chosen(LessonMenu *self, const Grid *givens, const char *title) {
    const Lesson *lesson = &self->chosen;
    Route route = {SCREEN_WATCH, .watch = {.start = *givens,
                                           .strategy = lesson->strategy,
                                           .rival = lesson->rival,
                                           .title = self->title,
                                           .lesson = lesson}};
    text_copy_printable(self->title, sizeof self->title, title);
    host_open(self->menu.host, &route);
}

static void watch_built_in(LessonMenu *self, const CatalogEntry *entry) {
    Grid givens = {{0}};
    grid_from_line(&givens, entry->line);
    self->chosen = (Lesson){0};
    if (entry->lesson != NULL) {
        lesson_built_in(entry, &self->chosen);
    }
    watch_chosen(self, &givens, entry->title);
}

/* Reads the file into `chosen`, which is all zeros if the file is only a puzzle. If the lesson has
 * a fault, this says so and returns false. */
static bool read_lesson(LessonMenu *self, const char *name) {
    SCOPED Buffer text = {0};
    session_read_file(name, LESSON_FILE_SIZE, &text);
    LessonProblem problem;
    bool bad =
        lesson_read(buffer_text(&text), text.size, NULL, &self->chosen, &problem) == LESSON_BAD;
    if (bad) {
        host_say(self->menu.host, INK_BAD, "%s:%d: %s", name, problem.line, problem.cause);
    }
    return !bad;
}

static void watch_file(Menu *menu, const char *name) {
    LessonMenu *self = (LessonMenu *)menu;
    if (name == NULL) {
        host_ask(menu->host, DO_OPEN, _("Open lesson: "));
        return;
    }
    Collection found = {0};
    if (session_read_puzzles(name, &found)) {
        if (read_lesson(self, name)) {
            watch_chosen(self, &found.puzzles[0].position.givens, found.puzzles[0].title);
        }
    } else if (catalog_find(name) != NULL) {
        watch_built_in(self, catalog_find(name));
    } else {
        host_say(self->menu.host, INK_BAD, "%s", found.problem);
    }
    collection_free(&found);
}

static void choose(Menu *menu, int index) {
    if (index == LESSON_COUNT) {
        watch_file(menu, NULL);
    } else {
        watch_built_in((LessonMenu *)menu, catalog_lesson(index + 1));
    }
}

static void open_lessons(void *state, Host *host, const Route *route) {
    static const MenuKind kind = {.title = N_("Lessons in backtracking"),
                                  .describe = describe,
                                  .choose = choose,
                                  .open_file = watch_file};

    menu_open(state, host, &kind, LESSON_COUNT + 1);
    ((Menu *)state)->selected = route->first_lesson;
}

const Screen LESSON_MENU_SCREEN = {MENU_SCREEN(LessonMenu), .open = open_lessons};
