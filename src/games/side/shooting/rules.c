#include "games/side/shooting/rules.h"

static void push_steps(Shooting *shooting, int steps) {
  g_array_append_val(shooting->steps, steps);
}

static void forget_volley(Shooting *shooting) {
  g_clear_pointer(&shooting->volley, volley_free);
}

void shooting_refresh(void *state) {
  Shooting *shooting = state;
  if (!shooting->volley)
    shooting->volley = volley_new(&shooting->people);
}

void *shooting_start(const char *arguments, GError **error) {
  Points people;
  if (!points_read(arguments, "shooting X,Y X,Y X,Y ..., with at most 5000 people", &people, error))
    return NULL;
  Shooting shooting = {people, g_array_new(false, false, sizeof(int)), point_count(&people)};
  push_steps(&shooting, 0);
  return g_memdup2(&shooting, sizeof shooting);
}

bool shooting_is_won(const Shooting *shooting) {
  if (shooting_is_even(shooting))
    return !shooting_has_tie(shooting) && !shooting->volley->dry;
  return shooting_steps_taken(shooting) > 0 && shooting_is_proved(shooting);
}

/* Nobody stands so near another that the shot could not be seen. */
static bool makes_a_game(const Points *people) {
  enum { LEAST_SQUARED_DISTANCE = 4 };
  Volley *volley = volley_new(people);
  bool is_fit = volley->first_tied < 0 && volley->dry > 0;
  for (int person = 0; person < point_count(people); person++)
    is_fit &= volley->aims[person].distance >= LEAST_SQUARED_DISTANCE;
  volley_free(volley);
  return is_fit;
}

char *shooting_deal(const void *state, Deal deal) {
  enum { FEWEST = 4, MOST = 13 };
  const Shooting *shooting = state;
  int count = CLAMP(point_count(&shooting->people) + deal.is_harder, FEWEST, MOST);
  Point corner = {MAX(count + 3, 8), MAX(count - 1, 5)};
  for (;;) {
    g_auto(Points) people = points_at_random(count, corner, deal.random);
    if (makes_a_game(&people))
      return points_in_words(&people);
  }
}

void shooting_free(void *state) {
  Shooting *shooting = state;
  points_clear(&shooting->people);
  g_array_unref(shooting->steps);
  forget_volley(shooting);
  g_free(shooting);
}

char *shooting_describe_tie(const Shooting *shooting) {
  const Points *people = &shooting->people;
  int person = shooting->volley->first_tied;
  Nearest aim = shooting->volley->aims[person];
  return g_strdup_printf(
      "a tie: " POINT_FORMAT " is equally near " POINT_FORMAT " and " POINT_FORMAT,
      POINT_PARTS(point_at(people, person)), POINT_PARTS(point_at(people, aim.neighbour)),
      POINT_PARTS(point_at(people, aim.rival)));
}

bool shooting_parse(const void *state, const char **text, const Move *previous, Move *move,
                    GError **error) {
  const Shooting *shooting = state;
  if (!scan_word(text, "peel"))
    return points_parse(&shooting->people, text, move, error);
  *move = (Move){.kind = MOVE_ARGUE};
  return true;
}

void shooting_format(const Move *move, GString *out) {
  if (move->kind == MOVE_ARGUE)
    g_string_append(out, "peel");
  else
    points_format(move, out);
}

static bool peel(Shooting *shooting, GError **error) {
  shooting_refresh(shooting); /* in a file, one move follows another with no refresh between */
  if (shooting_has_tie(shooting))
    return refuse(error,
                  "the proof needs everyone to have one nearest neighbour; break the tie first");
  if (shooting_is_proved(shooting))
    return refuse(error, "the proof is complete");
  push_steps(shooting, shooting_steps_taken(shooting) + 1);
  return true;
}

bool shooting_play(void *state, const Move *move, GError **error) {
  Shooting *shooting = state;
  if (move->kind == MOVE_ARGUE)
    return peel(shooting, error);
  if (!points_play(&shooting->people, move, error))
    return false;
  forget_volley(shooting);
  push_steps(shooting, 0);
  return true;
}

void shooting_unplay(void *state, const Move *move) {
  Shooting *shooting = state;
  g_array_set_size(shooting->steps, shooting->steps->len - 1);
  if (move->kind != MOVE_ARGUE) {
    points_unplay(&shooting->people, move);
    forget_volley(shooting);
  }
}

/* There must be one. */
static int first_dry(const Volley *volley) {
  int person = 0;
  while (volley->fates[person].hits > 0)
    person++;
  return person;
}

bool shooting_answer(const void *state, GString *out, GError **error) {
  const Shooting *shooting = state;
  const Points *people = &shooting->people;
  const Volley *volley = shooting->volley;
  if (shooting_has_tie(shooting)) {
    g_autofree char *tie = shooting_describe_tie(shooting);
    return fail(error, "%s", tie);
  }
  if (volley->dry) {
    Point dry = point_at(people, first_dry(volley));
    g_string_append_printf(out, "answer: " POINT_FORMAT " stays dry\n", POINT_PARTS(dry));
  } else {
    g_string_append(out, "answer: everyone is wet\n");
  }
  for (int person = 0; person < point_count(people); person++) {
    int target = volley->aims[person].neighbour;
    if (target >= 0)
      g_string_append_printf(out, POINT_FORMAT " soaks " POINT_FORMAT "\n",
                             POINT_PARTS(point_at(people, person)),
                             POINT_PARTS(point_at(people, target)));
  }
  return true;
}
