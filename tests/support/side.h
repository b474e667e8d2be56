/* Playing side games in tests. */
#pragma once

#include "support/play.h"

/* A shell whose deals are the same each time. */
Session *seeded_shell(void);
/* As `obey`. */
G_GNUC_PRINTF(2, 3) const char *obey_formatted(Session *session, const char *format, ...);
/* What `lastpeg solve` prints; to be freed. */
char *answer_in(const Session *session);
bool is_won(const Session *session);
/* Returns whether they lead to a win. */
bool follow_hints(Session *session);

/* Plays on from the position by hints, by `solve` and by autoplay, and lets `check` look at the end
 * of each, with the number of moves that led there. It ends where it began. */
typedef void (*CheckOfEnd)(Session *session, int64_t moves, const void *data);
void take_advice_every_way(Session *session, CheckOfEnd check, const void *data);

/* From `least` to `most`, both included. */
int pick(GRand *random, int least, int most);
/* Points as a START has them; to be freed. */
char *scattered(int count, int side, GRand *random);
