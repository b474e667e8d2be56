#include "draw/figures.h"

/* One octal digit a row, from the top:   7  ###
 *                                        5  # #
 *                                        7  ###     is 075757, the figure 8
 *                                        5  # #
 *                                        7  ###  */
static const uint16_t FIGURES[128] = {
    ['0'] = 075557, ['1'] = 026227, ['2'] = 071747, ['3'] = 071717, ['4'] = 055711, ['5'] = 074717,
    ['6'] = 074757, ['7'] = 071111, ['8'] = 075757, ['9'] = 075717, ['A'] = 025755, ['B'] = 065656,
    ['C'] = 034443, ['D'] = 065556, ['E'] = 074647, ['F'] = 074644, ['G'] = 034553, ['H'] = 055755,
    ['I'] = 072227, ['J'] = 011152, ['K'] = 055655, ['L'] = 044447, ['M'] = 057755, ['N'] = 075555,
    ['O'] = 075557, ['P'] = 065644, ['Q'] = 025573, ['R'] = 065655, ['S'] = 034216, ['T'] = 072222,
    ['U'] = 055557, ['V'] = 055552, ['W'] = 055775, ['X'] = 055255, ['Y'] = 055222, ['Z'] = 071247,
    ['+'] = 002720, ['-'] = 000700, ['='] = 007070, ['?'] = 061202, [':'] = 002020, ['.'] = 000002};

bool figure_has_pixel(char figure, int x, int y) {
  if ((guchar)figure >= G_N_ELEMENTS(FIGURES) || x < 0 || x >= FIGURE_WIDTH || y < 0 ||
      y >= FIGURE_HEIGHT)
    return false;
  int bits_after = FIGURE_WIDTH * FIGURE_HEIGHT - 1 - (FIGURE_WIDTH * y + x);
  return FIGURES[(guchar)figure] >> bits_after & 1;
}

void canvas_figures(Canvas *canvas, int x, int pixel_y, int scale, Style style, const char *text) {
  for (; *text; text++, x += FIGURE_PITCH * scale)
    for (int down = 0; down < FIGURE_HEIGHT * scale; down++)
      for (int across = 0; across < FIGURE_WIDTH * scale; across++)
        if (figure_has_pixel(*text, across / scale, down / scale))
          canvas_pixel(canvas, x + across, pixel_y + down, style);
}
