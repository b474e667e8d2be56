/* Starting, saving and finding games. */
#include "base/text.h"
#include "session/commands/groups.h"
#include "session/course/dealing.h"
#include "session/course/result.h"
#include "session/dispatch.h"
#include "session/file_jobs.h"
#include "session/lesson/runner.h"

#include <string.h>

static char *with_seed(const Session *session, const char *start) {
  return session->catalogue->seeded(start, g_rand_int(session->random));
}

static bool run_new(Session *session, const Call *call, GError **error) {
  if (g_str_equal(call->text, "-"))
    return fail(error, "standard input is in use for commands");
  if (lesson_is_file_name(call->text) && call->author.kind == BY_PLAYER) {
    g_autofree char *path = argument_as_path(call->text);
    return lesson_begin(session, path, error);
  }
  g_autofree char *start = with_seed(session, call->text);
  start_opening(session, call->author, start);
  return true;
}

static bool run_another(Session *session, const Call *call, GError **error) {
  bool is_under_words = session->on_screen && session->lesson && session->is_lessons_game;
  if (session->game->kind->deal && is_under_words && call->author.kind == BY_PLAYER)
    return refuse(error, "the lesson is about this board; first leave it with %s",
                  core_key_for(session, "leave"));
  if (session->game->kind->deal) {
    g_autofree char *dealt = deal_another(session);
    start_opening(session, call->author, dealt);
    return true;
  }
  g_autofree char *kind = session->catalogue->another(session->game);
  int next = kind ? -1 : next_puzzle(session);
  if (!kind && next < 0)
    return refuse(error, "no puzzle follows this game; menu puzzles lists them");
  g_autofree char *start =
      with_seed(session, kind ? kind : course_puzzle(session->course, next)->start);
  start_opening_puzzle(session, start);
  return true;
}

static bool run_puzzle(Session *session, const Call *call, GError **error) {
  Course *course = core_course(session);
  g_autofree char *kind = session->catalogue->another(session->game);
  if (!*call->text && session->game->kind->deal)
    return dispatch_line(session, call->author, "restart", error);
  if (!*call->text && kind) {
    start_opening_puzzle(session, session->game->puzzle);
    return true;
  }
  int64_t number = course_find(course, session->game) + 1;
  if (!argument_as_number(call->text, 1, course_length(course), &number, error))
    return false;
  if (!number)
    return refuse(error, "this game is neither random nor in the course");
  start_opening_puzzle(session, course_puzzle(course, (int)number - 1)->start);
  return true;
}

static bool run_load(Session *session, const Call *call, GError **error) {
  /* A file called "8" or "english" is still a file here. */
  if (strpbrk(call->text, "./") || !g_file_test(call->text, G_FILE_TEST_IS_REGULAR))
    return run_new(session, call, error);
  g_autofree char *path = g_build_filename(".", call->text, NULL);
  start_opening(session, call->author, path);
  return true;
}

static bool run_save(Session *session, const Call *call, GError **error) {
  bool forced = g_str_equal(argument_at(call->arguments, 0), "--force");
  g_autofree char *name = arguments_joined(call->arguments, forced ? 1 : 0);
  if (g_str_has_prefix(name, "--") || g_str_has_suffix(name, " --force"))
    return fail(error, "usage: save [--force] FILE");
  return start_saving(session, name, forced, error);
}

static bool run_title(Session *session, const Call *call, GError **error) {
  Game *game = session->game;
  g_free(game->title);
  game->title = text_label(call->text);
  if (!*game->title)
    g_clear_pointer(&game->title, g_free);
  game->record_changes++;
  return true;
}

/* Listing waits for the last autosave, and reads a line of every game. */
typedef struct {
  RecentGames *recent;
  GPtrArray *games;
} Listing;

static void list_games(void *data, const atomic_bool *cancelled) {
  Listing *listing = data;
  listing->games = recent_games_list(listing->recent);
}

/* Notes end at the right edge, so the words are padded to begin in one column, with any count or
 * tick before it. */
static void set_result_note(Page *page, Style style, const char *before, const char *word) {
  enum { WORD_WIDTH = sizeof "stuck" - 1 };
  g_autofree char *note = g_strdup_printf("%s %-*s", before, WORD_WIDTH, word);
  page_set_note(page, style, note);
}

