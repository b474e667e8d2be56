#include "games/all_games.h"

#include "base/text.h"
#include "formats/diagram.h"
#include "games/jump/classic/chooser.h"
#include "games/jump/random_start.h"
#include "games/jump/start.h"
#include "games/jump/state.h"
#include "games/side/kinds.h"
#include "system/files.h"

#include <string.h>

static const GameKind *const KINDS[] = {&JUMP_GAME,
                                        &EDITOR,
                                        &CHOOSER,
                                        &HISTORIC,
                                        &NIM,
                                        &SUBTRACT,
                                        &COPRIME,
                                        &VIETA,
                                        &VIETA_THREE,
                                        &SYLVESTER,
                                        &SHOOTING,
                                        &AVERAGE,
                                        &VIETA_THREE_DESCENT,
                                        &AVERAGE_ON_TORUS,
                                        NULL};

static const GameKind *side_game_in(const char *start) {
  g_autofree char *word = scan_token(&start);
  for (const GameKind *const *kind = KINDS; *kind; kind++)
    if ((*kind)->start && !g_ascii_strcasecmp(word, (*kind)->name))
      return *kind;
  return NULL;
}

/* A name with no arguments starts the game's example, unless a file gives it another meaning. */
static Game *start_side_game(const GameKind *kind, const char *start, bool is_in_file,
                             GError **error) {
  g_autofree char *given = scan_rest(skip_blanks(start) + strlen(kind->name));
  if (kind->kind_for && (*given || is_in_file))
    kind = kind->kind_for(given);
  const char *arguments = *given ? given : skip_blanks(kind->example + strlen(kind->name));
  void *state = kind->start(arguments, error);
  if (!state)
    return NULL;
  g_autofree char *whole = g_strconcat(kind->name, *arguments ? " " : "", arguments, NULL);
  g_autoptr(GString) line = g_string_new("");
  header_write_start(whole, line);
  g_autofree char *title = kind->title_of ? kind->title_of(state) : g_strdup(kind->title);
  return game_new(kind, state, title, line->str);
}

static bool is_side_game(const char *start) {
  return side_game_in(start) != NULL;
}

static Game *begin_game(const Header *header, Setup *setup, const Reader *reader, GError **error) {
  const GameKind *kind = header->start ? side_game_in(header->start) : NULL;
  if (header->start && is_chooser_start(header->start))
    kind = &CHOOSER;
  if (!kind)
    return jump_game_from_file(header, setup, reader, error);
  Game *game = NULL;
  if (setup->position.pegs || setup->goal)
    error_set(error, ERROR_INVALID, "%s has no diagram or goal", kind->name);
  else if (kind == &CHOOSER)
    game = chooser_from_start(header->start, error);
  else
    game = start_side_game(kind, header->start, true, error);
  if (!game)
    reader_blame_line(reader, header->start_line, error);
  return game;
}

/* The game at its start. Leaves the reader at the record. */
static Game *read_opening_lines(Reader *reader, GError **error) {
  g_auto(Header) header = {0};
  g_autoptr(SetupReader) lines = setup_reader_new(reader);
  if (!header_read(&header, reader, jump_position_reader(lines), is_side_game, error))
    return NULL;
  g_autoptr(Game) game = begin_game(&header, setup_result(lines), reader, error);
  if (!game || !header_apply(&header, game, error))
    return NULL;
  return g_steal_pointer(&game);
}

Game *catalogue_read(Reader *reader, ReadMode mode, GError **error) {
  g_autoptr(Game) game = read_opening_lines(reader, error);
  if (!game)
    return NULL;
  if (!game->source.is_foreign && !record_read(reader, game, mode, error))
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
  return is_row || header_is_directive(line) || is_setup_line(line);
}

static Game *open_file(const char *path, ReadMode mode, GError **error) {
  /* Taken first, so that a change during the reading counts as a change. */
  g_autofree char *fingerprint = NULL;
  if (mode == READ_WHOLE && !g_str_equal(path, "-"))
    fingerprint = file_fingerprint(path);
  g_autoptr(Reader) reader = reader_open(path, error);
  if (!reader)
    return NULL;
  Game *game = catalogue_read(reader, mode, error);
  if (game)
    game_set_source(game, path, g_steal_pointer(&fingerprint), game->source.is_foreign);
  return game;
}

static char *path_from(const char *folder, const char *name) {
  if (folder && !g_path_is_absolute(name))
    return g_build_filename(folder, name, NULL);
  return g_strdup(name);
}

static Game *open_game(const char *start, const char *folder, ReadMode mode, GError **error) {
  g_autofree char *path = path_from(folder, start);
  /* "nim game 2.pegs" is a file, if there is such a file. */
  if (strchr(start, '.') && g_file_test(path, G_FILE_TEST_EXISTS))
    return open_file(path, mode, error);
  const GameKind *kind = side_game_in(start);
  if (kind)
    return start_side_game(kind, start, false, error);
  if (is_chooser_start(start))
    return chooser_from_start(start, error);
  if (is_jump_start(start))
    return jump_game_from_start(start, error);
  if (strpbrk(start, "./-") || g_file_test(path, G_FILE_TEST_EXISTS))
    return open_file(path, mode, error);
  g_autofree char *excerpt = text_excerpt(start);
  error_set(error, ERROR_INVALID, "%s: no such file, size or built-in name", excerpt);
  return NULL;
}

/* A random puzzle's name is its START, with the seed last. */
static char *another_like(const Game *game) {
  if (!game->puzzle || !g_str_has_prefix(game->puzzle, "random "))
    return NULL;
  return g_strndup(game->puzzle, (gsize)(strrchr(game->puzzle, ' ') - game->puzzle));
}

const Catalogue CATALOGUE = {.kinds = KINDS,
                             .open = open_game,
                             .read = read_whole,
                             .begins_file = begins_file,
                             .seeded = jump_start_seeded,
                             .another = another_like,
                             .first_start = "4",
                             .other_starts = "european|soldiers|random|choose|editor"};
