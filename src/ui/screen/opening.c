/* The ways in which a puzzle becomes the game in hand, and the way from the command line to the
 * first screen. */
#include "screen.h"

#include <stdlib.h>
#include <string.h>

#include "core/language.h"
#include "core/rng.h"
#include "game/labels.h"
#include "game/moves.h"
#include "search/solve.h"

static void begin_play(Host *host) {
    host_open(host, &(Route){SCREEN_PLAY, .play.intent = PLAY_BEGIN});
}

/* Starts a new game. But a daily puzzle that is done opens as the finished game, whose screen has
 * the streak and the line to share. */
static void begin_puzzle(Host *host, const Position *position, const GameFacts *facts) {
    Session *session = &host->session;
    SavedGame earlier;
    if (session_find_finished(session, &position->givens, &earlier)) {
        bool same_day = facts->daily != NOT_DAILY && earlier.header.facts.daily == facts->daily;
        if (same_day && session_open(session, &earlier.id)) {
            host_say(host, INK_TEXT, _("You have done this one. ⟦R⟧ plays it again."));
            return;
        }
        host_say(host, INK_TEXT, _("You have finished this puzzle before, in %s."),
                 clock_label(earlier.header.facts.finish_ms).text);
    }
    session_start(session, position, facts);
}

void open_puzzle(Host *host, const Position *position, const GameFacts *facts, PlayIntent intent) {
    Session *session = &host->session;
    Game *game = &session->game;
    if (!solve_any(&position->givens, NULL)) {
        host_open(host,
                  &(Route){SCREEN_EDITOR, .editor = {.has_position = true, .position = *position}});
        return;
    }
    if (!session_resume_puzzle(session, &position->givens)) {
        begin_puzzle(host, position, facts);
    } else if (game_load(game, position)) {
        game->facts.imported = true; /* the loaded digits took no time, so it can set no record */
        session_save_move(session);
        host_say(host, INK_TEXT, _("You had started this puzzle. Undo brings back that position."));
    } else if (game->history.count > 0) {
        host_say(host, INK_TEXT, _("Resumed where you left off. ⟦R⟧ restarts."));
    }
    game->facts.daily = facts->daily != NOT_DAILY ? facts->daily : game->facts.daily;
    host_open(host, &(Route){SCREEN_PLAY, .play.intent = intent});
}

/* The command line does not say whether a puzzle is built in, so this compares the digits. A
 * lesson's puzzle counts as one that the player has brought. */
static bool is_built_in(const Position *position) {
    GridLine line = grid_to_line(&position->givens);
    for (int i = 0; i < CATALOG_COUNT; i++) {
        if (strcmp(CATALOG[i].line, line.text) == 0) {
            return grid_equal(&position->board, &position->givens) &&
                   !text_starts_with(CATALOG[i].name, "lesson-");
        }
    }
    return false;
}

void open_imported(Host *host, const Position *position, const char *title, PlayIntent intent) {
    GameFacts facts = {.imported = !is_built_in(position)};
    text_copy_printable(facts.title, sizeof facts.title, title);
    open_puzzle(host, position, &facts, intent);
}

void open_saved_game(Host *host, const GameId *id) {
    if (!game_id_is_page(id)) {
        if (session_open(&host->session, id)) {
            begin_play(host);
        }
    } else if (session_open_page(&host->session, id)) {
        host_show(host, SCREEN_EDITOR);
    } else {
        host_say(host, INK_NOTICE, _("That page is open in another window."));
    }
}

/* The menu gets a copy of the puzzles, since it outlives the caller's. */
static void open_list(Host *host, const Collection *collection) {
    size_t size = (size_t)collection->count * sizeof *collection->puzzles;
    Route route = {SCREEN_COLLECTION_MENU, .collection = *collection};
    route.collection.puzzles = malloc(size);
    if (route.collection.puzzles == NULL) {
        host_say(host, INK_BAD, _("There is not enough memory for those puzzles."));
        return;
    }
    memcpy(route.collection.puzzles, collection->puzzles, size);
    host_open(host, &route);
} /* NOLINT(clang-analyzer-unix.Malloc): the route has taken the copy to the menu */

