#include "games/jump/start.h"

#include "base/text.h"
#include "formats/notation.h"
#include "formats/tatham.h"
#include "games/jump/state.h"
#include "pegs/generate.h"
#include "system/data.h"

static Game *game_of(const GameKind *kind, Position position, const char *name,
                     const char *start_line) {
  g_autoptr(GString) start = g_string_new(start_line);
  if (start_line && kind == &JUMP_GAME)
    finish_write(&position, start);
  else
    position_write(&position, start);
  void *state = kind == &EDITOR ? editor_state_new(position) : jump_state_new(position);
  return game_new(kind, state, name, start->str);
}

Game *jump_game_of(const GameKind *kind, Position position) {
  return kind == &EDITOR
             ? game_of(kind, position, "Editor", "start editor\n")
             : game_of(kind, position, position.squares ? "Bounded board" : "Infinite board", NULL);
}

static const DataFile *built_in(const char *name) {
  const DataFile *board = data_find("boards", name);
  return board ? board : data_find("puzzles", name);
}

bool is_jump_start(const char *start) {
  const char *rest = start;
  return looks_like_block(start) || tatham_is_id(start) || built_in(start) ||
         !g_ascii_strcasecmp(start, "editor") ||
         (scan_word(&rest, "random") && (!*rest || *rest == ' '));
}

/* What a start stands for. With no `line`, the file will hold the position itself, so that it still
 * opens if a puzzle or the generator changes. */
typedef struct {
  Position position;
  char *name, *title, *line;
} Opening;

static void opening_clear(Opening *opening) {
  position_clear(&opening->position);
  g_free(opening->name);
  g_free(opening->title);
  g_free(opening->line);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Opening, opening_clear)

static bool open_block(const char *start, Opening *opening, GError **error) {
  Point size;
  if (!scan_block(&start, &size, error))
    return false;
  if (!at_end(start))
    return fail(error, "a size is a whole number such as 8, or two as in 5x7");
  opening->position.pegs = board_new();
  board_fill(opening->position.pegs, (Rect){0, 0, (int32_t)size.x - 1, (int32_t)size.y - 1});
  opening->name = g_strdup_printf("%" PRId64 "×%" PRId64 " block", POINT_PARTS(size));
  opening->line = size.x == size.y
                      ? g_strdup_printf("start %" PRId64 "\n", size.x)
                      : g_strdup_printf("start %" PRId64 "x%" PRId64 "\n", POINT_PARTS(size));
  return true;
}

static bool open_built_in(const DataFile *file, Opening *opening, GError **error) {
  g_autoptr(Reader) reader = data_reader(file);
  g_auto(Setup) setup = {0};
  if (!setup_read(reader, &setup, error))
    return false;
  opening->position = setup.position;
  setup.position = (Position){0};
  opening->name = g_strdup(setup.title);
  if (g_str_equal(file->folder, "boards"))
    opening->line = g_strdup_printf("start %s\n", file->name);
  else
    opening->title = g_strdup(setup.title);
  return !setup.finish || position_set_finish(&opening->position, setup.finish, error);
}

static bool open_random(const char *arguments, Opening *opening, GError **error) {
  int64_t pegs = 12, seed = g_random_int_range(1, 1000000);
  if (scan_integer(&arguments, &pegs))
    scan_integer(&arguments, &seed);
  if (!at_end(arguments) || pegs < 2 || pegs > RANDOM_PUZZLE_MAX_PEGS || seed < 0 ||
      seed > G_MAXUINT32)
    return fail(error, "usage: random [PEGS [SEED]], with from 2 to %d pegs",
                RANDOM_PUZZLE_MAX_PEGS);
  g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
  while (!opening->position.pegs || board_count(opening->position.pegs) < pegs) {
    position_clear(&opening->position);
    opening->position.pegs = board_new();
    board_set(opening->position.pegs, (Square){0, 0}, true);
    grow_backwards(&opening->position, (int)pegs, random);
  }
  opening->title = g_strdup_printf("Puzzle: random %" PRId64 " %" PRId64, pegs, seed);
  opening->name = g_strdup("Random puzzle");
  return true;
}

static bool open_start(const char *start, Opening *opening, GError **error) {
  if (!is_jump_start(start)) {
    g_autofree char *excerpt = text_excerpt(start);
    return fail(error, "unknown start \"%s\"; expected a size, a built-in name or a Pegs ID",
                excerpt);
  }
  if (tatham_is_id(start)) {
    opening->name = g_strdup("Pegs");
    opening->line = g_strdup_printf("start %s\n", start);
    return tatham_read_id(start, &opening->position, error);
  }
  if (built_in(start))
    return open_built_in(built_in(start), opening, error);
  return scan_word(&start, "random") ? open_random(start, opening, error)
                                     : open_block(start, opening, error);
}

static Game *game_from(Opening *opening) {
  Game *game = game_of(&JUMP_GAME, opening->position, opening->name, opening->line);
  opening->position = (Position){0};
  game->title = g_steal_pointer(&opening->title);
  return game;
}

Game *jump_game_from_start(const char *start, GError **error) {
  g_auto(Opening) opening = {0};
  if (!g_ascii_strcasecmp(start, "editor"))
    return jump_game_of(&EDITOR, (Position){.pegs = board_new()});
  return open_start(start, &opening, error) ? game_from(&opening) : NULL;
}

/* A restart in Pegs becomes a variation from the start. */
static bool play_saved_jumps(Game *game, const Setup *setup, const Reader *reader, GError **error) {
  Place place = {.depth = setup->place_depth};
  for (guint i = 0; i < setup->jumps->len; i++) {
    SavedJump saved = g_array_index(setup->jumps, SavedJump, i);
    game_seek(game, saved.before);
    if (!game_play(game, (Move[]){move_of(saved.jump)}, error))
      return reader_blame_line(reader, saved.line, error);
    if (i + 1 == setup->place_line_end)
      place.branch = game->place.branch;
  }
  game_goto(game, place);
  return true;
}

Game *jump_game_from_setup(Setup *setup, const Reader *reader, GError **error) {
  g_auto(Opening) opening = {.position = setup->position};
  setup->position = (Position){0};
  bool is_editor = setup->start && !g_ascii_strcasecmp(setup->start, "editor");
  if (is_editor && !opening.position.pegs)
    opening.position.pegs = board_new();
  if (setup->start && !is_editor &&
      !(opening.position.pegs ? fail(error, "use either a start line or a diagram")
                              : open_start(setup->start, &opening, error))) {
    reader_blame_line(reader, setup->start_line, error);
    return NULL;
  }
  if (setup->finish && !position_set_finish(&opening.position, setup->finish, error)) {
    reader_blame_line(reader, setup->finish_line, error);
    return NULL;
  }
  g_autoptr(Game) game = opening.name
                             ? game_from(&opening)
                             : jump_game_of(is_editor ? &EDITOR : &JUMP_GAME, opening.position);
  opening.position = (Position){0};
  return !setup->jumps || play_saved_jumps(game, setup, reader, error) ? g_steal_pointer(&game)
                                                                       : NULL;
}
