/* Which screen is in front, and which ones lead back from it. */
#ifndef DFSUDOKU_UI_APP_ROUTER_H
#define DFSUDOKU_UI_APP_ROUTER_H

#include "ui/screen/screen.h"

typedef struct {
    void *states[SCREEN_COUNT];
    ScreenId stack[SCREEN_COUNT]; /* the last is in front; no screen is there twice */
    int depth;
    bool quit;
} Router;

/* False if memory ran out. Finish it either way. */
bool router_init(Router *router);
void router_finish(Router *router, Buffer *farewell);

/* Goes where the host has been asked to, if anywhere. Returns whether it did. */
bool router_follow(Router *router, Host *host);

ScreenId router_front(const Router *router);
const Screen *router_screen(const Router *router);
void *router_state(const Router *router);

/* The job that the screen in front is waiting for, or NULL. */
Job *router_active_job(const Router *router);

#endif