void open_collection(Host *host, const Collection *collection) {
    if (collection->count == 1) {
        const CollectedPuzzle *puzzle = &collection->puzzles[0];
        open_imported(host, &puzzle->position, puzzle->title, PLAY_BEGIN);
    } else {
        open_list(host, collection);
    }
    if (collection->problem[0] != '\0') {
        host_say(host, INK_NOTICE, "%s", collection->problem);
    }
}

/* Opens the first puzzle, or a picture's best reading with its doubts. With neither, the editor
 * shows the page that was being typed. */
static void open_in_editor(Host *host, const Collection *collection) {
    bool unsure = cells_any(collection->doubts);
    Route route = {SCREEN_EDITOR, .editor = {.has_position = unsure || collection->count > 0,
                                             .position = collection->unsure,
                                             .doubts = collection->doubts}};
    if (collection->count > 0) {
        route.editor.position = collection->puzzles[0].position;
    }
    host_open(host, &route);
    if (collection->count > 1) {
        host_say(host, INK_NOTICE, _("This is the first of %d puzzles. --pick N chooses another."),
                 collection->count);
    } else if (!unsure && collection->problem[0] != '\0') {
        host_say(host, INK_NOTICE, "%s", collection->problem);
    }
}

void open_built_in(Host *host, const CatalogEntry *entry) {
    Grid givens = {{0}};
    grid_from_line(&givens, entry->line);
    Position position = position_from_givens(&givens);
    open_imported(host, &position, entry->title[0] != '\0' ? entry->title : entry->name,
                  PLAY_BEGIN);
}

void open_by_name(Host *host, const char *name) {
    if (name == NULL) {
        host_ask(host, DO_OPEN, _("Open file: "));
        return;
    }
    bool exists = session_file_exists(name);
    if (!exists && catalog_find(name) != NULL) {
        open_built_in(host, catalog_find(name));
        return;
    }
    Collection found = {0};
    if (exists || !collection_read_text(&found, "puzzle", name, strlen(name))) {
        collection_free(&found);
        session_read_puzzles(name, &found);
    }
    if (found.count > 0) {
        open_collection(host, &found);
    } else if (cells_any(found.doubts)) {
        open_in_editor(host, &found);
    } else {
        host_say(host, INK_BAD, "%s", found.problem);
    }
    collection_free(&found);
}

static void generate(Host *host, GenerateRequest request, Title title, Day daily) {
    host_open(host, &(Route){SCREEN_GENERATING, .generating = {request, title, daily}});
}

void open_new_puzzle(Host *host, Level level) {
    generate(host, (GenerateRequest){.level = level, .seed = rng_fresh_seed()}, (Title){""},
             NOT_DAILY);
}

void open_daily_puzzle(Host *host, Level level, Day day) {
    Date date = date_of(day);
    uint64_t seed = generate_daily_seed(date.year, date.month, date.day, level);
    generate(host, (GenerateRequest){.level = level, .seed = seed}, daily_title(day), day);
}

void open_practice_puzzle(Host *host, Technique technique, uint64_t seed) {
    generate(host, generate_practice_request(technique, seed), practice_title(technique),
             NOT_DAILY);
}

void open_drill(Host *host, Technique technique) {
    host_open(host, &(Route){technique != TECHNIQUE_COUNT ? SCREEN_DRILL : SCREEN_COURSE,
                             .drill = technique});
}

/* From the command line to the first screen */

static Level usual_level(Host *host) {
    SavedGames saved = session_list(&host->session);
    Level level = player_level(&saved);
    saved_games_free(&saved);
    return level;
}

/* Whether a typed page is what the player was working on when the program last ran. */
static bool was_typing(Session *session) {
    SavedGames pages = session_list_pages(session);
    bool typing = pages.count > 0 && pages.games[0].saved_at_ns >= session_last_played_ns(session);
    saved_games_free(&pages);
    return typing;
}

