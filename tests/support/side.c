#include "support/side.h"

#include "game/digest.h"
#include "games/side/points/points.h"

Session *seeded_shell(void) {
  Session *session = session_new(&CATALOGUE, IN_SHELL);
  session_seed(session, 1);
  return session;
}

const char *obey_formatted(Session *session, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *lines = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  return obey(session, lines);
}

char *answer_in(const Session *session) {
  GString *out = g_string_new("");
  g_assert_true(session->game->kind->answer(session->game->state, out, NULL));
  return g_string_free(out, false);
}

bool is_won(const Session *session) {
  g_auto(Digest) digest = digest_of(session->game);
  return digest.outcome == OUTCOME_WON;
}

bool follow_hints(Session *session) {
  enum { MOST_HINTS = 300 };
  for (int hints = 0; strstr(obey(session, "hint"), "Hint: "); hints++) {
    g_assert_cmpint(hints, <, MOST_HINTS);
    if (hints == MOST_HINTS)
      break;
    obey(session, "step");
  }
  return is_won(session);
}

static void go_back(Session *session, Place place) {
  game_goto(session->game, place);
  core_catch_up(session);
}

void take_advice_every_way(Session *session, CheckOfEnd check, const void *data) {
  Place middle = session->game->place;
  obey(session, "autoplay"); /* first, while any moves that were undone still lie ahead */
  check(session, session->game->place.depth - middle.depth, data);
  go_back(session, middle);
  const char *reply = strstr(obey(session, "solve"), "Laid");
  int64_t laid;
  if (reply && scan_word(&reply, "laid") && scan_integer(&reply, &laid))
    obey_formatted(session, "redo %" PRId64, laid);
  check(session, session->game->place.depth - middle.depth, data);
  go_back(session, middle);
  follow_hints(session);
  check(session, session->game->place.depth - middle.depth, data);
  go_back(session, middle);
}

int pick(GRand *random, int least, int most) {
  return g_rand_int_range(random, least, most + 1);
}

char *scattered(int count, int side, GRand *random) {
  g_auto(Points) points = points_at_random(count, (Point){side, side}, random);
  return points_in_words(&points);
}
