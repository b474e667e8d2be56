/* Moving along the current line, and between lines. */
#include "base/text.h"
#include "session/command.h"
#include "session/lesson.h"

static bool travel(Session *session, Place place) {
  session->autoplay.running = false;
  game_goto(session->game, place);
  return true;
}

/* Against the computer, a step takes in its reply, so that it is the player's turn again. */
static bool move_by(Session *session, const char *arguments, int sign, GError **error) {
  Game *game = session->game;
  int64_t count = 1, room = sign < 0 ? game->place.depth : game_length(game) - game->place.depth;
  if (!command_number(arguments, 0, NUMBER_LIMIT, &count, error))
    return false;
  if (count && !room)
    return refuse(error, "nothing to %s", sign < 0 ? "undo" : "redo");
  travel(session, (Place){game->place.branch, game->place.depth + sign * count});
  if (!*arguments && session_computer_to_move(session))
    game_seek(game, game->place.depth + sign);
  return true;
}

static bool run_undo(Session *session, const char *arguments, GError **error) {
  return move_by(session, arguments, -1, error);
}

static bool run_redo(Session *session, const char *arguments, GError **error) {
  return move_by(session, arguments, 1, error);
}

static bool run_goto(Session *session, const char *arguments, GError **error) {
  const Game *game = session->game;
  const Bookmark *bookmark = game_bookmark(game, arguments);
  Place place = {game->place.branch, 0};
  if (!g_ascii_strcasecmp(arguments, "end"))
    place.depth = game_length(game);
  else if (bookmark)
    place = bookmark->place;
  else if (!bookmark_name_is_taken(arguments))
    return refuse(error, "no bookmark has that name; %s lists them",
                  session_key_for(session, "bookmarks"));
  else if (g_ascii_strcasecmp(arguments, "start") != 0 &&
           !command_number(arguments, 0, game_length(game), &place.depth, error))
    return false;
  return travel(session, place);
}

static bool run_step(Session *session, const char *arguments, GError **error) {
  Game *game = session->game;
  if (session->has_hint)
    return session_play(session, &session->hint, error);
  if (session->lesson && session->author == BY_PLAYER)
    return lesson_turn(session, 1, error);
  if (game->place.depth == game_length(game))
    return refuse(error, "no move lies ahead; %s finds one", session_key_for(session, "hint"));
  return travel(session, (Place){game->place.branch, game->place.depth + 1});
}

static bool run_back(Session *session, const char *arguments, GError **error) {
  if (session->lesson && session->author == BY_PLAYER)
    return lesson_turn(session, -1, error);
  return run_undo(session, "", error);
}

static bool run_autoplay(Session *session, const char *arguments, GError **error) {
  Game *game = session->game;
  int64_t moves = NUMBER_LIMIT;
  if (!command_number(arguments, 1, NUMBER_LIMIT, &moves, error))
    return false;
  if (session->autoplay.running && !*arguments) {
    session->autoplay.running = false;
    return true;
  }
  session->autoplay.when_laid = game->place.depth == game_length(game);
  session->autoplay.until = game->place.depth + moves;
  if (session->autoplay.when_laid)
    return lay_plan(session, error);
  autoplay_start(session, game->place.depth + moves);
  return true;
}

/* 1, 2, 5, 10, 30, 100, then tenfold, up to the whole line in three seconds. */
static int64_t next_speed(const Session *session, bool faster) {
  static const int64_t gentle[] = {1, 2, 5, 10, 30};
  int64_t now = session->autoplay.speed,
          fastest = CLAMP(game_length(session->game) / 3, 30, AUTOPLAY_MAX_SPEED);
  int64_t below = 1, rung = 1;
  for (size_t i = 1; faster ? rung <= now : rung < now; i++) {
    below = rung;
    rung = i < G_N_ELEMENTS(gentle) ? gentle[i] : MAX(100, rung < 100 ? 0 : 10 * rung);
  }
  return MIN(faster ? rung : below, fastest);
}

static bool run_speed(Session *session, const char *arguments, GError **error) {
  Autoplay *autoplay = &session->autoplay;
  int64_t speed = autoplay->speed;
  bool faster = scan_word(&arguments, "faster");
  if (faster || scan_word(&arguments, "slower"))
    speed = next_speed(session, faster);
  else if (!command_number(arguments, 1, AUTOPLAY_MAX_SPEED, &speed, error))
    return false;
  autoplay->speed = speed;
  if (autoplay->running)
    autoplay_start(session, autoplay->until);
  session_say(session, INK_PLAIN, "Autoplay: %" PRId64 " move%s a second.", speed, plural(speed));
  return true;
}

