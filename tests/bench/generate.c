/* Prints fresh labelled positions, one JSON object a line, for tuning and timing the solver.
 *
 *     generate SET SEED COUNT
 *
 * The labels are the solver's own, found with more time than it is later given. */
#include "pegs/generate.h"
#include "pegs/board_queries.h"
#include "solver/solve.h"
#include "support/shapes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double LABEL_SECONDS = 2;

typedef struct {
  int block; /* its side, or 0 for a diagram */
  Position start;
  GArray *jumps;
} Case;

static int pick(GRand *random, const int *choices, int count) {
  return choices[g_rand_int_range(random, 0, count)];
}

#define PICK(random, ...) pick(random, (int[]){__VA_ARGS__}, G_N_ELEMENTS(((int[]){__VA_ARGS__})))

static void start_block(Case *game, int side) {
  game->block = side;
  board_fill(game->start.pegs, (Rect){0, 0, side - 1, side - 1});
}

static Position position_after(const Case *game, guint jumps) {
  Position position = position_copy(&game->start);
  for (guint i = 0; i < jumps; i++)
    position_jump(&position, g_array_index(game->jumps, Jump, i), NULL);
  return position;
}

static void play_at_random(Case *game, int jumps, Rect area, GRand *random) {
  g_auto(Position) position = position_after(game, game->jumps->len);
  for (Jump jump; jumps-- > 0 && random_jump(&position, area, random, &jump);) {
    position_jump(&position, jump, NULL);
    g_array_append_val(game->jumps, jump);
  }
}

static Verdict verdict_after(const Case *game, guint jumps) {
  g_auto(Position) position = position_after(game, jumps);
  g_auto(Solution) solution =
      solve(&position, (SolveOptions){.seconds = LABEL_SECONDS, .verdict_only = true});
  return solution.verdict;
}

static void make_opening(Case *game, GRand *random) {
  start_block(game, PICK(random, 4, 5, 7, 8, 10, 11, 13, 14, 16, 20));
  play_at_random(game, g_rand_int_range(random, 1, MIN(2 * game->block, 24)), RECT_ALL, random);
}

/* Plays a random game and cuts it `beyond` jumps after the last position with a known win. */
static void cut_at_brink(Case *game, guint beyond, GRand *random) {
  start_block(game, PICK(random, 5, 7, 7, 8, 8, 10));
  play_at_random(game, G_MAXINT, RECT_ALL, random);
  guint won = 0;
  guint not_won = game->jumps->len;
  while (not_won - won > 1) {
    guint middle = (won + not_won) / 2;
    if (verdict_after(game, middle) == VERDICT_WINNABLE)
      won = middle;
    else
      not_won = middle;
  }
  g_array_set_size(game->jumps, MIN(won + beyond, game->jumps->len));
}

static void make_brink(Case *game, GRand *random) {
  cut_at_brink(game, 0, random);
}

static void make_past_brink(Case *game, GRand *random) {
  cut_at_brink(game, 1, random);
}

/* For the command blunder. */
static void make_game(Case *game, GRand *random) {
  start_block(game, PICK(random, 5, 7, 7, 8, 8, 10));
  play_at_random(game, G_MAXINT, RECT_ALL, random);
}

/* The English, French and Wiegleb boards, played down to a middle game. */
static void make_classic(Case *game, GRand *random) {
  enum { ENGLISH, FRENCH, WIEGLEB, KINDS };
  int kind = g_rand_int_range(random, 0, KINDS);
  int side = kind == WIEGLEB ? 9 : 7;
  int arm = (side - 3) / 2;
  Board *squares = game->start.pegs;
  board_fill(squares, (Rect){0, arm, side - 1, arm + 2});
  board_fill(squares, (Rect){arm, 0, arm + 2, side - 1});
  if (kind == FRENCH)
    board_fill(squares, (Rect){1, 1, 5, 5});
  game->start.squares = board_copy(squares);
  board_set(game->start.pegs, (Square){side / 2, side / 2 + (kind == FRENCH)}, false);
  int pegs = g_rand_int_range(random, 19, 28);
  play_at_random(game, (int)board_count(game->start.pegs) - pegs, RECT_ALL, random);
}

static void make_scattered(Case *game, GRand *random) {
  board_set(game->start.pegs, (Square){0, 0}, true);
  grow_backwards(&game->start, PICK(random, 20, 30, 40, 60), random);
}

