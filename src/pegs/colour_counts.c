#include "pegs/colour_counts.h"

void colour_counts_place(ColourCounts *counts, Square square, int change) {
  counts->placed += change;
  for (Colouring colouring = 0; colouring < COLOURINGS; colouring++)
    counts->placed_on[colouring][square_colour(square, colouring)] += change;
}

/* A run of as many squares as there are colours has one of each. So only the corner that is left
 * over when such runs are taken out needs looking at. */
void colour_counts_place_all(ColourCounts *counts, Rect area, int change) {
  int width = (int)rect_width(area);
  int height = (int)rect_height(area);
  counts->placed += change * width * height;
  for (Colouring colouring = 0; colouring < COLOURINGS; colouring++) {
    int colours = colouring_size(colouring);
    int corner_width = width % colours;
    int corner_height = height % colours;
    int runs = (width * height - corner_width * corner_height) / colours;
    for (int colour = 0; colour < colours; colour++)
      counts->placed_on[colouring][colour] += change * runs;
    for (int y = 0; y < corner_height; y++)
      for (int x = 0; x < corner_width; x++) {
        Square square = {area.left + x, area.bottom + y};
        counts->placed_on[colouring][square_colour(square, colouring)] += change;
      }
  }
}

void colour_counts_jump(ColourCounts *counts, Square landing, int change) {
  counts->landings[colour_phase(landing.x)][colour_phase(landing.y)] += change;
}

static int64_t count_jumps(const ColourCounts *counts) {
  int64_t jumps = 0;
  for (int x = 0; x < COLOUR_PERIOD; x++)
    for (int y = 0; y < COLOUR_PERIOD; y++)
      jumps += counts->landings[x][y];
  return jumps;
}

int64_t colour_counts_total(const ColourCounts *counts) {
  return counts->placed - count_jumps(counts);
}

int64_t colour_counts_on(const ColourCounts *counts, Colouring colouring, int colour) {
  int64_t landed_here = 0;
  for (int x = 0; x < COLOUR_PERIOD; x++)
    for (int y = 0; y < COLOUR_PERIOD; y++)
      if (square_colour((Square){x, y}, colouring) == colour)
        landed_here += counts->landings[x][y];
  int64_t landed_elsewhere = count_jumps(counts) - landed_here;
  int64_t placed = counts->placed_on[colouring][colour];
  /* On the chessboard a jump lands on the colour that it left, and takes a peg from the other. With
   * three colours it adds one where it lands, and takes one from both the others. */
  if (colouring == COLOURING_CHESS)
    return placed - landed_elsewhere;
  return placed + landed_here - landed_elsewhere;
}
