#include "games/jump/print/page_setup.h"

#include "base/text.h"
#include "games/jump/view/board_scene.h"

#include <math.h>

void draw_title(Drawing *drawing, const char *title) {
  const double largest_size = 6, height_to_width = 1.7; /* of a letter, on average */
  if (!title)
    return;
  double size = fmin(largest_size, height_to_width * (drawing->width - 2 * PAGE_MARGIN) /
                                       MAX(text_width(title), 1));
  drawing_text(drawing, (PaperPoint){PAGE_MARGIN, PAGE_MARGIN}, size, ALIGN_LEFT, PAINT_BLACK, "%s",
               title);
}

bool area_to_print(const Position *position, int margin, int limit, Rect *area, GError **error) {
  *area = position_bounds(position);
  if (rect_is_empty(*area))
    *area = (Rect){0};
  if (MAX(rect_width(*area), rect_height(*area)) > limit)
    return fail(error,
                "the board is %" PRId64 " by %" PRId64
                " squares, over the limit of %d by %d for this handout",
                rect_width(*area), rect_height(*area), limit, limit);
  *area = rect_grow(*area, position->squares ? 0 : margin);
  return true;
}

Scene *scene_to_print(const Position *position, Rect area, bool colours) {
  Scene *scene = scene_new(box_of(area), 0);
  position_scene(position, (DisplayOptions){.colours = colours}, scene);
  return scene;
}
