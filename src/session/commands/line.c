/* Moving along the current line, and between lines. */
#include "base/text.h"
#include "session/commands/groups.h"
#include "session/lesson/runner.h"
#include "session/lesson/taking_part.h"
#include "session/requests.h"

#include <string.h>

enum { BACKWARDS = -1, FORWARDS = 1 };

static bool travel(Session *session, Place place) {
  core_stop(session, STOP_AUTOPLAY);
  game_goto(session->game, place);
  return true;
}

static bool move_by(Session *session, const char *count_text, int direction, GError **error) {
  Game *game = session->game;
  int64_t count = 1;
  int64_t room = direction == BACKWARDS ? game->place.depth : game_length(game) - game->place.depth;
  if (!argument_as_number(count_text, 0, NUMBER_LIMIT, &count, error))
    return false;
  if (count && !room)
    return refuse(error, "nothing to %s", direction == BACKWARDS ? "undo" : "redo");
  game->effort.undos += direction == BACKWARDS && count;
  travel(session, (Place){game->place.branch, game->place.depth + direction * count});
  /* Against the computer, a step takes in its reply, so that it is the player's turn again. */
  if (!*count_text && core_is_computers_turn(session))
    game_seek(game, game->place.depth + direction);
  return true;
}

static bool run_undo(Session *session, const Call *call, GError **error) {
  return move_by(session, call->text, BACKWARDS, error);
}

static bool run_redo(Session *session, const Call *call, GError **error) {
  return move_by(session, call->text, FORWARDS, error);
}

static bool run_goto(Session *session, const Call *call, GError **error) {
  const Game *game = session->game;
  const Bookmark *bookmark = game_bookmark(game, call->text);
  if (bookmark)
    return travel(session, bookmark->place);
  if (!bookmark_name_is_taken(call->text))
    return refuse(error, "no bookmark has that name; %s lists them",
                  core_key_for(session, "bookmarks"));
  const char *text = call->text;
  int64_t depth = 0;
  if (scan_word(&text, "end"))
    depth = game_length(game);
  else if (!scan_word(&text, "start") &&
           !argument_as_number(text, 0, game_length(game), &depth, error))
    return false;
  return travel(session, (Place){game->place.branch, depth});
}

static bool run_restart(Session *session, const Call *call, GError **error) {
  Game *game = session->game;
  game->effort.undos += game->place.depth > 0;
  return travel(session, (Place){game->place.branch, 0});
}

static bool run_step(Session *session, const Call *call, GError **error) {
  Game *game = session->game;
  if (session->hint.is_offered)
    return core_play(session, &session->hint.move, error);
  if (session->on_screen && lesson_task_is_under_way(session)) {
    core_say(session, INK_MARK, "Not done yet: %s gives a hint, and %s skips this step.",
             core_key_for(session, "hint"), core_key_for(session, "next"));
    return true;
  }
  if (session->lesson && call->author.kind == BY_PLAYER)
    return lesson_page(session, FORWARDS, error);
  if (game->place.depth == game_length(game))
    return refuse(error, "no move lies ahead; %s finds one", core_key_for(session, "hint"));
  return travel(session, (Place){game->place.branch, game->place.depth + 1});
}

static bool run_back(Session *session, const Call *call, GError **error) {
  if (session->lesson && call->author.kind == BY_PLAYER)
    return lesson_page(session, BACKWARDS, error);
  return move_by(session, "", BACKWARDS, error);
}

static bool run_autoplay(Session *session, const Call *call, GError **error) {
  Game *game = session->game;
  Autoplay *autoplay = &session->autoplay;
  int64_t moves = NUMBER_LIMIT;
  if (!argument_as_number(call->text, 1, NUMBER_LIMIT, &moves, error))
    return false;
  if (autoplay->state == AUTOPLAY_RUNNING && !*call->text) {
    core_stop(session, STOP_AUTOPLAY);
    return true;
  }
  /* What lies ahead in a side game may be a mistake that was undone. A lesson knows better. */
  bool follows_advice = game->kind->advise && call->author.kind != BY_LESSON;
  if (game->place.depth < game_length(game) && !follows_advice) {
    core_start_autoplay(session, call->author, game->place.depth + moves);
    return true;
  }
  autoplay_await_plan(autoplay, game->place.depth + moves);
  return ask_for_plan(session, call->author, error);
}

static bool run_speed(Session *session, const Call *call, GError **error) {
  Autoplay *autoplay = &session->autoplay;
  const char *text = call->text;
  int64_t speed = autoplay->speed;
  bool faster = scan_word(&text, "faster");
  if (faster || scan_word(&text, "slower"))
    speed = autoplay_next_speed(speed, faster, game_length(session->game));
  else if (!argument_as_number(text, 1, AUTOPLAY_MAX_SPEED, &speed, error))
    return false;
  core_set_speed(session, speed);
  core_say(session, INK_PLAIN, "Autoplay: %" PRId64 " %s%s a second.", speed,
           move_name_of(session->game->kind), plural(speed));
  return true;
}

