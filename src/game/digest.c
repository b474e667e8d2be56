#include "game/digest.h"

#include "base/text.h"
#include "game/facts.h"
#include "game/game.h"

const char *const TAG_NAMES[TAGS] = {
    [TAG_NONE] = "none", [TAG_LESSON] = "lesson", [TAG_DRAFT] = "draft"};

Digest digest_from_facts(const Game *game) {
  g_auto(Facts) facts = facts_of_refreshed(game);
  const char *state = facts_get(&facts, "state");
  int64_t moves = game->place.depth;
  return (Digest){.outcome = g_strcmp0(state, "won") ? OUTCOME_OPEN : OUTCOME_WON,
                  .result = g_strdup_printf("%s after %" PRId64 " move%s",
                                            state ? state : "playing", moves, plural(moves))};
}

Digest digest_of(const Game *game) {
  Digest digest = game->kind->digest ? game->kind->digest(game) : digest_from_facts(game);
  if (game->effort.has_claimed) {
    digest.outcome = OUTCOME_WON;
    g_free(digest.result);
    digest.result = g_strdup("shown to be impossible");
  }
  if (game->is_from_lesson)
    digest.tag = TAG_LESSON;
  else if (game->kind->is_detour)
    digest.tag = TAG_DRAFT;
  return digest;
}

Digest digest_copy(const Digest *digest) {
  Digest copy = *digest;
  copy.result = g_strdup(digest->result);
  copy.thumbnail = g_strdup(digest->thumbnail);
  return copy;
}

void digest_clear(Digest *digest) {
  g_free(digest->result);
  g_free(digest->thumbnail);
  *digest = (Digest){0};
}
