#include "store/recent_games.h"

#include "store/autosave.h"

#include <string.h>

/* A long game that came through a pipe and was only looked at is not worth a copy on the disk. */
enum { LONGEST_UNTOUCHED_START = 64 << 10 /* bytes */, LONGEST_UNTOUCHED_RECORD = 3000 };

typedef struct {
  EarlierGame shown;
  bool is_unplayed; /* so it has no number */
  char *name;       /* of a saved game, or NULL */
  KeptGame *kept;   /* or else one that was only in memory */
} Earlier;

/* How the game in hand stood at some time. */
typedef struct {
  uint64_t record_changes;
  Place place;
  bool is_set;
  Effort effort;
} Seen;

/* What is known about a game from its opening until it is in hand. */
typedef struct {
  SavedGame saved;
  bool is_on_disk, is_untouched;
} Origin;

/* What is known about the game in hand. */
typedef struct {
  KeptGame *kept;
  Seen untouched, submitted;
  bool is_disposable;
} Hand;

struct RecentGames {
  GameReader read;
  Autosave *autosave;
  bool writes_to_disk;
  GArray *listed; /* the Earliers as last numbered, or NULL */
  Origin opened;

  Hand hand, remembered;
};

static const Origin NEW_GAME = {.is_untouched = true};

RecentGames *recent_games_new(GameReader read) {
  RecentGames *recent = g_new(RecentGames, 1);
  *recent = (RecentGames){.read = read, .autosave = autosave_new(), .opened = NEW_GAME};
  return recent;
}

void recent_games_free(RecentGames *recent) {
  autosave_free(recent->autosave);
  g_clear_pointer(&recent->listed, g_array_unref);
  saved_game_clear(&recent->opened.saved);
  g_free(recent);
}

void recent_games_start_autosave(RecentGames *recent) {
  recent->writes_to_disk = true;
}

static Seen seen_now(const Game *game) {
  return (Seen){game->record_changes, game->place, true, game->effort};
}

static bool has_same_record(Seen seen, const Game *game) {
  return seen.is_set && seen.record_changes == game->record_changes;
}

static bool is_long(const Game *game) {
  return g_ref_string_length(game->start) > LONGEST_UNTOUCHED_START ||
         tree_size(game->tree) > LONGEST_UNTOUCHED_RECORD;
}

static void submit_changes(RecentGames *recent, const Game *game) {
  bool is_untouched = has_same_record(recent->hand.untouched, game);
  bool only_place_is_new = has_same_record(recent->hand.submitted, game);
  Place place = recent->hand.submitted.place;
  if (is_untouched && recent->hand.is_disposable)
    return;
  Effort effort = recent->hand.submitted.effort;
  bool has_same_effort =
      effort.hints == game->effort.hints && effort.has_had_help == game->effort.has_had_help;
  if (only_place_is_new && has_same_effort && place.branch == game->place.branch &&
      place.depth == game->place.depth)
    return;
  KeptGame *kept = recent->hand.kept;
  bool is_in_no_file = !game->source.path && !kept->saved.name;
  kept->stays_in_memory =
      !recent->writes_to_disk || (is_untouched && is_in_no_file && is_long(game));
  autosave_submit(kept, game, only_place_is_new, is_untouched);
  recent->hand.submitted = seen_now(game);
}

/* Another copy of the program may have deleted the file of the game in hand. */
static void submit_before_leaving(RecentGames *recent, const Game *game) {
  const SavedGame *saved = &recent->hand.kept->saved;
  if (saved_game_has_own_file(saved) && !g_file_test(saved->file, G_FILE_TEST_EXISTS))
    recent->hand.submitted = (Seen){0};
  submit_changes(recent, game);
}

