#include "pegs/board.h"

#include "system/memory.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_SHIFT = 5, IN_TILE = TILE_SIDE - 1, FIRST_CAPACITY = 8, PERIOD = 6 };
static const uint32_t ABSENT = UINT32_MAX;

typedef uint32_t Rows[TILE_SIDE];

/* Kept apart from the rows, so that walking every tile touches little memory. */
typedef struct {
  Square key;
  int pegs;
} Head;

/* The tile of the last jump. Anything that moves tiles sets it to COLD. */
typedef struct {
  uint64_t corner;
  uint32_t *rows;
  int *pegs;
  const uint8_t *column_phases,
      *row_phases; /* each coordinate modulo PERIOD, which saves dividing */
} Hot;

static const Hot COLD = {.corner = 0x8000000080000000U}; /* no square is so far out */

struct Board {
  Hot hot;
  Head *heads;
  Rows *rows;
  uint32_t used, capacity;
  uint32_t *slots;    /* 2 * capacity tile numbers, probed linearly */
  uint32_t recent[4]; /* guesses, by the parities of a key, so neighbours never evict each other */
  Rect extent;        /* holds every key, perhaps loosely */
  int64_t pegs;
  int64_t tally[COLOURINGS][3];
  /* Jumps do not touch the two above. Where a jump lands, modulo the colourings' common period,
   * says what it did to every count, so that is all that is noted. */
  int64_t landings[PERIOD][PERIOD];
};

static Square key_of(Square square) {
  return (Square){square.x >> TILE_SHIFT, square.y >> TILE_SHIFT};
}

static Square corner_of(Square key) {
  return (Square){key.x * TILE_SIDE, key.y * TILE_SIDE};
}

static uint32_t bit_of(Square square) {
  return 1U << (square.x & IN_TILE);
}

static uint32_t slot_mask(const Board *board) {
  return 2 * board->capacity - 1;
}

static uint32_t home_slot(const Board *board, Square key) {
  uint64_t mixed = ((uint64_t)(uint32_t)key.x << 32 | (uint32_t)key.y) * 0x9e3779b97f4a7c15U;
  mixed = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93U;
  return (uint32_t)(mixed >> 32) & slot_mask(board);
}

/* The slot that holds `key`, or the free one where it would go. */
static uint32_t slot_of(const Board *board, Square key) {
  uint32_t slot = home_slot(board, key);
  while (board->slots[slot] != ABSENT && !square_equal(board->heads[board->slots[slot]].key, key))
    slot = (slot + 1) & slot_mask(board);
  return slot;
}

static int recent_index(Square key) {
  return (key.x & 1) | (key.y & 1) << 1;
}

static inline uint32_t find(const Board *board, Square key) {
  uint32_t guess = board->recent[recent_index(key)];
  if (G_LIKELY(guess < board->used && square_equal(board->heads[guess].key, key)))
    return guess;
  return board->slots[slot_of(board, key)];
}

static void reserve(Board *board, uint32_t capacity) {
  board->hot = COLD;
  board->capacity = capacity;
  board->heads = g_renew(Head, board->heads, capacity);
  board->rows = g_renew(Rows, board->rows, capacity);
  board->slots = g_renew(uint32_t, board->slots, 2 * (size_t)capacity);
  memset(board->slots, 0xff, 2 * (size_t)capacity * sizeof *board->slots);
  for (uint32_t tile = 0; tile < board->used; tile++)
    board->slots[slot_of(board, board->heads[tile].key)] = tile;
}

static uint32_t add_tile(Board *board, Square key) {
  if (board->used == board->capacity)
    reserve(board, 2 * board->capacity);
  uint32_t tile = board->used++;
  board->heads[tile] = (Head){.key = key};
  memset(board->rows[tile], 0, sizeof(Rows));
  board->slots[slot_of(board, key)] = tile;
  board->extent = rect_union(board->extent, rect_between(key, key));
  return tile;
}

static inline uint32_t find_or_add(Board *board, Square key) {
  uint32_t tile = find(board, key);
  return board->recent[recent_index(key)] = tile == ABSENT ? add_tile(board, key) : tile;
}

