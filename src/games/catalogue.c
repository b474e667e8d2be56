#include "games/catalogue.h"

#include "base/text.h"
#include "games/jump/opening.h"
#include "games/jump/state.h"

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

static Game *read_file(Reader *reader, ReadMode mode, bool *is_foreign, GError **error) {
  g_auto(Setup) setup = {0};
  g_autoptr(Game) game =
      setup_read(reader, &setup, error) ? begin_game(reader, &setup, error) : NULL;
  if (game && setup.title && *setup.title) {
    g_free(game->title);
    game->title = g_steal_pointer(&setup.title);
  }
  if (game)
    game->reading = g_steal_pointer(&setup.reading);
  *is_foreign = setup.foreign;
  return game && (setup.foreign || record_read(reader, game, mode, error)) ? g_steal_pointer(&game)
                                                                           : NULL;
}

static Game *read_game(Reader *reader, ReadMode mode, GError **error) {
  Game *game = read_file(reader, mode, &(bool){false}, error);
  /* This is for games that lastpeg put away itself, where nobody's drawing was interpreted. */
  if (game)
    g_clear_pointer(&game->reading, g_free);
  return game;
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
  g_autoptr(Reader) reader = reader_open(path, error);
  bool is_foreign = false;
  Game *game = reader ? read_file(reader, mode, &is_foreign, error) : NULL;
  if (game && !is_foreign && !g_str_equal(path, "-"))
    game->path = g_canonicalize_filename(path, NULL);
  return game;
}

const Catalogue CATALOGUE = {
    .kinds = KINDS, .open = open_game, .read = read_game, .first_start = "4"};
