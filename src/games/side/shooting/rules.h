/* The player arranges people, and tries to get them all wet. A MOVE_ARGUE peels off the closest
 * couple, as in the proof that volley.h describes. */
#pragma once

#include "games/side/shooting/volley.h"

typedef struct {
  Points people; /* first, for the hooks of points/board.h */
  /* The steps of the proof that had been taken at the start, and after each move. Any change to the
   * people begins it afresh. */
  GArray *steps;
  int first_count; /* of people, for whom the task was set */
  Volley *volley;  /* NULL from a change to the people until the next refresh */
} Shooting;

static inline int shooting_steps_taken(const Shooting *shooting) {
  return g_array_index(shooting->steps, int, shooting->steps->len - 1);
}

static inline bool shooting_has_tie(const Shooting *shooting) {
  return shooting->volley->first_tied >= 0;
}

static inline bool shooting_is_even(const Shooting *shooting) {
  return point_count(&shooting->people) % 2 == 0;
}

/* Whether every step of the proof has been taken. */
static inline bool shooting_is_proved(const Shooting *shooting) {
  return !shooting_has_tie(shooting) &&
         shooting_steps_taken(shooting) == shooting->volley->proof_steps;
}

/* An even number wins by all getting wet, and an odd number by the proof that they cannot. */
bool shooting_is_won(const Shooting *shooting);
/* If there is one: "a tie: ...", naming the three people. To be freed. */
char *shooting_describe_tie(const Shooting *shooting);

/* Hooks of GameKind. */
void *shooting_start(const char *arguments, GError **error);
char *shooting_deal(const void *state, Deal deal);
void shooting_free(void *state);
bool shooting_parse(const void *state, const char **text, const Move *previous, Move *move,
                    GError **error);
void shooting_format(const Move *move, GString *out);
bool shooting_play(void *state, const Move *move, GError **error);
void shooting_unplay(void *state, const Move *move);
void shooting_refresh(void *state);
bool shooting_answer(const void *state, GString *out, GError **error);
