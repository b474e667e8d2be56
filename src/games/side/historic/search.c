/* Only a set that starts at the least uncovered number can cover it, so this is a search with two
 * choices at each step. With wide gaps, a dead end may be the fault of a choice made thousands of
 * steps before, and none between. So each dead end names the choices to blame, and the search goes
 * straight back to the latest of them (conflict-directed backjumping). */
#include "games/side/historic/search.h"

enum { FREE = -2, PLAYED = -1 /* as the choice that covers a number */ };

typedef struct {
  Set set;
  int64_t safe_from; /* once it is laid */
  GHashTable *blame; /* the earlier choices that rule out whatever else has been tried here */
} Choice;

typedef struct {
  const Historic *historic;
  GArray *choices;
  GHashTable *owners; /* for each number that a choice covers, an Owner */
} Search;

typedef struct {
  int64_t number; /* first, so that the entry is its own key */
  int choice;
} Owner;

static int owner_of(const Search *search, int64_t number) {
  if (number < 0 || historic_set_over(search->historic, number))
    return PLAYED;
  const Owner *owner = g_hash_table_lookup(search->owners, &number);
  return owner ? owner->choice : FREE;
}

/* The earliest choice that is in the way of the set. */
static int first_obstacle(const Search *search, Set set) {
  int first = FREE;
  for (int member = 0; member < MEMBERS; member++) {
    int owner = owner_of(search, historic_member(search->historic, set, member));
    if (owner != FREE && (first == FREE || owner < first))
      first = owner;
  }
  return first;
}

static void blame_obstacle(const Search *search, Set set, GHashTable *blame) {
  int obstacle = first_obstacle(search, set);
  if (obstacle >= 0)
    g_hash_table_add(blame, GINT_TO_POINTER(obstacle));
}

/* All six sets that hold the number, but for those that fit. */
static void blame_obstacles(const Search *search, int64_t number, GHashTable *blame) {
  for (SetShape shape = 0; shape < SET_SHAPES; shape++)
    for (int member = 0; member < MEMBERS; member++) {
      int64_t offset = historic_member(search->historic, (Set){shape, 0}, member);
      blame_obstacle(search, (Set){shape, number - offset}, blame);
    }
}

static Choice *last_choice(const Search *search) {
  return &g_array_index(search->choices, Choice, search->choices->len - 1);
}

static void lay(Search *search, Choice choice) {
  for (int member = 0; member < MEMBERS; member++) {
    Owner owner = {historic_member(search->historic, choice.set, member),
                   (int)search->choices->len};
    g_hash_table_add(search->owners, g_memdup2(&owner, sizeof owner));
  }
  g_array_append_val(search->choices, choice);
}

static Choice take_back(Search *search) {
  Choice choice = *last_choice(search);
  g_array_set_size(search->choices, search->choices->len - 1);
  for (int member = 0; member < MEMBERS; member++) {
    int64_t number = historic_member(search->historic, choice.set, member);
    g_hash_table_remove(search->owners, &number);
  }
  return choice;
}

static void drop_choices_from(Search *search, int first) {
  while ((int)search->choices->len > first) {
    Choice choice = take_back(search);
    g_clear_pointer(&choice.blame, g_hash_table_unref);
  }
}

/* Takes the blame for a dead end, and changes the latest choice that it can. False if there is
 * none. Adds its work to `steps`. */
static bool jump_back(Search *search, int64_t dead_end, int64_t *steps) {
  g_autoptr(GHashTable) blame = g_hash_table_new(NULL, NULL);
  for (blame_obstacles(search, dead_end, blame); g_hash_table_size(blame);) {
    int latest = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, blame);
    for (void *index; g_hash_table_iter_next(&each, &index, NULL); ++*steps)
      latest = MAX(latest, GPOINTER_TO_INT(index));
    g_hash_table_remove(blame, GINT_TO_POINTER(latest));
    drop_choices_from(search, latest + 1);
    Choice choice = take_back(search);
    Set big = {BIG, choice.set.least};
    if (choice.set.shape == SMALL && first_obstacle(search, big) == FREE) {
      lay(search, (Choice){big, MAX(choice.safe_from, big.least + search->historic->a + 1),
                           g_steal_pointer(&blame)});
      return true;
    }
    blame_obstacles(search, big.least, blame);
    if (choice.blame) {
      g_hash_table_iter_init(&each, choice.blame);
      for (void *index; g_hash_table_iter_next(&each, &index, NULL);)
        g_hash_table_add(blame, index);
      g_hash_table_unref(choice.blame);
    }
  }
  return false;
}

static Covering run(Search *search, int64_t most_steps) {
  const Historic *historic = search->historic;
  for (int64_t steps = 0; steps < most_steps; steps++) {
    bool has_begun = search->choices->len;
    int64_t least = has_begun ? last_choice(search)->set.least : historic->least_uncovered;
    int64_t safe_from = has_begun ? last_choice(search)->safe_from : historic_safe_from(historic);
    while (owner_of(search, least) != FREE)
      least++;
    if (least >= MIN(historic->goal, safe_from))
      return COVERING_FOUND;
    Set set = {SMALL, least};
    if (first_obstacle(search, set) != FREE)
      set.shape = BIG;
    if (first_obstacle(search, set) == FREE)
      lay(search, (Choice){set, safe_from});
    else if (!jump_back(search, least, &steps))
      return COVERING_IMPOSSIBLE;
  }
  return COVERING_TOO_HARD;
}

Covering historic_search(const Historic *historic, int64_t most_steps, GArray *sets) {
  g_autoptr(GArray) choices = g_array_new(false, false, sizeof(Choice));
  g_autoptr(GHashTable) owners = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  Search search = {historic, choices, owners};
  Covering covering = run(&search, most_steps);
  for (guint i = 0; covering == COVERING_FOUND && i < choices->len; i++)
    g_array_append_val(sets, g_array_index(choices, Choice, i).set);
  drop_choices_from(&search, 0);
  return covering;
}
