/* Nim, and Bouton's rule for it: the mover loses just when the XOR of the heaps is 0.
 *
 * Heap h is row h of the lattice, and a move takes a coin with all those to its right. */
#pragma once

#include "game/kind.h"
#include "games/side/numbers.h"

typedef struct {
  GArray *heaps; /* the coins in each; they are numbered from 1 */
  int mover;
  int64_t first_coins;   /* in all, up to NUMBER_LIMIT */
  int64_t first_largest; /* heap, or 1 if all were empty */
} Nim;

static inline Move move_taking(int64_t coins, int64_t heap) {
  return (Move){.from.y = heap, .amount = coins};
}

static inline int64_t nim_heap_count(const Nim *nim) {
  return nim->heaps->len;
}

static inline int64_t nim_coins_in(const Nim *nim, int64_t heap) {
  return number_at(nim->heaps, (guint)heap - 1);
}

/* The first, if several are as large. */
int64_t nim_largest_heap(const Nim *nim);
bool nim_is_over(const Nim *nim);
int64_t nim_xor(const Nim *nim);
/* How many coins to take from this heap to bring the XOR from `sum` to 0; 0 if no number does. */
int64_t nim_winning_take(const Nim *nim, int64_t heap, int64_t sum);

/* Hooks of GameKind. */
void *nim_start(const char *arguments, GError **error);
char *nim_deal(const void *state, Deal deal);
void nim_free(void *state);
bool nim_parse(const void *state, const char **text, const Move *previous, Move *move,
               GError **error);
void nim_format(const Move *move, GString *out);
bool nim_play(void *state, const Move *move, GError **error);
void nim_unplay(void *state, const Move *move);
int nim_turn(const void *state);
bool nim_advise(const void *state, Move *move, GString *why);
bool nim_answer(const void *state, GString *out, GError **error);
