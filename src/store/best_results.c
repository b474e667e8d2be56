#include "store/best_results.h"

#include "game/game.h"
#include "store/state_folder.h"
#include "system/files.h"

#define FOLDER "results"
#define WON "won"

Score score_of(const Game *game, const Digest *digest) {
  if (!game->place.depth || !digest->pegs)
    return SCORE_NOT_PLAYED;
  return digest->outcome == OUTCOME_WON ? SCORE_WON : digest->pegs;
}

char *best_result_key(const Game *game) {
  enum { LONGEST_START = 4096 /* bytes */ };
  if (g_ref_string_length(game->start) > LONGEST_START)
    return NULL;
  return g_compute_checksum_for_string(G_CHECKSUM_SHA1, game->start, -1);
}

static char *path_of(const char *key) {
  g_autofree char *relative = g_build_filename(FOLDER, key, NULL);
  return state_path(relative);
}

Score best_result_read(const char *key) {
  g_autofree char *path = path_of(key), *contents = state_file_read(path);
  const char *text = g_strchomp(contents);
  int64_t pegs;
  if (g_str_equal(text, WON))
    return SCORE_WON;
  return scan_integer(&text, &pegs) && at_end(text) && pegs > 0 ? pegs : SCORE_NOT_PLAYED;
}

void best_result_offer(const char *key, Score score) {
  Score known = best_result_read(key);
  if (score_better(known, score) == known)
    return;
  g_auto(FolderLock) lock = state_folder_lock(FOLDER, NULL);
  /* Another copy may have done better meanwhile. */
  score = score_better(best_result_read(key), score);
  g_autoptr(GString) text = g_string_new(WON "\n");
  if (score != SCORE_WON)
    g_string_printf(text, "%" PRId64 "\n", score);
  g_autofree char *path = path_of(key);
  if (lock.descriptor >= 0)
    state_file_write(path, text, NULL);
}
