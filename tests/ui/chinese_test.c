/* Every screen in Chinese: nothing overflows, nothing is cut short, and no English is left. Also
 * what translation must keep: clicks, saved titles and teachers' words. */
#include "tour.h"
#include "watching.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/shell.h"
#include "core/language.h"
#include "train/learner.h"
#include "ui/app/state.h"
#include "ui/play/play.h"

#define SEVERAL "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5........."

enum { ENDLESS_LESSON = 6 }; /* its search takes too long to run to the end */

CHINESE_TEST(playing) {
    App *app = drive_classic();
    tour(app,
         "d\rdcur]eXV5u1cccX1cc\rruh1l4n1nxn12mn3m1mnC2CP>19Pxtvjl1v" ESC "dF\r4" ESC "df3" ESC);
    tour(app, "RuaauHHKK" ESC "KKHe" ESC "HHuAuSuppy?" ESC);
    allow_latin(
        "easy medium hard expert extreme line grid marks library sudokuwiki zz ne undo find "
        "next-empty next-box next-colour next-link new go-back");
    tour(app, ":zz\r:ne\r:undo 1\r:find\r:go-back\r");
    type(app, ":new zz\r");
    assert_fits(app);
    type(app, ":copy zz\r");
    assert_fits(app);
    allow_latin("paste");
    tour_with_paste(app, "一二三");
    drive_end(app);
}

CHINESE_TEST(files_are_written_and_opened) {
    assert_int_equal(chdir(home_path("").text), 0);
    App *app = drive_classic();
    allow_latin("state");
    tour(app, "W题\rW题\ro题\r4o题\r");
    tour_with_paste(app, CLASSIC "\n" CLASSIC "\n");
    assert_shows(app, _("Choose a puzzle"));
    drive_end(app);
}

/* A minute passes first, so that there is a wait to review. */
static void finish_by_hand(App *app) {
    pass_time(app, 60000);
    enter_solution(app, 0);
}

CHINESE_TEST(results_and_statistics) {
    App *app = drive(&(Launch){.kind = LAUNCH_GENERATE, .seeded = true, .seed = 7});
    tour(app, "Tll" ESC);
    for (int game = 0; game < 4; game++) {
        type(app, game > 0 ? "R" : "");
        pass_time(app, 100000 - 20000 * game);
        finish_by_hand(app);
        tour(app, "V\t\r" ESC "llG?" ESC ESC);
    }
    tour(app, "RH" ESC);
    finish_by_hand(app);
    tour(app, "RS");
    tour_with_paste(app, CLASSIC);
    finish_by_hand(app);
    tour(app, "AVN");
    tour_with_paste(app, CLASSIC);
    tour_with_paste(app, SEVERAL);
    finish_by_hand(app);
    tour(app, "Tll" ESC "D\r");
    finish_by_hand(app);
    tour(app, "Dh?" ESC);
    tour_with_key(app, PAGE_UP_KEY, 12);
    for (int width = NARROW_WIDTH; width < USUAL_WIDTH; width++) {
        app_resize(app, width, USUAL_HEIGHT);
        assert_fits_window(app);
    }
    drive_end(app);
}

/* Goes down every row of the menu in front. */
static void tour_rows(App *app, int rows) {
    tour_with_key(app, DOWN_KEY, rows);
}

CHINESE_TEST(menus) {
    App *app = drive(&(Launch){.kind = LAUNCH_DAILY, .day = day_today()});
    tour(app, "SN7\r" ESC "qu");
    tour(app, "N");
    tour_rows(app, 14);
    tour(app, "7\rDD" ESC "8\r");
    tour_rows(app, CATALOG_COUNT - LESSON_COUNT);
    tour(app, "G\rN11\r");
    tour_rows(app, TECHNIQUE_COUNT);
    tour(app, ESC "12\r");
    tour_rows(app, LESSON_COUNT + 1);
    tour(app, "G\r" ESC "qO");
    tour_rows(app, SETTING_COUNT);
    drive_end(app);
}

CHINESE_TEST(typing_in_a_puzzle) {
    App *app = drive(&(Launch){.kind = LAUNCH_EDIT});
    tour(app, "\re55\bC53\r\th1\t?" ESC "C");
    tour_with_paste(app, "123");
    tour_with_paste(app, CLASSIC);
    tour(app, "ll1e" ESC "]]u\t");
    go_to_cell(app, 2);
    tour(app, "4\tu1");
    go_to_cell(app, 3);
    tour(app, "2");
    go_to_cell(app, CELL_COUNT - 1);
    tour(app, "99\tC");
    tour_with_paste(app, "11111111");
    tour(app, "\r");
    tour_with_paste(app, CLASSIC);
    tour(app, "\rE");
    type(app, "5");
    drive_quit(app);
    app = drive(&(Launch){.kind = LAUNCH_EDIT});
    assert_shows(app, "上次录入的盘面");
    drive_end(app);
}

