#include "draw/figures.h"

#include <string.h>

/* One octal digit a row, from the top:   7  ###
 *                                        5  # #
 *                                        7  ###     is 075757, the figure 8
 *                                        5  # #
 *                                        7  ###  */
static const uint16_t FIGURES[128] = {
    ['0'] = 075557, ['1'] = 026227, ['2'] = 071747, ['3'] = 071717, ['4'] = 055711, ['5'] = 074717,
    ['6'] = 074757, ['7'] = 071111, ['8'] = 075757, ['9'] = 075717, ['A'] = 025755, ['B'] = 065656,
    ['C'] = 034443, ['D'] = 065556, ['E'] = 074647, ['F'] = 074644, ['G'] = 034553, ['H'] = 055755,
    ['I'] = 072227, ['J'] = 011152, ['K'] = 055655, ['L'] = 044447, ['M'] = 057755, ['N'] = 065555,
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

int figures_width(int scale, const char *text) {
  return (FIGURE_PITCH * (int)strlen(text) - 1) * scale;
}

int figures_rows(int scale) {
  return (FIGURE_HEIGHT * scale + 1) / 2;
}

static bool text_has_pixel(const char *text, int scale, int x, int y) {
  if (x < 0 || y < 0 || x >= figures_width(scale, text))
    return false;
  return figure_has_pixel(text[x / scale / FIGURE_PITCH], x / scale % FIGURE_PITCH, y / scale);
}

/* In some fonts the blocks stop short of the top of the cell, and a background never does. */
static void draw_without_hairlines(Canvas *canvas, int left, int top, int scale, Style style,
                                   const char *text) {
  for (int y = top >> 1; 2 * y < top + FIGURE_HEIGHT * scale; y++)
    for (int x = 0; x < figures_width(scale, text); x++) {
      bool lower = text_has_pixel(text, scale, x, 2 * y + 1 - top);
      if (text_has_pixel(text, scale, x, 2 * y - top))
        canvas_put(canvas, left + x, y, lower ? ' ' : U'▄', style | INVERSE);
      else if (lower)
        canvas_put(canvas, left + x, y, U'▄', style);
    }
}

void canvas_figures(Canvas *canvas, int x, int pixel_y, int scale, Style style, const char *text) {
  if (canvas->has_hues) {
    draw_without_hairlines(canvas, x, pixel_y, scale, style, text);
    return;
  }
  for (; *text; text++, x += FIGURE_PITCH * scale)
    for (int down = 0; down < FIGURE_HEIGHT * scale; down++)
      for (int across = 0; across < FIGURE_WIDTH * scale; across++)
        if (figure_has_pixel(*text, across / scale, down / scale))
          canvas_pixel(canvas, x + across, pixel_y + down, style);
}

void canvas_figures_on_swatch(Canvas *canvas, Area patch, int scale, Hue back, Style style,
                              const char *text) {
  int left = patch.x + (patch.width - figures_width(scale, text)) / 2;
  int top = 2 * patch.y + (2 * patch.height - FIGURE_HEIGHT * scale) / 2;
  if (!canvas->has_hues) {
    canvas_figures(canvas, left, top, scale, style, text);
    return;
  }
  Hue front = hue_of_text_on(back);
  for (int y = patch.y; y < patch.y + patch.height; y++)
    for (int x = patch.x; x < patch.x + patch.width; x++) {
      bool upper = text_has_pixel(text, scale, x - left, 2 * y - top);
      bool lower = text_has_pixel(text, scale, x - left, 2 * y + 1 - top);
      canvas_put_hued(canvas, x, y, upper == lower ? ' ' : U'▄', upper ? back : front,
                      upper ? front : back);
    }
}