static void mention_todays_puzzle(Host *host, const SavedGames *saved) {
    Day today = day_today();
    const Session *session = &host->session;
    bool is_in_hand =
        session->has_game && session->game.facts.daily == today && !game_is_solved(&session->game);
    if (daily_result(saved, today).finished != 0 || is_in_hand) {
        return;
    }
    int streak = daily_streak(saved, today);
    SCOPED Buffer text = {0};
    if (streak > 0) {
        buffer_print(&text, P_("Streak: %d day.", "Streak: %d days.", streak), streak);
    }
    buffer_sentence(&text, _("Today's puzzle is waiting: ⟦D⟧"));
    host_say(host, INK_TEXT, "%s", buffer_text(&text));
}

/* The last game, or if that is finished, a new one at the player's usual level. */
static void open_last_game(Host *host) {
    Session *session = &host->session;
    bool typing = was_typing(session);
    bool resumed = session_resume_last(session);
    if (typing) {
        host_say(host, INK_NOTICE, _("The puzzle that you were typing is kept. ⟦E⟧ opens it."));
    } else if (resumed && game_may_be_a_slip(&session->game.facts)) {
        host_say(host, INK_TEXT,
                 _("Your last game was filled in for you. To undo that, open it from ⟦N⟧, "
                   "Unfinished games."));
    } else if (resumed) {
        mention_todays_puzzle(host, session_known_games(session));
    } else {
        host_say(host, INK_TEXT, _("New here? ⟦?⟧ shows how to play, and ⟦D⟧ has today's puzzle."));
    }
    if (resumed && !game_is_solved(&session->game)) {
        begin_play(host);
    } else {
        open_new_puzzle(host, usual_level(host));
    }
}

/* TECHNIQUE_COUNT if the launch names none. */
static Technique technique_of(const Launch *launch) {
    Technique technique = TECHNIQUE_COUNT;
    bool named = launch->technique != NULL && technique_from_name(launch->technique, &technique);
    return named ? technique : TECHNIQUE_COUNT;
}

static void launch_new_puzzle(Host *host, const Launch *launch) {
    Technique technique = technique_of(launch);
    if (technique != TECHNIQUE_COUNT) {
        open_practice_puzzle(host, technique, launch->seeded ? launch->seed : rng_fresh_seed());
    } else if (launch->seeded) {
        generate(host, (GenerateRequest){.level = launch->level, .seed = launch->seed},
                 seeded_title(launch->seed), NOT_DAILY);
    } else {
        open_new_puzzle(host, launch->level);
    }
}

static void launch_watch(Host *host, const Launch *launch) {
    if (launch->puzzles.count == 0) {
        host_show(host, SCREEN_LESSON_MENU);
        return;
    }
    host_open(host, &(Route){SCREEN_WATCH, .watch = {WATCHING_PUZZLE, launch->showing, NULL}});
    if (launch->races_itself) {
        host_say(host, INK_NOTICE,
                 _("A race needs two different strategies. Press ⟦v⟧ for a rival."));
    } else if (launch->puzzles.count > 1) {
        host_say(host, INK_NOTICE, _("This is the first of %d puzzles. --pick N chooses another."),
                 launch->puzzles.count);
    }
}

void open_launch(Host *host, const Launch *launch) {
    switch (launch->kind) {
    case LAUNCH_RESUME:
        open_last_game(host);
        break;
    case LAUNCH_PLAY:
        if (cells_any(launch->puzzles.doubts)) {
            open_in_editor(host, &launch->puzzles);
        } else {
            open_collection(host, &launch->puzzles);
        }
        break;
    case LAUNCH_GENERATE:
        launch_new_puzzle(host, launch);
        break;
    case LAUNCH_DAILY:
        open_daily_puzzle(host, launch->at_usual_level ? usual_level(host) : launch->level,
                          launch->day);
        break;
    case LAUNCH_TRAIN:
        open_drill(host, technique_of(launch));
        break;
    case LAUNCH_EDIT:
        open_in_editor(host, &launch->puzzles);
        break;
    case LAUNCH_WATCH:
        launch_watch(host, launch);
        break;
    }
}