/* Closes the gap in the probe sequence, then moves the last tile into the freed place. */
static void drop_tile(Board *board, uint32_t tile) {
  uint32_t mask = slot_mask(board), gap = slot_of(board, board->heads[tile].key);
  for (uint32_t slot = (gap + 1) & mask; board->slots[slot] != ABSENT; slot = (slot + 1) & mask) {
    uint32_t home = home_slot(board, board->heads[board->slots[slot]].key);
    if (((slot - home) & mask) >= ((slot - gap) & mask)) {
      board->slots[gap] = board->slots[slot];
      gap = slot;
    }
  }
  board->slots[gap] = ABSENT;
  board->hot = COLD;
  uint32_t last = --board->used;
  if (tile != last) {
    board->slots[slot_of(board, board->heads[last].key)] = tile;
    board->heads[tile] = board->heads[last];
    memcpy(board->rows[tile], board->rows[last], sizeof(Rows));
  }
}

Board *board_new(void) {
  Board *board = g_new0(Board, 1);
  board->extent = RECT_EMPTY;
  reserve(board, FIRST_CAPACITY);
  return board;
}

static void *copy_unless(const void *source, size_t bytes, size_t room, const atomic_bool *stop) {
  const size_t slice = 1 << 20;
  char *copy = g_malloc(room);
  prefer_large_pages(copy, bytes);
  for (size_t done = 0; done < bytes && !*stop; done += slice)
    memcpy(copy + done, (const char *)source + done, MIN(slice, bytes - done));
  return copy;
}

Board *board_copy_unless(const Board *board, const atomic_bool *stop) {
  size_t used = board->used, capacity = board->capacity,
         slot_bytes = 2 * capacity * sizeof *board->slots;
  Board *copy = g_memdup2(board, sizeof *board);
  copy->hot = COLD;
  copy->heads = copy_unless(board->heads, used * sizeof(Head), capacity * sizeof(Head), stop);
  copy->rows = copy_unless(board->rows, used * sizeof(Rows), capacity * sizeof(Rows), stop);
  copy->slots = copy_unless(board->slots, slot_bytes, slot_bytes, stop);
  return copy;
}

Board *board_copy(const Board *board) {
  static const atomic_bool never;
  return board_copy_unless(board, &never);
}

void board_free(Board *board) {
  if (!board)
    return;
  g_free(board->heads);
  g_free(board->rows);
  g_free(board->slots);
  g_free(board);
}

const uint32_t *board_rows(const Board *board, Square square) {
  static const Rows none;
  uint32_t tile = find(board, key_of(square));
  return tile == ABSENT ? none : board->rows[tile];
}

bool board_has(const Board *board, Square square) {
  return board_rows(board, square)[square.y & IN_TILE] & bit_of(square);
}

static int64_t count_jumps(const Board *board) {
  int64_t jumps = 0;
  for (int column = 0; column < PERIOD; column++)
    for (int row = 0; row < PERIOD; row++)
      jumps += board->landings[column][row];
  return jumps;
}

int64_t board_count(const Board *board) {
  return board->pegs - count_jumps(board);
}

int64_t board_colour_count(const Board *board, Colouring colouring, int colour) {
  int64_t landed = 0;
  for (int i = 0; i < PERIOD * PERIOD; i++)
    if (square_colour((Square){i / PERIOD, i % PERIOD}, colouring) == colour)
      landed += board->landings[i / PERIOD][i % PERIOD];
  /* With three colours a jump adds one where it lands and takes one from both the others. On the
   * chessboard it takes one from the colour where it does not land. */
  return board->tally[colouring][colour] - count_jumps(board) +
         (colouring == COLOURING_CHESS ? 1 : 2) * landed;
}

bool board_equal(const Board *a, const Board *b) {
  bool equal = a->used == b->used;
  for (uint32_t tile = 0; equal && tile < a->used; tile++)
    equal = !memcmp(a->rows[tile], board_rows(b, corner_of(a->heads[tile].key)), sizeof(Rows));
  return equal;
}

static void tally_square(Board *board, Square square, int sign) {
  board->pegs += sign;
  for (Colouring colouring = 0; colouring < COLOURINGS; colouring++)
    board->tally[colouring][square_colour(square, colouring)] += sign;
}

/* Whole periods of a colouring hold each colour equally; only a corner needs looking at. */
static void tally_piece(Board *board, Rect piece, int sign) {
  int width = (int)rect_width(piece), height = (int)rect_height(piece);
  board->pegs += sign * width * height;
  for (Colouring colouring = 0; colouring < COLOURINGS; colouring++) {
    int size = colouring_size(colouring), columns = width % size, rows = height % size;
    for (int colour = 0; colour < size; colour++)
      board->tally[colouring][colour] += sign * ((width * height - columns * rows) / size);
    for (int i = 0; i < columns * rows; i++) {
      Square square = {piece.left + i % columns, piece.bottom + i / columns};
      board->tally[colouring][square_colour(square, colouring)] += sign;
    }
  }
}

