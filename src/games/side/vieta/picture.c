#include "games/side/vieta/picture.h"

#include "draw/figures.h"
#include "games/side/panel.h"
#include "games/side/vieta/rules.h"
#include "games/side/vieta/view.h"

#include <string.h>

enum {
  PLATE_WIDTH = 5,
  PLATE_BOTTOM = -1,
  PLATE_TOP = 1,
  CHAIN_ROW = -3,
  MOST_LINKS = 5,
  LINK_WIDTH = 2
};

static const Box WHOLE = {{1 - PLATE_WIDTH, CHAIN_ROW}, {PLATE_WIDTH, PLATE_TOP}};
static const Look LOOKS[] = {
    [LETTER_A] = {HUE_A, INK_A | BOLD}, [LETTER_B] = {HUE_B, INK_B | BOLD}};

Framing vieta_framing(const void *state) {
  return (Framing){WHOLE, .needs_margin = false};
}

static void fill(Scene *scene, Box box, Hue hue) {
  if (scene->has_hues)
    scene_add_shape(scene, (Shape){SHAPE_AREA, .hue = hue, .at = box.low, .to = box.high});
}

static void draw_plate(const Context *context, Letter letter, Scene *scene) {
  static const float WIDTH_OF_FIGURES = PLATE_WIDTH - 0.6F;
  const Vieta *vieta = context->game->state;
  int64_t left = letter == LETTER_A ? WHOLE.low.x : 1;
  Point middle = {left + PLATE_WIDTH / 2, 0};
  Look look = {HUE_NONE, LOOKS[letter].style};
  fill(scene, (Box){{left, PLATE_BOTTOM}, {left + PLATE_WIDTH - 1, PLATE_TOP}}, LOOKS[letter].hue);
  Shape number = tag_at(middle, (Shift){0, -0.3F}, look, "%" PRId64, vieta->pair[letter]);
  /* The smaller number gets less room, or it would look the larger. */
  float share = (float)figures_width(1, number.text) /
                (float)figures_width(1, wide_text(larger_number(vieta)).text);
  number.reach = context->as_text ? 0 : share * WIDTH_OF_FIGURES;
  scene_add_shape(scene, number);
  bool is_chosen = context->pointer.is_shown && context->pointer.cursor.x == letter &&
                   !context->as_text && !scene->is_on_paper;
  if (is_chosen)
    look = (Look){HUE_CURSOR, INK_MARK | BOLD | INVERSE};
  scene_add_shape(scene, tag_at((Point){middle.x, PLATE_TOP}, (Shift){0, 0.2F}, look, " %c ",
                                letter_name(letter)));
}

typedef struct {
  int64_t number; /* -1 for one that is still to be worked out */
  Look look;
} Link;

/* From the largest down to the pair in hand, and then the one that is to be found. */
static GArray *list_links(const Context *context) {
  static const Look PASSED = {HUE_DARK_SQUARE, INK_PLAIN};
  const Vieta *vieta = context->game->state;
  Vieta pair = vieta_at_start(vieta);
  GArray *links = g_array_new(false, false, sizeof(Link));
  while (larger_number(&pair) > larger_number(vieta) ||
         smaller_number(&pair) > smaller_number(vieta)) {
    g_array_append_val(links, ((Link){larger_number(&pair), PASSED}));
    if (!vieta_descend(&pair))
      break;
  }
  Letter larger = larger_letter(vieta);
  g_array_append_val(links, ((Link){larger_number(vieta), LOOKS[larger]}));
  g_array_append_val(links, ((Link){smaller_number(vieta), LOOKS[other_letter(larger)]}));
  if (!vieta_is_at_base(vieta))
    g_array_append_val(links, ((Link){-1, {HUE_WHITE, INK_FAINT}}));
  return links;
}

static void draw_chain(const Context *context, Scene *scene) {
  g_autoptr(GArray) links = list_links(context);
  guint first = links->len - MIN(links->len, MOST_LINKS);
  for (guint i = first; i < links->len; i++) {
    Link link = g_array_index(links, Link, i);
    Point left = {WHOLE.low.x + (int64_t)LINK_WIDTH * (i - first), CHAIN_ROW};
    fill(scene, (Box){left, {left.x + LINK_WIDTH - 1, CHAIN_ROW}}, link.look.hue);
    Shape tag =
        tag_at(left, (Shift){0.5F, 0}, (Look){HUE_NONE, link.look.style}, "%" PRId64, link.number);
    if (link.number < 0)
      g_strlcpy(tag.text, "?", sizeof tag.text);
    else if ((int)strlen(tag.text) >= 2 * LINK_WIDTH * scene->size)
      g_strlcpy(tag.text, "…", sizeof tag.text);
    scene_add_shape(scene, tag);
  }
}

void vieta_draw_scene(const Context *context, Scene *scene) {
  const Vieta *vieta = context->game->state;
  scene->hides_axes = true;
  if (vieta_shows_proof(context) && !scene->is_on_paper)
    return;
  fill(scene, WHOLE, HUE_LIGHT_SQUARE);
  draw_plate(context, LETTER_A, scene);
  draw_plate(context, LETTER_B, scene);
  if (vieta->is_solution)
    draw_chain(context, scene);
}