void recent_games_switch(RecentGames *recent, const Game *previous, const Game *game) {
  if (previous)
    submit_before_leaving(recent, previous);
  Origin origin = recent->opened;
  recent->opened = NEW_GAME;
  recent->hand.kept = autosave_add(recent->autosave, origin.saved);
  recent->hand.is_disposable = false;
  recent->hand.untouched = origin.is_untouched ? seen_now(game) : (Seen){0};
  recent->hand.submitted = origin.is_on_disk ? seen_now(game) : (Seen){0};
  /* No game has such a place, so the true one is written, which makes this the latest game. */
  recent->hand.submitted.place.depth = -1;
  g_clear_pointer(&recent->listed, g_array_unref);
}

void recent_games_remember_hand(RecentGames *recent, const Game *game) {
  submit_changes(recent, game);
  recent->remembered = recent->hand;
}

void recent_games_switch_back(RecentGames *recent, const Game *game) {
  submit_changes(recent, game);
  recent->hand = recent->remembered;
  autosave_bring_back(recent->autosave, recent->hand.kept);
  recent->hand.submitted.place.depth = -1;
  g_clear_pointer(&recent->listed, g_array_unref);
}

void recent_games_mark_untouched(RecentGames *recent, const Game *game, bool is_disposable) {
  recent->hand.untouched = seen_now(game);
  recent->hand.is_disposable = is_disposable;
}

bool recent_games_is_untouched(const RecentGames *recent, const Game *game) {
  return has_same_record(recent->hand.untouched, game);
}

void recent_games_note_saved(RecentGames *recent, const Game *game) {
  recent->hand.submitted.place.depth = -1;
  submit_changes(recent, game);
  recent->hand.kept->has_unsaved_play = false;
}

void recent_games_keep(RecentGames *recent, const Game *game, gint64 now) {
  if (!recent->writes_to_disk)
    return;
  submit_changes(recent, game);
  autosave_poll(recent->autosave, now);
}

gint64 recent_games_due(const RecentGames *recent) {
  return autosave_due(recent->autosave);
}

void recent_games_flush(RecentGames *recent, const Game *game) {
  submit_before_leaving(recent, game);
  autosave_flush(recent->autosave);
}

Unsaved recent_games_unsaved(const RecentGames *recent) {
  const GPtrArray *games = autosave_games(recent->autosave);
  Unsaved unsaved = {0};
  for (guint i = 0; recent->writes_to_disk && i < games->len; i++) {
    const KeptGame *kept = games->pdata[i];
    if (kept->failure && kept->has_unsaved_play)
      unsaved = (Unsaved){unsaved.games + 1, kept == recent->hand.kept, kept->failure};
  }
  return unsaved;
}

Score recent_games_best(RecentGames *recent, const Game *in_hand, const Game *other) {
  submit_changes(recent, in_hand);
  g_autofree char *key = best_result_key(other);
  if (!key)
    return (Score){0};
  Score best = recent->writes_to_disk ? best_result_read(key) : (Score){0};
  const GPtrArray *games = autosave_games(recent->autosave);
  for (guint i = 0; i < games->len; i++) {
    const KeptGame *kept = games->pdata[i];
    if (!g_strcmp0(kept->start_key, key))
      best = score_better(best, kept->best);
  }
  return best;
}

int recent_games_wins(RecentGames *recent, const Game *in_hand, const GameKind *kind) {
  submit_changes(recent, in_hand);
  g_autofree char *prefix = best_result_prefix(kind);
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (recent->writes_to_disk)
    best_result_list_wins(prefix, keys);
  const GPtrArray *games = autosave_games(recent->autosave);
  for (guint i = 0; i < games->len; i++) {
    const KeptGame *kept = games->pdata[i];
    if (kept->start_key && g_str_has_prefix(kept->start_key, prefix) &&
        kept->best.standing >= STANDING_HELPED)
      g_hash_table_add(keys, g_strdup(kept->start_key));
  }
  return (int)g_hash_table_size(keys);
}