static inline void flip(Board *board, Square square, int sign) {
  uint32_t tile = find_or_add(board, key_of(square));
  board->rows[tile][square.y & IN_TILE] ^= bit_of(square);
  if ((board->heads[tile].pegs += sign) == 0)
    drop_tile(board, tile);
}

void board_set(Board *board, Square square, bool present) {
  if (board_has(board, square) == present)
    return;
  flip(board, square, present ? 1 : -1);
  tally_square(board, square, present ? 1 : -1);
}

/* Fills or clears `piece`, which lies within one tile. */
static void paint_piece(Board *board, Rect piece, bool present) {
  uint32_t tile = find_or_add(board, key_of((Square){piece.left, piece.bottom}));
  uint32_t mask = tile_mask(piece), wanted = present ? mask : 0, already = 0;
  uint32_t *rows = board->rows[tile] + (piece.bottom & IN_TILE);
  int height = (int)rect_height(piece), sign = present ? 1 : -1;
  int64_t before = board->pegs;
  for (int row = 0; row < height; row++)
    already |= ~(rows[row] ^ wanted) & mask;
  if (!already)
    tally_piece(board, piece, sign);
  for (int row = 0; already && row < height; row++)
    for (uint32_t bits = (rows[row] ^ wanted) & mask; bits; bits &= bits - 1) {
      Square square = {(piece.left & ~IN_TILE) + __builtin_ctz(bits), piece.bottom + row};
      tally_square(board, square, sign);
    }
  for (int row = 0; row < height; row++)
    rows[row] = (rows[row] & ~mask) | wanted;
  if ((board->heads[tile].pegs += (int)(board->pegs - before)) == 0)
    drop_tile(board, tile);
}

static Rect keys_of(Rect area) {
  return (Rect){area.left >> TILE_SHIFT, area.bottom >> TILE_SHIFT, area.right >> TILE_SHIFT,
                area.top >> TILE_SHIFT};
}

BoardScan board_scan(const Board *board, Rect area) {
  Rect tiles = rect_is_empty(area) ? RECT_EMPTY : rect_intersect(keys_of(area), board->extent);
  /* A lookup costs about as much as walking past eight tiles. */
  bool by_lookup = rect_area(tiles) <= board->used / 8;
  return (BoardScan){.board = board,
                     .tiles = tiles,
                     .by_lookup = by_lookup,
                     .end = by_lookup ? rect_area(tiles) : board->used};
}

static inline uint32_t scanned_tile(const BoardScan *scan, int64_t index) {
  if (!scan->by_lookup)
    return rect_contains(scan->tiles, scan->board->heads[index].key) ? (uint32_t)index : ABSENT;
  int32_t width = (int32_t)rect_width(scan->tiles);
  return find(scan->board, (Square){scan->tiles.left + (int32_t)index % width,
                                    scan->tiles.bottom + (int32_t)index / width});
}

bool board_scan_next(BoardScan *scan, Tile *tile) {
  for (int64_t index = scan->next; index < scan->end; index++) {
    uint32_t found = scanned_tile(scan, index);
    if (found != ABSENT) {
      const Head *head = &scan->board->heads[found];
      *tile = (Tile){corner_of(head->key), head->pegs, scan->board->rows[found]};
      scan->next = index + 1;
      return true;
    }
  }
  return false;
}

bool board_fill(Board *board, Rect area) {
  if (rect_is_empty(area))
    return true;
  Rect keys = keys_of(area);
  if (rect_area(area) > BOARD_MAX_PEGS || rect_area(keys) > BOARD_MAX_TILES)
    return false;
  for (Square key = {0, keys.bottom}; key.y <= keys.top; key.y++)
    for (key.x = keys.left; key.x <= keys.right; key.x++) {
      paint_piece(board, rect_intersect(area, tile_area(corner_of(key))), true);
      if (board->used > BOARD_MAX_TILES || board_count(board) > BOARD_MAX_PEGS)
        return false;
    }
  return true;
}