CHINESE_TEST(every_technique_has_its_hint_and_its_page) {
    for (Technique each = TECHNIQUE_HIDDEN_SINGLE; each != TECHNIQUE_SEARCH; each++) {
        Position example = technique_example(each);
        App *app = drive_position(&example);
        type(app, ":hint ");
        type(app, technique_name(each));
        type(app, "\r");
        assert_shows(app, technique_title(each));
        tour(app, "H]e");
        drive_end(app);
    }
}

static void tour_drill(Technique technique) {
    App *app = drive(&(Launch){.kind = LAUNCH_TRAIN, .technique = technique_name(technique)});
    assert_shows(app, _("start the drill"));
    tour(app, "\rn1HH]");
    drive_end(app);
}

/* Drills take long to make, and differ only in their title and their hint. So this tours the widest
 * title, and a few techniques that each ask in another way. */
CHINESE_TEST(drills) {
    Technique widest = TECHNIQUE_HIDDEN_SINGLE;
    for (Technique each = widest; each != TECHNIQUE_SEARCH; each++) {
        if (text_columns(technique_title(each)) > text_columns(technique_title(widest))) {
            widest = each;
        }
    }
    tour_drill(widest);
    tour_drill(TECHNIQUE_NAKED_SINGLE);
    tour_drill(TECHNIQUE_POINTING);
    tour_drill(TECHNIQUE_X_WING);
    tour_drill(TECHNIQUE_BUG);
    tour_drill(TECHNIQUE_XY_CHAIN);
}

static void answer_drill(App *app) {
    Drill drill = drill_shown(app, TECHNIQUE_HIDDEN_SINGLE);
    int cell = cells_first(marked_cells(drill.placeable));
    go_to_cell(app, cell);
    tour_with_key(app, '0' + digits_first(drill.placeable[cell]), 2);
}

CHINESE_TEST(passing_a_drill) {
    App *app = drive(&(Launch){.kind = LAUNCH_TRAIN});
    type(app, "\r");
    for (int i = 0; i < topic_run_to_pass(TECHNIQUE_HIDDEN_SINGLE); i++) {
        type(app, "\r");
        answer_drill(app);
    }
    tour(app, "?" ESC ESC "\r\rN");
    drive_end(app);
}

CHINESE_TEST(a_hard_puzzle_is_solved_by_hints) {
    App *app = drive_puzzle(LAUNCH_PLAY, catalog_find("expert-1")->line);
    type(app, "Ka");
    while (digits_shown(app) < CELL_COUNT) {
        tour(app, "HHH");
    }
    drive_end(app);
}

CHINESE_TEST(questions_and_the_list_of_steps) {
    App *app = drive_puzzle(
        LAUNCH_PLAY,
        "2974.1.36..126..7.8653791426.2.....81..6.2..7....4.621.....6.1.9.8..4.63716593284");
    tour(app, "eHH\t\r2" ESC "H\tsjl\r" ESC "an5nccHHH8eHH");
    drive_end(app);
}

CHINESE_TEST(a_game_that_cannot_be_saved) {
    Path blocked = home_path("blocked");
    write_text(&blocked, "");
    setenv("XDG_STATE_HOME", blocked.text, 1);
    setenv("XDG_CONFIG_HOME", blocked.text, 1);
    App *app = drive_classic();
    type(app, "4");
    app_suspend(app);               /* waits for the save */
    allow_latin(strerror(ENOTDIR)); /* the C library's Chinese may not be installed */
    assert_shows(app, "未保存");
    tour(app, "ln");
    SCOPED Buffer farewell = {0};
    app_destroy(app, &farewell);
    assert_contains(buffer_text(&farewell), "对局无法保存到");
}

CHINESE_TEST(lessons_in_every_view) {
    for (int lesson = 1; lesson <= LESSON_COUNT; lesson++) {
        App *app = open_lesson(lesson);
        tour(app, "e" ESC);
        tour_with_key(app, RIGHT_KEY, 30);
        tour(app, "d\t\t\t\t\t\t");
        tour(app, lesson != ENDLESS_LESSON ? "G\t\t\t\t\t\tnGnG" : "");
        drive_end(app);
    }
}

CHINESE_TEST(watching_with_every_strategy) {
    App *app = drive_puzzle(LAUNCH_PLAY, CATALOG[CATALOG_COUNT - LESSON_COUNT - 4].line);
    allow_latin("watch trace race until");
    tour(app, "w?" ESC "\rig一\r:until 一\r:race 一\rt" ESC);
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        tour(app, "dldldldlxllxoc\rg900\rtkkff" ESC "FF\t\t\t\t\t+ - Gs");
    }
    tour(app, "vllz\tGe" ESC "vGvGv");
    drive_end(app);

    app = open_lesson(ENDLESS_LESSON);
    app_key(app, 'G');
    assert_int_equal(app_wait(app), 0); /* the jump is under way */
    assert_fits(app);
    drive_end(app);
}

CHINESE_TEST(quizzes) {
    static const int lessons[] = {2, 4, 5, 10};
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        App *app = open_lesson(lessons[i]);
        type(app, lessons[i] == 10 ? "vsss" : "");
        tour(app, "z111r2513r4\r9r 7 8 3 r r 1 1zdz1zdzrzG");
        drive_end(app);
    }
}