static void add_game(Page *page, const EarlierGame *game) {
  const Digest *digest = &game->digest;
  /* The result says how far it has gone. */
  const char *end = digest->result ? g_strrstr(game->label, LABEL_MOVES) : NULL;
  g_autofree char *name = end ? g_strndup(game->label, end - game->label) : g_strdup(game->label);
  /* The tag comes first, since a long name is cut short. */
  if (digest->tag != TAG_NONE)
    page_add(page, INK_PLAIN, "[%s] %s", TAG_NAMES[digest->tag], name);
  else
    page_add(page, INK_PLAIN, "%s", name);
  g_autofree char *pegs = g_strdup_printf("%" PRId64, digest->pegs);
  if (game->is_unsaved)
    page_set_note(page, INK_BAD | BOLD, "NOT SAVED");
  else if (digest->outcome == OUTCOME_WON)
    set_result_note(page, INK_GOOD | BOLD, "✓", "won");
  else if (digest->outcome == OUTCOME_STUCK)
    set_result_note(page, INK_BAD, "", "stuck");
  else if (digest->pegs)
    set_result_note(page, INK_PLAIN, pegs, "left");
  page_set_preview(page, digest->thumbnail, digest->result ? digest->result : "open it to see",
                   game->when);
}

static bool show_games(Session *session, Author author, void *data, GError **error) {
  const GPtrArray *games = ((Listing *)data)->games;
  Page *page = page_new("Earlier games");
  page->is_menu = true;
  for (guint number = 1; number <= games->len; number++) {
    const EarlierGame *game = games->pdata[number - 1];
    g_autofree char *line = earlier_game_line(game), *label = g_strdup_printf("%u", number);
    if (session->on_screen)
      add_game(page, game);
    else
      page_add(page, INK_PLAIN, "%3s  %s", label, line);
    page_set_label(page, label);
    page_link(page, "resume %u", number);
    page_link_deletion(page, "delete %u", number);
  }
  if (!games->len)
    page_add(page, INK_PLAIN, "There are none yet.");
  core_show(session, page);
  return true;
}

static void listing_free(void *data) {
  g_ptr_array_unref(((Listing *)data)->games);
  g_free(data);
}

static bool run_games(Session *session, const Call *call, GError **error) {
  static const JobKind kind = {"Reading", .is_exclusive = true, .work = list_games,
                               .free = listing_free};
  Listing *listing = g_new(Listing, 1);
  *listing = (Listing){session->recent};
  jobs_start(&session->jobs,
             (Job){&kind, listing, show_games, call->author, .uses_recent_games = true});
  return true;
}

static bool run_resume(Session *session, const Call *call, GError **error) {
  int64_t number = GAME_BEFORE_THIS;
  if (!argument_as_number(call->text, 1, G_MAXINT, &number, error))
    return false;
  start_resuming(session, number);
  return true;
}

static void ask_before_deleting(Session *session, int64_t number, const char *line) {
  g_autofree char *deletion = g_strdup_printf("delete --force %" PRId64, number);
  Page *page = page_new("Delete this game for good?");
  page_add(page, INK_PLAIN, "%s", line);
  page_add_answers(page, "keep it", "games", "delete it", deletion);
  core_show(session, page);
}

static bool run_delete(Session *session, const Call *call, GError **error) {
  const char *text = call->text;
  bool forced = scan_word(&text, "--force");
  int64_t number = 0;
  if (at_end(text))
    return fail(error, "usage: delete [--force] N");
  if (!argument_as_number(text, 1, G_MAXINT, &number, error))
    return false;
  g_autofree char *line = recent_games_describe(session->recent, number, error);
  if (!line)
    return false;
  if (session->on_screen && !forced) {
    ask_before_deleting(session, number, line);
    return true;
  }
  if (!recent_games_delete(session->recent, number, error))
    return false;
  core_say(session, INK_PLAIN, "Deleted: %s.", line);
  return run_games(session, call, error);
}

const SessionCommand FILE_COMMANDS[] = {
    {{"new", "START", "Start a game: 8, 5x7, english, a puzzle, a file, nim 3 5 7",
      STARTS_A_GAME | TAKES_START | TAKES_FILE},
     run_new},
    {{"puzzle", "[N]", "Start puzzle N of the course, or this one afresh",
      NOT_IN_LESSONS | ALSO_IN_FILES},
     run_puzzle},
    {{"another", NULL, "Go to the next puzzle, or deal another like this one", NOT_IN_LESSONS},
     run_another},
    {{"save", "[--force] FILE", "Write the game, with its variations", NOT_IN_LESSONS | TAKES_FILE},
     run_save},
    {{"load", "FILE", "Open a game file, a Life pattern or a Pegs save",
      STARTS_A_GAME | TAKES_FILE},
     run_load},
    {{"title", "[TEXT]", "Give the game a title", ALSO_IN_FILES}, run_title},
    {{"games", NULL, "List earlier games", NOT_IN_LESSONS | OPENS_A_LIST}, run_games},
    {{"resume", "[N]", "Bring back the game before this one, or number N", NOT_IN_LESSONS},
     run_resume},
    {{"delete", "[--force] N", "Delete earlier game N; on the screen it asks first unless forced",
      NOT_IN_LESSONS},
     run_delete},
    {{0}},
};
