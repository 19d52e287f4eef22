/* The screens' one way to the disk. It holds the game that is being played and the page that is
 * being typed in, and keeps both saved.
 *
 * Several copies of the program may run at once. The first to open a game holds its lock. A second
 * copy only borrows the game, and never writes it. At its first move, the second copy starts a new
 * game with the same history. */
#ifndef DFSUDOKU_STORAGE_SESSION_H
#define DFSUDOKU_STORAGE_SESSION_H

#include "core/job.h"
#include "format/collection.h"
#include "storage/course.h"
#include "storage/settings.h"
#include "storage/statistics.h"

enum { CLOCK_SAVE_INTERVAL_MS = 5000 };

/* What is kept of the editor's page. */
typedef struct {
    Position position;
    int cursor;
    Typing typing;
} KeptPage;

/* The saved games, listed on another thread when a game is opened. The move that solves the puzzle
 * shows records and streaks, and then need not wait for the disk. */
typedef struct {
    Job job;
    SavedGames unwritten; /* those that were newer than their files when the job started */
    SavedGames list;
} ReadAhead;

typedef struct Saver Saver;

/* It must stay at one address once it has a game. */
typedef struct {
    Store store;
    Problem problem; /* what the user has yet to be told about a file; whoever shows it clears it */
    bool has_game;
    Game game;
    GameId id;

    /* The rest is private. */
    Saver *saver;
    ReadAhead read_ahead;

    int lock;                  /* the game's, as store_lock returned it */
    bool borrowed;             /* the game was opened without its lock, and must not be written */
    bool finished_when_opened; /* so the statistics already count it */
    int64_t saved_elapsed_ms;  /* the clock at the last save */

    bool has_page;
    KeptPage page;
    GameId page_id;
    int page_lock;
} Session;

/* This also brings back the saves that an older version of the program set aside. */
bool session_init(Session *session, const Path *root);

typedef void UnsavedVisitor(const GameId *id, const Game *game, void *context);

/* Saves all and waits for the disk. It calls `visit`, unless that is NULL, with each game or page
 * that could not be saved, and returns the errno value of the failure or 0. */
int session_close(Session *session, UnsavedVisitor *visit, void *context);

/* The game in hand */

/* Each of these saves the present game and puts another in its place. On false, nothing changed.
 * Of `facts`, a new game takes the title, the rating and where the puzzle came from. */
void session_start(Session *session, const Position *position, const GameFacts *facts);
bool session_open(Session *session, const GameId *id);
bool session_resume_last(Session *session);
bool session_resume_puzzle(Session *session, const Grid *givens);

/* When the last game was last written, in nanoseconds since 1970; 0 if there is none. */
int64_t session_last_played_ns(const Session *session);

/* Whether that game or page is the one in hand. */
bool session_holds(const Session *session, const GameId *id);

/* Whether the game in hand is borrowed from another copy of the program. */
bool session_is_open_elsewhere(const Session *session);

/* Call this after a move. */
void session_save_move(Session *session);

/* Call this after a change that is no move, such as to the cursor. It does not make this the last
 * game, nor turn a borrowed game into a new one. */
void session_save_facts(Session *session);

/* Adds playing time, and saves it every CLOCK_SAVE_INTERVAL_MS. */
void session_add_time(Session *session, int64_t milliseconds);

/* Why games are not being saved, as an errno value; 0 if they are. */
int session_save_error(const Session *session);

/* Saves are written on another thread. session_flush waits until they have all been tried. */
bool session_is_saving(const Session *session);
void session_flush(Session *session);

/* The page in hand */

/* Call this after every change. An empty page removes the file. */
void session_keep_page(Session *session, const KeptPage *page);

/* Gives the page in hand, or else takes the latest that no other copy of the program has open. */
bool session_resume_page(Session *session, KeptPage *page);

/* Leaves the page in hand as it is saved, so that the next one gets a file of its own. */
void session_new_page(Session *session);

/* False if it cannot be read, or another copy of the program has it open. */
bool session_open_page(Session *session, const GameId *id);

/* All the games and pages */

/* These list each save as it stands now, even if it is not yet written. Bad ones are set aside. */
SavedGames session_list(Session *session);
SavedGames session_list_pages(Session *session);

/* Gives a copy of a game without opening it. The caller frees the copy. */
bool session_read_game(Session *session, const GameId *id, Game *game);

/* The latest game of this puzzle that the player finished without pressing solve. */
bool session_find_finished(Session *session, const Grid *givens, SavedGame *game);

/* False if it is open, here or in another copy of the program, or cannot be removed. */
bool session_delete(Session *session, const GameId *id);

/* The list that was read ahead, which the session owns. It has the game in hand as it stands, and
 * the others as they were when that game was opened. */
const SavedGames *session_known_games(Session *session);

/* Other files. Each of the first four adds what goes wrong to the session's `problem`. */

Settings session_settings(Session *session);
void session_save_setting(Session *session, Setting setting, int value);
Course session_course(Session *session);
void session_record_drill(Session *session, const char *name, ScoreChange change);

/* These take a name as the user typed it: in UTF-8, and perhaps starting with "~/". An int is 0 or
 * an errno value. */

bool session_file_exists(const char *name);
int session_read_file(const char *name, size_t limit, Buffer *text);
bool session_read_puzzles(const char *name, Collection *puzzles); /* as collection_read_file */

/* It never replaces a file: if the name is taken, it gives EEXIST. */
int session_write_file(const char *name, const Buffer *contents);

/* Calls `visit` with each name in the folder that has this start, in alphabetical order. */
typedef void NameVisitor(const char *name, bool is_folder, void *context);
void session_list_folder(const char *folder, const char *start, NameVisitor *visit, void *context);

#endif
