/* The line shell: the same commands as the screen, a line at a time. */
#pragma once

#include "session/session.h"

/* With libedit if standard input and output are a terminal, else plain lines with no prompt. */
bool shell_is_interactive(void);
/* Returns the exit status. */
int shell_run(Session *session);
