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
  Shooting shooting = {people, g_array_new(false, false, sizeof(int))};
  push_steps(&shooting, 0);
  return g_memdup2(&shooting, sizeof shooting);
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

static bool is_proof_complete(const Shooting *shooting) {
  return shooting_steps_taken(shooting) == shooting->volley->proof_steps;
}

static bool peel(Shooting *shooting, GError **error) {
  shooting_refresh(shooting); /* in a file, one move follows another with no refresh between */
  if (shooting_has_tie(shooting))
    return refuse(error,
                  "the proof needs everyone to have one nearest neighbour; break the tie first");
  if (is_proof_complete(shooting))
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

/* Leaves the people as they were. */
static bool leaves_fewer_single(Points *people, const Move *move, int single_now) {
  if (!points_play(people, move, NULL))
    return false;
  bool has_fewer = count_single(people) < single_now;
  points_unplay(people, move);
  return has_fewer;
}

/* A move of one person to beside another that leaves fewer people single. It tries every such move,
 * so it gives up on a large crowd. */
static bool find_matchmaking(const Points *people, Move *move) {
  enum { LARGEST_CROWD = 24 };
  static const Point beside[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  int count = point_count(people);
  if (count > LARGEST_CROWD)
    return false;
  int single = count_single(people);
  if (single == 0)
    return false;
  g_autoptr(GArray) copy = g_array_copy(people->array);
  Points trial = {copy};
  for (int guest = 0; guest < count; guest++)
    for (int host = 0; host < count; host++)
      for (size_t way = 0; way < G_N_ELEMENTS(beside); way++) {
        Point at = point_at(people, host);
        *move = (Move){.kind = MOVE_SHIFT,
                       .from = point_at(people, guest),
                       .to = {at.x + beside[way].x, at.y + beside[way].y}};
        if (leaves_fewer_single(&trial, move, single))
          return true;
      }
  return false;
}

/* An even number can win, and is helped to. An odd number is shown the proof. */
bool shooting_advise(const void *state, Move *move, GString *why) {
  const Shooting *shooting = state;
  bool is_even = point_count(&shooting->people) % 2 == 0;
  if (is_even && find_matchmaking(&shooting->people, move)) {
    g_string_append(why, "An even number can all get wet, in couples.");
    return true;
  }
  if (shooting_has_tie(shooting)) {
    g_string_append(why, "Break the tie first: everyone needs one nearest neighbour.");
    return false;
  }
  if (is_even) {
    g_string_append(why, shooting->volley->dry ? "Put the people in couples, far apart."
                                               : "Everyone is wet.");
    return false;
  }
  if (is_proof_complete(shooting)) {
    g_string_append(why, "The proof is complete: someone stays dry.");
    return false;
  }
  *move = (Move){.kind = MOVE_ARGUE};
  g_string_append(why, "An odd number cannot all get wet. To see why, set the closest pair aside.");
  return true;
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