static void list_variation(Page *page, const Game *game, int number) {
  Branch branch = tree_branch(game->tree, number);
  g_autoptr(GString) first = g_string_new("");
  if (branch.entries) {
    Entry entry = tree_entry(game->tree, (Place){number, branch.fork.depth});
    game->kind->format(&entry.move, g_string_append(first, number ? ": " : ", starting "));
  }
  bool current = number == game->place.branch;
  g_autofree char *origin = number ? g_strdup_printf(", leaves line %d after %" PRId64,
                                                     branch.fork.branch + 1, branch.fork.depth)
                                   : g_strdup("");
  page_add(page, current ? BOLD : INK_PLAIN, "%c %d  %" PRId64 " move%s%s%s", current ? '*' : ' ',
           number + 1, branch.length, plural(branch.length), origin, first->str);
  page_link(page, "variation %d", number + 1);
}

static bool run_variations(Session *session, const char *arguments, GError **error) {
  Page *page = page_new("Variations");
  for (int number = 0; number < tree_branches(session->game->tree); number++)
    list_variation(page, session->game, number);
  page->chosen = session->game->place.branch;
  session_show(session, page);
  return true;
}

static bool run_variation(Session *session, const char *arguments, GError **error) {
  const Tree *tree = session->game->tree;
  int64_t number = 1;
  return command_number(arguments, 1, tree_branches(tree), &number, error) &&
         travel(session, (Place){(int)number - 1, tree_branch(tree, (int)number - 1).length});
}

static bool run_bookmark(Session *session, const char *arguments, GError **error) {
  Game *game = session->game;
  g_autofree char *name = text_label(arguments);
  if (bookmark_name_is_taken(name))
    return fail(
        error, "a bookmark cannot be called start, end or a number, which goto has other uses for");
  for (guint number = game->bookmarks->len + 1;
       !*name || (!*arguments && game_bookmark(game, name)); number++) {
    g_free(name);
    name = g_strdup_printf("mark%u", number);
  }
  if (!game_set_bookmark(game, name, game->place, error))
    return false;
  session_say(session, INK_PLAIN, "Bookmarked as \"%s\"; %s lists them.", name,
              session_key_for(session, "bookmarks"));
  return true;
}

static bool run_bookmarks(Session *session, const char *arguments, GError **error) {
  const GArray *bookmarks = session->game->bookmarks;
  if (!bookmarks->len) {
    session_say(session, INK_PLAIN, "There are no bookmarks yet; %s makes one.",
                session_key_for(session, "bookmark"));
    return true;
  }
  Page *page = page_new("Bookmarks");
  for (guint i = 0; i < bookmarks->len; i++) {
    Bookmark mark = g_array_index(bookmarks, Bookmark, i);
    page_add(page, INK_PLAIN, "%s: line %d, after %" PRId64 " move%s", mark.name,
             mark.place.branch + 1, mark.place.depth, plural(mark.place.depth));
    g_autofree char *name = argument_protected(mark.name);
    page_link(page, "goto %s", name);
  }
  session_show(session, page);
  return true;
}

const Command LINE_COMMANDS[] = {
    {"undo", "[K]", "Take back a move, or K of them", .run = run_undo},
    {"redo", "[K]", "Play the next move of the line again, or K of them", .run = run_redo},
    {"goto", "K|end|BOOKMARK", "Go to the position after K moves", .run = run_goto,
     .words = "start|end", .flags = TAKES_BOOKMARK},
    {"step", NULL, "Play the hint, or go forward in the lesson or the line", .run = run_step},
    {"back", NULL, "Go back in the lesson or the line", .run = run_back},
    {"autoplay", "[K]", "Play or pause the line ahead, solving first if need be",
     .run = run_autoplay},
    {"speed", "N|faster|slower", "Set autoplay's moves a second", .run = run_speed,
     .words = "faster|slower", .flags = PREFERENCE},
    {"variations", NULL, "List every line played in this game", .run = run_variations},
    {"variation", "N", "Switch to the end of line N", .run = run_variation},
    {"bookmark", "[NAME]", "Remember this position", .run = run_bookmark},
    {"bookmarks", NULL, "List the bookmarks", .run = run_bookmarks},
    {0},
};
