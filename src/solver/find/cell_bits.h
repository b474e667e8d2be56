/* A bit for each cell of a grid, read 64 at a time, so that a test runs on many cells at once.
 *
 * A window is the 64 bits from some byte on. A shift brings each cell's neighbour in the row into
 * its place, but loses the cells at the ends. So only the middle 48 are used, and windows overlap:
 *
 *     byte        0    1    2    3    4    5    6    7    8    9   10   11   12   13
 *     window 0  [    |=============================|    ]
 *     window 6                                [    |=============================|    ]
 *
 * Rows are whole bytes long, so the neighbours above and below are in the windows a row's bytes
 * further on and back. A window may span several rows; the closed last column keeps them apart. */
#pragma once

#include "solver/cell_grid.h"

#include <string.h>

enum { WINDOW_BYTES = 8, WINDOW_STEP = 6 /* bytes */ };
static const uint64_t WINDOW_MIDDLE = 0x00ffffffffffff00U;

/* The windows whose middles cover all but the closed rows: first, first + WINDOW_STEP, and so on
 * while below end. */
typedef struct {
  int first;
  int end;
  int row_bytes;
} Windows;

static inline Windows windows_of(const CellGrid *grid) {
  int row_bytes = grid->stride / 8;
  int border_bytes = GRID_BORDER * row_bytes;
  return (Windows){border_bytes - 1, grid->cells / 8 - border_bytes - 1, row_bytes};
}

/* In whole words, with room for a window that begins on the last byte. */
static inline size_t cell_bits_size(const CellGrid *grid) {
  return (grid->cells / 8 + WINDOW_BYTES + 7) / 8 * 8;
}

static inline int bit_at(const uint8_t *bits, int cell) {
  return bits[cell >> 3] >> (cell & 7) & 1;
}

static inline void bit_toggle(uint8_t *bits, int cell) {
  bits[cell >> 3] ^= 1 << (cell & 7);
}

static inline uint64_t window_at(const uint8_t *bits, int byte) {
  uint64_t window;
  memcpy(&window, bits + byte, sizeof window);
  return GUINT64_FROM_LE(window);
}

/* The cell of the lowest bit of a window, which must have one. */
static inline int window_first_cell(uint64_t window, int byte) {
  return 8 * byte + __builtin_ctzll(window);
}