/* A tight bounded board: only the squares that one winning line uses. */
static void make_cramped(Case *game, GRand *random) {
  int side = PICK(random, 5, 7, 9, 11, 15);
  game->start.squares = board_new();
  board_fill(game->start.squares, (Rect){0, 0, side - 1, side - 1});
  board_set(game->start.pegs, (Square){side / 2, side / 2}, true);
  Board *used = board_copy(game->start.pegs);
  for (int pegs = 2; pegs <= side * side * 11 / 20; pegs++) {
    grow_backwards(&game->start, pegs, random);
    board_copy_tile(used, game->start.pegs, (Square){0, 0});
  }
  board_free(game->start.squares);
  game->start.squares = used;
}

/* Stray jumps in one to three spots on the edge of a large block. */
static void make_large(Case *game, GRand *random) {
  start_block(game, PICK(random, 32, 50, 100, 301));
  for (int spots = g_rand_int_range(random, 1, 4); spots > 0; spots--) {
    int along = g_rand_int_range(random, 0, game->block), edge = PICK(random, 0, game->block - 1);
    Square spot = g_rand_boolean(random) ? (Square){along, edge} : (Square){edge, along};
    play_at_random(game, g_rand_int_range(random, 4, 20), rect_grow(rect_between(spot, spot), 4),
                   random);
  }
}

static void make_shape(Case *game, GRand *random) {
  Shape shape = g_rand_int_range(random, 0, SHAPE_COUNT);
  int side = PICK(random, 15, 25, 41, 101, 301) + g_rand_int_range(random, -2, 3);
  position_clear(&game->start);
  game->start = shape_position(shape, side, g_rand_boolean(random), random);
}

static char symbol_at(const Position *position, Square square) {
  if (board_has(position->pegs, square))
    return 'o';
  return position_has_square(position, square) ? '.' : '#';
}

static void print_diagram(const Position *position) {
  Rect bounds = position_bounds(position);
  Square finish;
  if (goal_finish(position->goal, &finish))
    printf("\"finish\":[%d,%d],", finish.x - bounds.left, finish.y - bounds.bottom);
  printf("\"bounded\":%s,\"diagram\":[", position->squares ? "true" : "false");
  for (Square square = {0, bounds.top}; square.y >= bounds.bottom; square.y--) {
    putchar('"');
    for (square.x = bounds.left; square.x <= bounds.right; square.x++)
      putchar(symbol_at(position, square));
    printf("\"%s", square.y > bounds.bottom ? "," : "]");
  }
}

static void print_case(const Case *game, const char *set, int number) {
  Verdict verdict = verdict_after(game, game->jumps->len);
  printf("{\"id\":\"%s-%d\",\"truth\":\"%s\",", set, number,
         verdict ? verdict_name(verdict) : "open");
  if (game->block) {
    printf("\"block\":%d,\"jumps\":[", game->block);
    for (guint i = 0; i < game->jumps->len; i++) {
      Jump jump = g_array_index(game->jumps, Jump, i);
      printf("%s[%d,%d,%d,%d]", i ? "," : "", SQUARE_PARTS(jump.from), SQUARE_PARTS(jump.to));
    }
    putchar(']');
  } else {
    g_auto(Position) position = position_after(game, game->jumps->len);
    print_diagram(&position);
  }
  puts("}");
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*make)(Case *game, GRand *random);
  } sets[] = {
      {"opening", make_opening}, {"brink", make_brink},         {"past-brink", make_past_brink},
      {"classic", make_classic}, {"scattered", make_scattered}, {"cramped", make_cramped},
      {"large", make_large},     {"games", make_game},          {"shapes", make_shape}};
  for (size_t set = 0; argc == 4 && set < G_N_ELEMENTS(sets); set++) {
    if (strcmp(argv[1], sets[set].name) != 0)
      continue;
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)atoi(argv[2]));
    for (int number = 1; number <= atoi(argv[3]); number++) {
      Case game = {.start = {.pegs = board_new()},
                   .jumps = g_array_new(false, false, sizeof(Jump))};
      sets[set].make(&game, random);
      print_case(&game, argv[1], number);
      position_clear(&game.start);
      g_array_unref(game.jumps);
    }
    return 0;
  }
  fputs("usage: generate SET SEED COUNT\nsets:", stderr);
  for (size_t set = 0; set < G_N_ELEMENTS(sets); set++)
    fprintf(stderr, " %s", sets[set].name);
  fputc('\n', stderr);
  return 2;
}
