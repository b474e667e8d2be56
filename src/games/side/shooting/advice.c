/* Each move that is offered leaves fewer people with a fault: being single, or having a tie. If no
 * move nearby does that, one of them goes far from all the others, where another can join them. */
#include "games/side/shooting/advice.h"

#include "games/side/shooting/rules.h"

enum { MOST_WORK = 40000 /* people, over all the trials */, FEWEST_TRIALS = 9 };

typedef bool (*Fault)(const Nearest *aims, int person);

static bool is_single(const Nearest *aims, int person) {
  return !is_in_couple(aims, person) || aims[aims[person].neighbour].rival >= 0;
}

static bool has_tie(const Nearest *aims, int person) {
  return aims[person].rival >= 0;
}

typedef struct {
  Points people; /* a copy */
  Fault fault;
  int faults;
  int trials_left;
} Trials;

static int count_faults(const Trials *trials) {
  g_autofree Nearest *aims = find_nearest(&trials->people);
  int count = 0;
  for (int person = 0; person < point_count(&trials->people); person++)
    count += trials->fault(aims, person);
  return count;
}

/* Of the faults; the greatest int if the move is not legal, or there is no time to try it. */
static int change_after(Trials *trials, const Move *move) {
  if (trials->trials_left <= 0 || !points_play(&trials->people, move, NULL))
    return G_MAXINT;
  trials->trials_left--;
  int change = count_faults(trials) - trials->faults;
  points_unplay(&trials->people, move);
  return change;
}

/* To a square near `host`, the nearest last, since a longer shot is easier to see. */
static bool find_move_beside(Trials *trials, int guest, Point host, Move *move) {
  static const Point BESIDE[] = {{2, 0}, {-2, 0}, {0, 2}, {0, -2},
                                 {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (size_t i = 0; i < G_N_ELEMENTS(BESIDE); i++) {
    *move = (Move){.kind = MOVE_SHIFT,
                   .from = point_at(&trials->people, guest),
                   .to = {host.x + BESIDE[i].x, host.y + BESIDE[i].y}};
    if (change_after(trials, move) < 0)
      return true;
  }
  return false;
}

/* Further from everyone than any two are from each other. Those who aimed at the person may be left
 * with new ties, but in a smaller crowd. */
static bool find_move_far_away(Trials *trials, int person, Move *move) {
  enum { MARGIN = 4 };
  Box bounds = points_bounds(&trials->people);
  int64_t gap = bounds.high.x - bounds.low.x + bounds.high.y - bounds.low.y + MARGIN;
  int least_change = trials->fault == is_single ? 1 : G_MAXINT;
  bool is_found = false;
  trials->trials_left = FEWEST_TRIALS;
  for (int64_t rise = 0; rise < FEWEST_TRIALS; rise++) {
    Move trial = {.kind = MOVE_SHIFT,
                  .from = point_at(&trials->people, person),
                  .to = {bounds.high.x + gap, bounds.high.y + rise}};
    int change = change_after(trials, &trial);
    if (change < least_change) {
      least_change = change;
      *move = trial;
      is_found = true;
    }
  }
  return is_found;
}

static int loneliest_first(const void *left, const void *right, void *data) {
  const Nearest *aims = data;
  Wide a = aims[*(const int *)left].distance;
  Wide b = aims[*(const int *)right].distance;
  return (a < b) - (a > b);
}

static bool find_mending(const Shooting *shooting, Fault fault, Move *move) {
  const Points *people = &shooting->people;
  g_autoptr(GArray) faulty = g_array_new(false, false, sizeof(int));
  for (int person = 0; person < point_count(people); person++)
    if (fault(shooting->volley->aims, person))
      g_array_append_val(faulty, person);
  g_array_sort_with_data(faulty, loneliest_first, shooting->volley->aims);
  const int *order = (const int *)faulty->data;
  g_autoptr(GArray) copy = g_array_copy(people->array);
  Trials trials = {
      {copy}, fault, (int)faulty->len, MAX(MOST_WORK / point_count(people), FEWEST_TRIALS)};
  for (guint host = 0; host < faulty->len && trials.trials_left > 0; host++) {
    Point at = point_at(people, order[host]);
    if (fault == has_tie && find_move_beside(&trials, order[host], at, move))
      return true;
    for (guint guest = host + 1; fault == is_single && guest < faulty->len; guest++)
      if (find_move_beside(&trials, order[guest], at, move))
        return true;
  }
  return find_move_far_away(&trials, order[0], move);
}

static bool give_up(const char *reason, GString *why) {
  g_string_append(why, reason);
  return false;
}

void shooting_phrase(const void *state, const Move *move, GString *out) {
  const Shooting *shooting = state;
  if (move->kind != MOVE_ARGUE) {
    shooting_format(move, out);
    return;
  }
  int person = 0;
  while (shooting->volley->fates[person].peeled_at != shooting_steps_taken(shooting) + 1)
    person++;
  g_string_append_printf(out, "closest " POINT_FORMAT,
                         POINT_PARTS(point_at(&shooting->people, person)));
}

bool shooting_advise(const void *state, Move *move, GString *why) {
  const Shooting *shooting = state;
  if (shooting_is_even(shooting)) {
    if (shooting_is_won(shooting))
      return give_up("Everyone is wet.", why);
    g_string_append(why, "An even number can all get wet, in couples that stand apart.");
    return find_mending(shooting, is_single, move);
  }
  if (shooting_has_tie(shooting)) {
    g_string_append(why, "Break the tie first: everyone needs one nearest neighbour.");
    return find_mending(shooting, has_tie, move);
  }
  if (shooting_is_proved(shooting))
    return give_up("The proof is complete: someone stays dry.", why);
  *move = (Move){.kind = MOVE_ARGUE};
  g_string_append(why, "An odd number cannot all get wet. To see why, set the closest pair aside.");
  return true;
}