CHINESE_TEST(traces) {
    static const char *const traces[] = {
        "你好\nplace r1c3 1\nreject r1c4 1\nforce r1c4 2\nplace r1c7 6\nretreat r1c7 6\nsolved\n",
        "place r1c3 1\nreject r1c4 6\nretreat r1c3 1\nexhausted\n"};
    allow_latin("place reject force retreat solved exhausted watch trace");
    for (int i = 0; i < COUNT_OF(traces); i++) {
        FILE *file = file_of(traces[i]);
        App *app = replay(file);
        tour(app, "sg2\rhhlllllllie" ESC "\t\t\t\t\t");
        drive_end(app);
        fclose(file);
    }
}

/* A hint or a new puzzle is found too soon for keys to hold these screens still. So this one test
 * sets the app's state itself. */
CHINESE_TEST(waiting_and_a_window_too_small) {
    App *app = drive_classic();
    Play *play = router_state(&app->router);
    play->hinting.stage = HINTING_THINKING;
    assert_fits(app);
    app_resize(app, 30, 10);
    assert_fits_window(app);
    app_resize(app, USUAL_WIDTH, USUAL_HEIGHT);
    app->router.stack[app->router.depth++] = SCREEN_GENERATING;
    assert_fits(app);
    drive_end(app);
}

CHINESE_TEST(clicks_hit_both_halves_of_a_wide_character) {
    App *app = drive_classic();
    const Canvas *canvas = app_draw(app);
    int wide = 0;
    for (int x = 0; x < canvas->width; x++) {
        Glyph glyph = canvas_at(canvas, x, canvas->height - 2);
        if (character_columns(glyph.character) == 2) {
            wide++;
            assert_int_equal(canvas_at(canvas, x + 1, canvas->height - 2).style.click.key,
                             glyph.style.click.key);
        }
    }
    assert_true(wide > 10);
    click_on(app, "演示");
    click_on(app, "回溯次数");
    assert_shows(app, "[回溯次数]");
    click_on(app, "返回");
    type(app, "T");
    click_on(app, "势");
    assert_shows(app, "[趋势]");
    drive_end(app);
}

CHINESE_TEST(an_open_hint_follows_a_change_of_language) {
    use_english();
    App *app = drive_classic();
    type(app, "HO");
    use_chinese(); /* as the terminal does when the setting changes */
    type(app, ESC);
    assert_shows(app, "排除法");
    assert_fits(app);
    drive_end(app);
}

CHINESE_TEST(titles_are_saved_in_english_and_a_users_own_are_kept) {
    App *app = drive(&(Launch){.kind = LAUNCH_GENERATE, .seeded = true, .seed = 7});
    assert_shows(app, "种子 7");
    drive_end(app);
    assert_contains(shell("grep -rh title '%s'", home_path("state").text).out, "Seed 7");
    Title practice = practice_title(TECHNIQUE_HIDDEN_SINGLE);
    assert_string_equal(practice.text, "Practice: Hidden single");
    assert_string_equal(title_shown(practice.text).text, "专项：排除法");
    assert_string_equal(title_shown("Seed catalogue").text, "Seed catalogue");
    assert_string_equal(title_shown("Settings").text, "Settings");
}

CHINESE_TEST(a_teachers_lesson_stays_as_written) {
    Path path = home_path("own.txt");
    write_text(&path, "# dfsudoku lesson, format 1\n# title: No solution\n#\n"
                      "# 先看第一\n# 行，再看\n# r1c3 and\n# r1c4.\n" CLASSIC "\n");
    App *app = drive(&(Launch){.kind = LAUNCH_WATCH});
    type(app, "o");
    type(app, path.text);
    type(app, "\r");
    assert_shows(app, "No solution");
    assert_shows(app, "先看第一行，再看 r1c3 and r1c4.");
    drive_end(app);
}

/* `fault` is a part of what must be found, or empty if nothing must. The canvas is then cleared. */
static void assert_misfit(Canvas *canvas, const char *fault) {
    SCOPED Buffer misfit = {0};
    find_misfit(&misfit, canvas, 0, "");
    assert_contains(buffer_text(&misfit), fault);
    assert_int_equal(misfit.size == 0, fault[0] == '\0');
    canvas_reset(canvas, 10, 2);
}

CHINESE_TEST(each_kind_of_misfit_is_found) {
    Canvas canvas = {0};
    Style style = inked(INK_TEXT);
    canvas_reset(&canvas, 10, 2);
    canvas_text(&canvas, 0, 0, style, "按 Esc 键");
    assert_misfit(&canvas, "");
    canvas_text(&canvas, 0, 1, style, "按 Undo");
    assert_misfit(&canvas, "\"Undo\" is English");
    canvas_text(&canvas, 1, 0, style, "一二三四五");
    assert_misfit(&canvas, "outside");
    canvas_text(&canvas, 0, 0, style, "一二三");
    canvas_right(&canvas, 10, 0, style, "04:12");
    assert_misfit(&canvas, "drawn over");
    canvas_wrap(&canvas, (Rect){0, 0, 10, 2}, style, "一二三四五六七八九十百");
    assert_misfit(&canvas, "cut short");
    canvas_free(&canvas);
}