static void list_variation(Page *page, const Session *session, int number) {
  const Game *game = session->game;
  Branch branch = tree_branch(game->tree, number);
  bool is_current = number == game->place.branch;
  g_autoptr(GString) text = g_string_new("");
  g_string_printf(text, "%c %d  %" PRId64 " %s%s", is_current ? '*' : ' ', number + 1,
                  branch.length, move_name_of(game->kind), plural(branch.length));
  if (number)
    g_string_append_printf(text, ", differs from line %d at %s %" PRId64, branch.fork.branch + 1,
                           move_name_of(game->kind), branch.fork.depth + 1);
  if (branch.entries) {
    Move first = game_move_from(game, (Place){number, branch.fork.depth});
    game->kind->format(&first, g_string_append(text, number ? ": " : ", starting "));
  }
  core_name_points(session, text);
  page_add(page, is_current ? BOLD : INK_PLAIN, "%s", text->str);
  page_link(page, "variation %d", number + 1);
}

static bool run_variations(Session *session, const Call *call, GError **error) {
  Page *page = page_new("Variations");
  for (int number = 0; number < tree_branches(session->game->tree); number++)
    list_variation(page, session, number);
  page->chosen = session->game->place.branch;
  core_show(session, page);
  return true;
}

static bool run_variation(Session *session, const Call *call, GError **error) {
  const Tree *tree = session->game->tree;
  size_t first_word = strcspn(call->text, " \t");
  g_autofree char *number_text = g_strndup(call->text, first_word);
  int64_t number = 1;
  if (!argument_as_number(number_text, 1, tree_branches(tree), &number, error))
    return false;
  int branch = (int)number - 1;
  int64_t depth = tree_branch(tree, branch).length;
  if (!argument_as_number(skip_blanks(call->text + first_word), 0, depth, &depth, error))
    return false;
  return travel(session, (Place){branch, depth});
}

static bool run_sibling(Session *session, const Call *call, GError **error) {
  const Game *game = session->game;
  const char *text = call->text;
  bool backwards = scan_word(&text, "back");
  if (!at_end(text))
    return fail(error, "the only argument is \"back\"");
  Fork fork;
  if (!tree_nearest_fork(game->tree, game->place, &fork))
    return refuse(error, "no other line leaves this one so far; a new move after %s starts one",
                  core_key_for(session, "undo"));
  int taken = tree_fork_line_taken(game->tree, fork, game->place.branch);
  int next = backwards ? (MAX(taken, 0) + fork.lines - 1) % fork.lines : (taken + 1) % fork.lines;
  return travel(session, (Place){tree_fork_line(game->tree, fork, next), fork.place.depth + 1});
}

static char *unused_bookmark_name(const Game *game) {
  for (guint number = game->bookmarks->len + 1;; number++) {
    g_autofree char *name = g_strdup_printf("mark%u", number);
    if (!game_bookmark(game, name))
      return g_steal_pointer(&name);
  }
}

static bool run_bookmark(Session *session, const Call *call, GError **error) {
  Game *game = session->game;
  g_autofree char *given = text_label(call->text);
  g_autofree char *name = *given ? g_strdup(given) : unused_bookmark_name(game);
  if (bookmark_name_is_taken(name))
    return fail(
        error, "a bookmark cannot be called start, end or a number, which goto has other uses for");
  if (!game_set_bookmark(game, name, game->place, error))
    return false;
  core_say(session, INK_PLAIN, "Bookmarked as \"%s\"; %s lists them.", name,
           core_key_for(session, "bookmarks"));
  return true;
}

static bool run_bookmarks(Session *session, const Call *call, GError **error) {
  const GArray *bookmarks = session->game->bookmarks;
  if (!bookmarks->len) {
    core_say(session, INK_PLAIN, "There are no bookmarks yet; %s makes one.",
             core_key_for(session, "bookmark"));
    return true;
  }
  Page *page = page_new("Bookmarks");
  for (guint i = 0; i < bookmarks->len; i++) {
    Bookmark mark = g_array_index(bookmarks, Bookmark, i);
    g_autofree char *name = argument_protected(mark.name);
    page_add(page, INK_PLAIN, "%s: line %d, after %" PRId64 " %s%s", mark.name,
             mark.place.branch + 1, mark.place.depth, move_name_of(session->game->kind),
             plural(mark.place.depth));
    page_link(page, "goto %s", name);
  }
  core_show(session, page);
  return true;
}

const SessionCommand LINE_COMMANDS[] = {
    {{"undo", "[K]", "Take back a move, or K of them"}, run_undo},
    {{"redo", "[K]", "Play the next move of the line again, or K of them"}, run_redo},
    {{"goto", "K|end|BOOKMARK", "Go to the position after K moves", TAKES_BOOKMARK, "start|end"},
     run_goto},
    {{"restart", NULL, "Go back to the start, and keep the line"}, run_restart},
    {{"step", NULL, "Play the hint, or go forward in the lesson or the line"}, run_step},
    {{"back", NULL, "Go back in the lesson or the line"}, run_back},
    {{"autoplay", "[K]", "Play or pause the line ahead, solving first if need be"}, run_autoplay},
    {{"speed", "N|faster|slower", "Set autoplay's moves a second", PREFERENCE, "faster|slower"},
     run_speed},
    {{"variations", NULL, "List every line played in this game"}, run_variations},
    {{"variation", "N [K]", "Switch to line N, at its end or after K moves"}, run_variation},
    {{"sibling", "[back]", "Switch to the next line at the nearest fork", .words = "back"},
     run_sibling},
    {{"bookmark", "[NAME]", "Remember this position"}, run_bookmark},
    {{"bookmarks", NULL, "List the bookmarks"}, run_bookmarks},
    {{0}},
};
