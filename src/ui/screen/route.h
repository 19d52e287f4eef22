/* How one screen asks for another. Screens never call each other: they hand the app a Route. */
#ifndef DFSUDOKU_UI_SCREEN_ROUTE_H
#define DFSUDOKU_UI_SCREEN_ROUTE_H

#include "core/clock.h"
#include "explain/explanation.h"
#include "format/collection.h"
#include "generate/generate.h"
#include "storage/store.h"
#include "trace/showing.h"
#include "train/topics.h"
#include "ui/commands.h"
#include "ui/titles.h"

/* Each has a row in SCREENS, in app/router.c. */
typedef enum {
    SCREEN_PLAY,
    SCREEN_EDITOR,
    SCREEN_WATCH,
    SCREEN_GENERATING,
    SCREEN_MAIN_MENU,
    SCREEN_DAILY_MENU,
    SCREEN_COURSE,
    SCREEN_DRILL,
    SCREEN_BUILT_IN_MENU,
    SCREEN_COLLECTION_MENU,
    SCREEN_UNFINISHED_MENU,
    SCREEN_LESSON_MENU,
    SCREEN_SETTINGS_MENU,
    SCREEN_STATISTICS,
    SCREEN_REVIEW,
    SCREEN_KEYS_PAGE,
    SCREEN_HINT_PAGE,
    SCREEN_COUNT
} ScreenId;

typedef enum {
    PLAY_CONTINUE, /* just as it was left */
    PLAY_BEGIN,    /* the session has another game in hand */
    PLAY_BEGIN_WITH_CHECK,
    PLAY_BEGIN_WITH_HINT,
    PLAY_TAKE_SOLUTION,
} PlayIntent;

typedef struct {
    PlayIntent intent;
    Grid solution; /* for PLAY_TAKE_SOLUTION */
} PlayRoute;

typedef struct {
    bool has_position; /* without one, the editor shows the page that was being typed */
    Position position;
    CellSet doubts; /* the cells that were not clear in a picture */
} EditorRoute;

typedef enum {
    WATCHING_PUZZLE,
    WATCHING_GAME, /* the solution can be taken into the game */
    WATCHING_DRAFT /* leaving goes back to the editor */
} WatchOrigin;

typedef struct {
    WatchOrigin origin;
    Showing showing;
    const char *note; /* what to look for under any strategy, or NULL */
} WatchRoute;

typedef struct {
    GenerateRequest request;
    Title title;
    Day daily; /* or NOT_DAILY */
} GeneratingRoute;

/* The hint belongs to the screen that opens the page, which stays open behind it. */
typedef struct {
    const Hint *hint;
    const char *heading; /* with NULL, the page explains the hint's technique by an example */
    Position position;   /* that the hint is for; read only if there is a heading */
    bool before_drill;   /* the page introduces a drill, so closing it starts the drill */
    bool offers_drill;
} HintPageRoute;

/* A screen, and what it is to show. Only the member for that screen is read. */
typedef struct {
    ScreenId screen;
    union {
        PlayRoute play;
        EditorRoute editor;
        WatchRoute watch;
        GeneratingRoute generating;
        Collection collection; /* the menu takes it over, and frees it */
        int first_lesson;      /* the row that is selected */
        GameId review;
        Topic drill;
        Scope keys;
        HintPageRoute hint_page;
    };
} Route;

#endif
