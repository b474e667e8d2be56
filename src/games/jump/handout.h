/* Pictures of a game to print. */
#pragma once

#include "draw/paper.h"
#include "game/game.h"

enum {
  HANDOUT_MAX_SIDE = 60,     /* squares, in one picture */
  WORKSHEET_MAX_SIDE = 20,   /* not counting its margin */
  SHEET_MAX_SQUARES = 12000, /* in all the pictures of a sheet */
};

typedef enum { HANDOUT_POSITION, HANDOUT_STEPS, HANDOUT_WORKSHEET, HANDOUT_KEY } HandoutKind;

typedef struct {
  HandoutKind kind;
  int stride; /* jumps from one picture of a sheet to the next */
  bool colours;
  const char *title; /* or NULL */
} Handout;

/* A sheet shows the current line from its start; a block with no jumps shows its construction.
 * NULL if the board is too large to print. */
Drawing *handout_draw(const Game *game, Handout handout, GError **error);