char *earlier_game_line(const EarlierGame *game) {
  const char *opening = game->is_unsaved ? "NOT SAVED       " : game->when;
  return g_strdup_printf("%s%s%s%s", opening ? opening : "", opening ? "  " : "", game->label,
                         game->digest.outcome == OUTCOME_WON ? ", won" : "");
}

static void clear_earlier(void *data) {
  Earlier *earlier = data;
  g_free(earlier->shown.label);
  g_free(earlier->shown.when);
  digest_clear(&earlier->shown.digest);
  g_free(earlier->name);
}

static Earlier *earlier_at(const RecentGames *recent, guint index) {
  return &g_array_index(recent->listed, Earlier, index);
}

/* By the label, which is all that the oldest autosaves have. */
static bool is_at_start(const char *label) {
  return g_str_has_suffix(label, LABEL_MOVES "0 moves");
}

/* A game in hand or in memory is listed as that, and not again for its older file. */
static bool is_outdated(const RecentGames *recent, const char *name) {
  const GPtrArray *games = autosave_games(recent->autosave);
  for (guint i = 0; i < games->len; i++) {
    const KeptGame *kept = games->pdata[i];
    if ((kept == recent->hand.kept || kept->waiting.snapshot) && !g_strcmp0(kept->saved.name, name))
      return true;
  }
  return false;
}

static void list_files(RecentGames *recent) {
  enum { LONGEST_LABEL = 1000 /* bytes */ };
  g_autoptr(GArray) files = saved_games_list();
  for (guint i = 0; i < files->len; i++) {
    const ListedGame *file = &g_array_index(files, ListedGame, i);
    if (is_outdated(recent, file->name))
      continue;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(file->time / G_USEC_PER_SEC);
    Earlier earlier = {.shown = {.label = g_strndup(file->label, LONGEST_LABEL),
                                 .when = time ? g_date_time_format(time, "%F %R") : NULL,
                                 .digest = digest_copy(&file->digest)},
                       .is_unplayed = file->is_untouched && is_at_start(file->label),
                       .name = g_strdup(file->name)};
    g_array_append_val(recent->listed, earlier);
  }
}

static void number_games(RecentGames *recent) {
  autosave_flush(recent->autosave);
  g_clear_pointer(&recent->listed, g_array_unref);
  recent->listed = g_array_new(false, false, sizeof(Earlier));
  g_array_set_clear_func(recent->listed, clear_earlier);
  const GPtrArray *games = autosave_games(recent->autosave);
  for (guint i = games->len; i-- > 0;) {
    KeptGame *kept = games->pdata[i];
    if (kept == recent->hand.kept || !kept->waiting.snapshot)
      continue;
    const SaveRequest *state = &kept->waiting;
    Earlier earlier = {.shown = {.label = g_strdup(state->label),
                                 .is_unsaved = kept->failure && kept->has_unsaved_play,
                                 .digest = digest_copy(&state->digest)},
                       .is_unplayed =
                           state->is_untouched && !state->source.path && is_at_start(state->label),
                       .kept = kept};
    g_array_append_val(recent->listed, earlier);
  }
  if (recent->writes_to_disk)
    list_files(recent);
}

GPtrArray *recent_games_list(RecentGames *recent) {
  enum { MOST_TO_OPEN = 50 };
  number_games(recent);
  GPtrArray *games = g_ptr_array_new();
  for (guint i = 0; i < recent->listed->len; i++) {
    Earlier *earlier = earlier_at(recent, i);
    if (earlier->is_unplayed)
      continue;
    if (!earlier->shown.digest.result && games->len < MOST_TO_OPEN) {
      digest_clear(&earlier->shown.digest);
      earlier->shown.digest = saved_game_digest(earlier->name, recent->read);
    }
    g_ptr_array_add(games, &earlier->shown);
  }
  return games;
}

static Earlier *earlier_numbered(const RecentGames *recent, int64_t number) {
  int64_t counted = 0;
  for (guint i = 0; i < recent->listed->len; i++) {
    Earlier *earlier = earlier_at(recent, i);
    counted += earlier->is_unplayed ? 0 : 1;
    if (number == GAME_BEFORE_THIS || counted == number)
      return earlier;
  }
  return NULL;
}

