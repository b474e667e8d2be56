/* What the class does in a lesson: tasks, predictions and the table of results. */
#pragma once

#include "session/core.h"

/* These three do nothing outside a lesson. */

/* Whether the player has begun the step's task and not yet done it. */
bool lesson_task_is_under_way(const Session *session);
/* Says the step's next `@hint`, going round them. False if the game must give the hint instead. */
bool lesson_give_hint(Session *session);
/* Praises the step's task if it has just been done, and enters a finished game in the results. */
void lesson_notice(Session *session);

/* With no text, each of these opens the prompt for it. */
bool lesson_predict(Session *session, const char *text, GError **error);
bool lesson_enter_result(Session *session, const char *text, GError **error);
