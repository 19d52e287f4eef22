/* The stack of open screens: which one is in front, and which ones lead back from it. */
#include "state.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

extern const Screen PLAY_SCREEN, EDITOR_SCREEN, WATCH_SCREEN, GENERATING_SCREEN, MAIN_MENU_SCREEN,
    DAILY_MENU_SCREEN, COURSE_SCREEN, DRILL_SCREEN, BUILT_IN_MENU_SCREEN, COLLECTION_MENU_SCREEN,
    UNFINISHED_MENU_SCREEN, LESSON_MENU_SCREEN, SETTINGS_MENU_SCREEN, STATISTICS_SCREEN,
    REVIEW_SCREEN, KEYS_PAGE_SCREEN, HINT_PAGE_SCREEN;

static const Screen *const SCREENS[SCREEN_COUNT] = {
    [SCREEN_PLAY] = &PLAY_SCREEN,
    [SCREEN_EDITOR] = &EDITOR_SCREEN,
    [SCREEN_WATCH] = &WATCH_SCREEN,
    [SCREEN_GENERATING] = &GENERATING_SCREEN,
    [SCREEN_MAIN_MENU] = &MAIN_MENU_SCREEN,
    [SCREEN_DAILY_MENU] = &DAILY_MENU_SCREEN,
    [SCREEN_COURSE] = &COURSE_SCREEN,
    [SCREEN_DRILL] = &DRILL_SCREEN,
    [SCREEN_BUILT_IN_MENU] = &BUILT_IN_MENU_SCREEN,
    [SCREEN_COLLECTION_MENU] = &COLLECTION_MENU_SCREEN,
    [SCREEN_UNFINISHED_MENU] = &UNFINISHED_MENU_SCREEN,
    [SCREEN_LESSON_MENU] = &LESSON_MENU_SCREEN,
    [SCREEN_SETTINGS_MENU] = &SETTINGS_MENU_SCREEN,
    [SCREEN_STATISTICS] = &STATISTICS_SCREEN,
    [SCREEN_REVIEW] = &REVIEW_SCREEN,
    [SCREEN_KEYS_PAGE] = &KEYS_PAGE_SCREEN,
    [SCREEN_HINT_PAGE] = &HINT_PAGE_SCREEN,
};

bool router_init(Router *router) {
    *router = (Router){0};
    for (int id = 0; id < SCREEN_COUNT; id++) {
        router->states[id] = calloc(1, SCREENS[id]->state_size);
        if (router->states[id] == NULL) {
            return false;
        }
    }
    return true;
}

ScreenId router_front(const Router *router) {
    assert(router->depth > 0);
    return router->stack[router->depth - 1];
}

const Screen *router_screen(const Router *router) {
    return SCREENS[router_front(router)];
}

void *router_state(const Router *router) {
    return router->states[router_front(router)];
}

Job *router_active_job(const Router *router) {
    const Screen *screen = router_screen(router);
    Job *job = screen->job != NULL ? screen->job(router_state(router)) : NULL;
    return job != NULL && job->active ? job : NULL;
}

static void close_at(Router *router, int place) {
    ScreenId id = router->stack[place];
    router->depth--;
    memmove(&router->stack[place], &router->stack[place + 1],
            (size_t)(router->depth - place) * sizeof id);
    if (SCREENS[id]->close != NULL) {
        SCREENS[id]->close(router->states[id]);
    }
}

static void close_all(Router *router) {
    while (router->depth > 0) {
        close_at(router, router->depth - 1);
    }
}

void router_finish(Router *router, Buffer *farewell) {
    close_all(router);
    for (int id = 0; id < SCREEN_COUNT; id++) {
        if (router->states[id] != NULL && SCREENS[id]->finish != NULL) {
            SCREENS[id]->finish(router->states[id], farewell);
        }
        free(router->states[id]);
    }
}

static void open_in_front(Router *router, Host *host, const Route *route) {
    for (int place = router->depth - 1; place >= 0; place--) {
        /* A screen has one state, so it is open only once. The game closes all the others. */
        if (router->stack[place] == route->screen || route->screen == SCREEN_PLAY) {
            close_at(router, place);
        }
    }
    router->stack[router->depth++] = route->screen;
    router_screen(router)->open(router_state(router), host, route);
}

static void go(Router *router, Host *host, Destination destination) {
    if (destination == GO_TO_ROUTE) {
        /* The route is copied, since the screen may ask for another one as it opens. */
        Route route = host->pending.route;
        open_in_front(router, host, &route);
    } else if (destination == GO_BACK && router->depth > 1) {
        close_at(router, router->depth - 1);
        if (router_screen(router)->resume != NULL) {
            router_screen(router)->resume(router_state(router));
        }
    } else if (destination == GO_QUIT || (destination == GO_OUT && !host->session.has_game)) {
        router->quit = true;
    } else {
        close_all(router);
        open_in_front(router, host,
                      &(Route){.screen = host->session.has_game ? SCREEN_PLAY : SCREEN_MAIN_MENU});
    }
}

bool router_follow(Router *router, Host *host) {
    bool moved = false;
    while (host->pending.destination != GO_NOWHERE) {
        Destination destination = host->pending.destination;
        host->pending.destination = GO_NOWHERE;
        go(router, host, destination);
        moved = true;
    }
    return moved;
}