static Earlier *find_earlier(RecentGames *recent, int64_t number, GError **error) {
  if (!recent->listed)
    number_games(recent);
  autosave_flush(recent->autosave);
  Earlier *earlier = earlier_numbered(recent, number);
  /* It may have been written since it was listed. */
  if (earlier && earlier->kept && !earlier->kept->waiting.snapshot) {
    earlier->name = g_strdup(earlier->kept->saved.name);
    earlier->kept = NULL;
  }
  if (earlier && (earlier->kept || earlier->name))
    return earlier;
  error_set(error, ERROR_REFUSED, "there is no earlier game %" PRId64 "; games lists them",
            MAX(number, 1));
  return NULL;
}

char *recent_games_describe(RecentGames *recent, int64_t number, GError **error) {
  const Earlier *earlier = find_earlier(recent, number, error);
  return earlier ? earlier_game_line(&earlier->shown) : NULL;
}

bool recent_games_delete(RecentGames *recent, int64_t number, GError **error) {
  const Earlier *earlier = find_earlier(recent, number, error);
  if (!earlier)
    return false;
  const char *name = earlier->kept ? earlier->kept->saved.name : earlier->name;
  if (name && !saved_game_delete(name, error))
    return false;
  if (earlier->kept)
    autosave_withdraw(recent->autosave, earlier->kept);
  return true;
}

static Game *open_from_memory(RecentGames *recent, KeptGame *kept, GError **error) {
  g_autoptr(GString) text = g_string_new("");
  snapshot_write(kept->waiting.snapshot, text);
  g_autoptr(Reader) reader = reader_from_text("earlier game", text->str, text->len);
  Game *game = recent->read(reader, error);
  if (!game)
    return NULL;
  g_free(game->reading);
  game->reading = g_strdup(kept->waiting.reading);
  game->is_from_lesson = kept->waiting.digest.tag == TAG_LESSON;
  const GameSource *source = &kept->waiting.source;
  game_set_source(game, source->path, g_strdup(source->fingerprint), source->is_foreign);
  recent->opened = (Origin){.saved = saved_game_copy(&kept->saved),
                            .is_on_disk = kept->waiting.only_place_is_new,
                            .is_untouched = kept->waiting.is_untouched};
  autosave_withdraw(recent->autosave, kept);
  return game;
}

static Game *open_earlier(RecentGames *recent, const Earlier *earlier, GError **error) {
  if (earlier->kept)
    return open_from_memory(recent, earlier->kept, error);
  g_auto(SavedGame) saved = {0};
  Game *game = saved_game_open(earlier->name, recent->read, &saved, error);
  if (game)
    recent->opened = (Origin){.saved = saved_game_copy(&saved),
                              .is_on_disk = true,
                              .is_untouched = !saved_game_has_own_file(&saved)};
  return game;
}

Game *recent_games_open(RecentGames *recent, int64_t number, GError **error) {
  const Earlier *earlier = find_earlier(recent, number, error);
  return earlier ? open_earlier(recent, earlier, error) : NULL;
}

Game *recent_games_open_latest(RecentGames *recent, char **complaint) {
  number_games(recent);
  for (guint i = 0; i < recent->listed->len; i++) {
    g_autoptr(GError) error = NULL;
    Game *game = open_earlier(recent, earlier_at(recent, i), &error);
    if (game && recent->opened.saved.has_changed && !*complaint)
      *complaint = g_strdup_printf("%s has changed since you looked at it, and opens as it is now.",
                                   recent->opened.saved.file);
    if (game)
      return game;
    /* Only the one that the player hears about is touched. The others stay in the list. */
    if (!*complaint)
      *complaint = saved_game_give_up(earlier_at(recent, i)->name, error);
  }
  return NULL;
}