void board_clear(Board *board, Rect area) {
  /* Downwards, because dropping a tile moves the last one into its place. */
  BoardScan scan = board_scan(board, area);
  for (int64_t index = scan.end; index-- > 0;) {
    uint32_t tile = scanned_tile(&scan, index);
    if (tile != ABSENT)
      paint_piece(board, rect_intersect(area, tile_area(corner_of(board->heads[tile].key))), false);
  }
}

void board_copy_tile(Board *board, const Board *source, Square corner) {
  const uint32_t *rows = board_rows(source, corner);
  for (int row = 0; row < TILE_SIDE; row++) {
    int y = corner.y + row;
    if (rows[row] == UINT32_MAX)
      paint_piece(board, (Rect){corner.x, y, corner.x + IN_TILE, y}, true);
    for (uint32_t bits = rows[row]; bits && rows[row] != UINT32_MAX; bits &= bits - 1)
      board_set(board, (Square){corner.x + __builtin_ctz(bits), y}, true);
  }
}

static bool is_jump_shaped(Jump jump) {
  int dx = abs(jump.to.x - jump.from.x), dy = abs(jump.to.y - jump.from.y);
  return (dx | dy) == 2 && dx != dy;
}

JumpFault board_check(const Board *board, Jump jump) {
  if (!board_has(board, jump.from))
    return JUMP_NO_PEG;
  if (!is_jump_shaped(jump))
    return jump.from.x != jump.to.x && jump.from.y != jump.to.y ? JUMP_DIAGONAL
                                                                : JUMP_WRONG_DISTANCE;
  if (!board_has(board, jump_over(jump)))
    return JUMP_NOTHING_TO_JUMP;
  return board_has(board, jump.to) ? JUMP_LANDING_OCCUPIED : JUMP_LEGAL;
}

static void flip_jump(Board *board, Jump jump, int sign) {
  flip(board, jump.to, sign);
  flip(board, jump.from, -sign);
  flip(board, jump_over(jump), -sign);
  board->landings[lifted(jump.to.x) % PERIOD][lifted(jump.to.y) % PERIOD] += sign;
}

static uint64_t packed(Square square) {
  return (uint32_t)square.x | (uint64_t)(uint32_t)square.y << 32;
}

G_GNUC_NO_INLINE static JumpFault jump_anywhere(Board *board, Jump jump) {
  static const uint8_t phases[] = {0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 0,
                                   1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5, 0};
  JumpFault fault = board_check(board, jump);
  if (fault != JUMP_LEGAL)
    return fault;
  flip_jump(board, jump, 1);
  Square corner = corner_of(key_of(jump.to));
  uint32_t tile = find(board, key_of(jump.to));
  board->hot = (Hot){packed(corner), board->rows[tile], &board->heads[tile].pegs,
                     phases + lifted(corner.x) % PERIOD, phases + lifted(corner.y) % PERIOD};
  return JUMP_LEGAL;
}

/* Nearly every jump is legal and stays inside the tile where the last one landed. Both coordinates
 * of a square, counted from that tile's corner, are handled at once as halves of one word. */
JumpFault board_jump(Board *board, Jump jump) {
  const Hot *hot = &board->hot;
  uint64_t from = packed(jump.from) ^ hot->corner, to = packed(jump.to) ^ hot->corner;
  if (G_UNLIKELY((from | to) & ~packed((Square){IN_TILE, IN_TILE})))
    return jump_anywhere(board, jump);
  uint64_t length = from > to ? from - to : to - from;
  uint32_t *from_row = &hot->rows[from >> 32], *to_row = &hot->rows[to >> 32],
           to_bit = 1U << (to & IN_TILE);
  if (length == 2) {
    uint32_t three = 7U << (MIN(from, to) & IN_TILE);
    if (G_UNLIKELY(((*to_row ^ to_bit) & three) != three))
      return jump_anywhere(board, jump);
    *to_row ^= three;
  } else {
    uint32_t *over_row = &hot->rows[(from + to) >> 33];
    if (G_UNLIKELY(length != packed((Square){0, 2}) ||
                   !(*from_row & *over_row & ~*to_row & to_bit)))
      return jump_anywhere(board, jump);
    *from_row ^= to_bit;
    *over_row ^= to_bit;
    *to_row ^= to_bit;
  }
  board->landings[hot->column_phases[(uint32_t)to]][hot->row_phases[to >> 32]]++;
  --*hot->pegs;
  return JUMP_LEGAL;
}

void board_unjump(Board *board, Jump jump) {
  flip_jump(board, jump, -1);
}
