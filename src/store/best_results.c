#include "store/best_results.h"

#include "game/game.h"
#include "store/state_folder.h"
#include "system/files.h"

#define FOLDER "results"
#define WON "won"
#define HELPED "helped"

Score score_better(Score a, Score b) {
  if (a.standing != b.standing)
    return a.standing > b.standing ? a : b;
  return !a.count || (b.count && b.count < a.count) ? b : a;
}

Score score_of(const Game *game, const Digest *digest) {
  Standing success = game->effort.has_had_help ? STANDING_HELPED : STANDING_SOLVED;
  if (game->is_from_lesson)
    return (Score){0};
  if (game->effort.has_claimed)
    return (Score){success};
  if (!game->place.depth)
    return (Score){0};
  if (digest->outcome == OUTCOME_WON)
    return (Score){success, digest->moves};
  bool is_own_work = digest->pegs && !game->effort.has_had_help;
  return is_own_work ? (Score){STANDING_UNSOLVED, digest->pegs} : (Score){0};
}

char *best_result_prefix(const GameKind *kind) {
  return kind->deal ? g_strconcat(kind->name, "+", NULL) : g_strdup("");
}

char *best_result_key(const Game *game) {
  enum { LONGEST_START = 4096 /* bytes */ };
  if (g_ref_string_length(game->start) > LONGEST_START)
    return NULL;
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, game->start, -1);
  g_autofree char *prefix = best_result_prefix(game->kind);
  return g_strconcat(prefix, sum, NULL);
}

static char *path_of(const char *key) {
  g_autofree char *relative = g_build_filename(FOLDER, key, NULL);
  return state_path(relative);
}

Score best_result_read(const char *key) {
  g_autofree char *path = path_of(key), *contents = state_file_read(path);
  const char *text = g_strchomp(contents);
  Score score = {STANDING_UNSOLVED};
  if (scan_word(&text, WON))
    score.standing = STANDING_SOLVED;
  else if (scan_word(&text, HELPED))
    score.standing = STANDING_HELPED;
  scan_integer(&text, &score.count);
  bool is_sound = at_end(text) && score.count >= (score.standing == STANDING_UNSOLVED ? 1 : 0);
  return is_sound ? score : (Score){0};
}

void best_result_list_wins(const char *prefix, GHashTable *keys) {
  g_autofree char *folder = state_path(FOLDER);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *key; listing && (key = g_dir_read_name(listing));)
    if (g_str_has_prefix(key, prefix) && best_result_read(key).standing >= STANDING_HELPED)
      g_hash_table_add(keys, g_strdup(key));
}

static bool improves_on(Score score, Score known) {
  Score better = score_better(known, score);
  return better.standing != known.standing || better.count != known.count;
}

void best_result_offer(const char *key, Score score) {
  static const char *const words[] = {
      [STANDING_UNSOLVED] = "", [STANDING_HELPED] = HELPED " ", [STANDING_SOLVED] = WON " "};
  if (!improves_on(score, best_result_read(key)))
    return;
  g_auto(FolderLock) lock = state_folder_lock(FOLDER, NULL);
  /* Another copy may have done better meanwhile. */
  score = score_better(best_result_read(key), score);
  g_autoptr(GString) text = g_string_new(words[score.standing]);
  g_string_append_printf(text, "%" PRId64 "\n", score.count);
  g_autofree char *path = path_of(key);
  if (lock.descriptor >= 0)
    state_file_write(path, text, NULL);
}
