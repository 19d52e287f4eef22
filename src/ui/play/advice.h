/* The help that a player can ask for: hints, questions, check, solve and watch. */
#ifndef DFSUDOKU_UI_PLAY_ADVICE_H
#define DFSUDOKU_UI_PLAY_ADVICE_H

#include "play.h"
#include "ui/draw/board.h"

/* advice.c */

/* Returns false if the request does not ask for help. While a hint is open, this also takes some
 * keys that otherwise move or write. */
bool advice_act(Play *play, Request request);

/* The first call says whether something is wrong, and the second says where. */
void play_check(Play *play);

/* Undoes moves, back to the last position that could be finished. */
void play_go_back(Play *play);

/* hint_commands.c */

/* The part of advice_act that is about hints. */
bool hint_act(Play *play, Request request);

/* Each call goes on to the hint's next stage. */
void play_hint(Play *play);

/* Shows the hint once its search has ended, and records that the player had help. */
void play_collect_hint(Play *play, bool just_started);

/* hint_panel.c: what is drawn while a hint, the list of steps or a question is open */

/* Returns false if no hint is on show, and the board is the player's. */
bool hint_show_on_board(const Play *play, Board *board);

void hint_panel_draw(Play *play, const BoardLayout *layout, Canvas *canvas);
void hint_panel_draw_legend(const Play *play, Canvas *canvas, Rect area);

#endif
