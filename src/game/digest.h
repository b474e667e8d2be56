/* How a game stands, in a few bytes. Lists show it without opening the game. */
#pragma once

#include "game/kind.h"

typedef enum { OUTCOME_OPEN, OUTCOME_STUCK, OUTCOME_WON, OUTCOMES } Outcome;

/* What sets a game apart from those that the player chose to play. */
typedef enum { TAG_NONE, TAG_LESSON, TAG_DRAFT, TAGS } Tag;

/* By Tag. They are both shown and saved. */
extern const char *const TAG_NAMES[TAGS];

/* All zeros if nothing is known. */
struct Digest {
  Outcome outcome;
  int64_t pegs;    /* that are left, in a game whose aim is to leave few; else 0 */
  char *result;    /* in words: "stuck with 3 pegs" */
  char *thumbnail; /* see draw/page/thumbnail.h; or NULL */
  Tag tag;         /* the hook leaves this to digest_of */
  /* These are not saved. */
  int64_t side;  /* of the square block that the game began as; else 0 */
  int64_t moves; /* of a win, as par counts them; 0 if they are not counted */
};

/* Of a game that has been refreshed. It is quick however large the game is. */
Digest digest_of(const Game *game);
/* For a game with no hook of its own, the `state` fact is the result. */
Digest digest_from_facts(const Game *game);
Digest digest_copy(const Digest *digest);
void digest_clear(Digest *digest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Digest, digest_clear)
