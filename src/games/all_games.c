#include "games/all_games.h"

#include "base/text.h"
#include "formats/diagram.h"
#include "games/jump/start.h"
#include "games/jump/state.h"
#include "games/side/kinds.h"
#include "system/files.h"

#include <string.h>

static const GameKind *const KINDS[] = {&JUMP_GAME, &EDITOR,   &HISTORIC, &NIM,
                                        &SUBTRACT,  &COPRIME,  &VIETA,    &VIETA_THREE,
                                        &SYLVESTER, &SHOOTING, &AVERAGE,  NULL};

static const GameKind *side_game_in(const char *start) {
  g_autofree char *word = scan_token(&start);
  for (const GameKind *const *kind = KINDS; *kind; kind++)
    if ((*kind)->start && !g_ascii_strcasecmp(word, (*kind)->name))
      return *kind;
  return NULL;
}

/* A name with no arguments starts the game's example. */
static Game *start_side_game(const GameKind *kind, const char *start, GError **error) {
  g_autofree char *given = scan_rest(skip_blanks(start) + strlen(kind->name));
  const char *arguments = *given ? given : skip_blanks(kind->example + strlen(kind->name));
  void *state = kind->start(arguments, error);
  if (!state)
    return NULL;
  g_autofree char *line =
      g_strdup_printf("start %s%s%s\n", kind->name, *arguments ? " " : "", arguments);
  return game_new(kind, state, kind->title, line);
}

static Game *begin_game(Reader *reader, Setup *setup, GError **error) {
  const GameKind *kind = setup->start ? side_game_in(setup->start) : NULL;
  if (!kind)
    return jump_game_from_setup(setup, reader, error);
  Game *game = NULL;
  if (setup->position.pegs || setup->finish)
    error_set(error, ERROR_INVALID, "%s has no diagram or finish", kind->name);
  else
    game = start_side_game(kind, setup->start, error);
  if (!game)
    reader_blame_line(reader, setup->start_line, error);
  return game;
}

static bool take_comments(Game *game, const Setup *setup, GError **error) {
  g_autofree char *opening = text_printable(setup->comments->str);
  g_ref_string_release(game->opening_comments);
  game->opening_comments = g_ref_string_new(opening);
  g_autoptr(Reader) later =
      reader_from_text("", setup->later_comments->str, setup->later_comments->len);
  for (const char *line; (line = reader_next(later));)
    if (!game_add_comment(game, line, false, error))
      return false;
  return true;
}

Game *catalogue_read(Reader *reader, ReadMode mode, GError **error) {
  g_auto(Setup) setup = {0};
  if (!setup_read(reader, &setup, error))
    return NULL;
  g_autoptr(Game) game = begin_game(reader, &setup, error);
  if (!game)
    return NULL;
  if (setup.title && *setup.title) {
    g_free(game->title);
    game->title = g_steal_pointer(&setup.title);
  }
  game->reading = g_steal_pointer(&setup.reading);
  game->source.is_foreign = setup.foreign;
  if (!setup.foreign &&
      !(take_comments(game, &setup, error) && record_read(reader, game, mode, error)))
    return NULL;
  return g_steal_pointer(&game);
}

static Game *read_whole(Reader *reader, GError **error) {
  return catalogue_read(reader, READ_WHOLE, error);
}

/* A short row, or one of digits, is more likely a slip of the keys. */
static bool begins_file(const char *line) {
  enum { SHORTEST_ROW = 3 };
  g_autofree char *text = scan_rest(line);
  bool is_row = strlen(text) >= SHORTEST_ROW && !strpbrk(text, "01") && diagram_is_row(text);
  return is_row || is_setup_line(line);
}

static Game *open_game(const char *start, const char *folder, ReadMode mode, GError **error) {
  g_autofree char *path = folder && !g_path_is_absolute(start)
                              ? g_build_filename(folder, start, NULL)
                              : g_strdup(start);
  /* "nim game 2.pegs" is a file, if there is such a file. */
  bool is_file = strchr(start, '.') && g_file_test(path, G_FILE_TEST_EXISTS);
  const GameKind *kind = is_file ? NULL : side_game_in(start);
  if (kind)
    return start_side_game(kind, start, error);
  if (!is_file && is_jump_start(start))
    return jump_game_from_start(start, error);
  if (!strpbrk(start, "./-") && !g_file_test(path, G_FILE_TEST_EXISTS)) {
    g_autofree char *excerpt = text_excerpt(start);
    error_set(error, ERROR_INVALID, "%s: no such file, size or built-in name", excerpt);
    return NULL;
  }
  /* Taken first, so that a change during the reading counts as a change. */
  g_autofree char *fingerprint =
      mode == READ_WHOLE && !g_str_equal(path, "-") ? file_fingerprint(path) : NULL;
  g_autoptr(Reader) reader = reader_open(path, error);
  Game *game = reader ? catalogue_read(reader, mode, error) : NULL;
  if (game)
    game_set_source(game, path, g_steal_pointer(&fingerprint), game->source.is_foreign);
  return game;
}

const Catalogue CATALOGUE = {.kinds = KINDS,
                             .open = open_game,
                             .read = read_whole,
                             .begins_file = begins_file,
                             .first_start = "4"};
