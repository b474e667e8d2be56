#include "games/jump/classic/view.h"

#include "draw/heading.h"
#include "formats/notation.h"
#include "games/jump/classic/choice.h"
#include "games/jump/view/board_scene.h"
#include "games/jump/view/finishes.h"
#include "pegs/board_queries.h"

static bool is_all_ruled_out(const GArray *finishes) {
  for (guint i = 0; i < finishes->len; i++)
    if (g_array_index(finishes, Finish, i).verdict != VERDICT_LOST)
      return false;
  return true;
}

void chooser_narrate(const Context *context, GString *out) {
  const Choice *choice = context->game->state;
  Pointer pointer = context->pointer;
  if (!pointer.is_holding)
    return;
  const char *anywhere = context_key_for(context, "anywhere"),
             *cancel = context_key_for(context, "cancel");
  g_string_append_printf(out, "The hole is " POINT_FORMAT ". ", POINT_PARTS(pointer.held));
  bool may_tell = display_options(context).verdicts;
  if (may_tell && is_hopeless(choice, pointer.held))
    g_string_append_printf(out,
                           "The colours rule out every finish, so one peg is impossible. Choose "
                           "another hole, or press %s to play this one all the same.",
                           anywhere);
  else if (may_tell && is_all_ruled_out(choice->finishes))
    g_string_append_printf(out,
                           "The solver has proved every finish out of reach. Press %s for another "
                           "hole, or %s to play this one all the same.",
                           cancel, anywhere);
  else
    g_string_append_printf(
        out, "Now choose the finish%s. Or press %s to let the last peg stand anywhere.",
        may_tell ? ": ◆ can be reached, and ◇ is undecided" : "", anywhere);
}

static void add_crosses(const Choice *choice, Pointer pointer, Scene *scene) {
  g_autoptr(GArray) holes = board_list(choice->hopeless, RECT_ALL);
  for (guint i = 0; i < holes->len; i++) {
    Point hole = point_of(g_array_index(holes, Square, i));
    if (!pointer.is_holding || !point_equal(hole, pointer.held))
      scene_add_move(scene, SHAPE_BADGE, hole, hole, U'✗', INK_FAINT);
  }
}

static bool shows_crosses(const Context *context) {
  Pointer pointer = context->pointer;
  return display_options(context).verdicts &&
         (!pointer.is_holding || is_hopeless(context->game->state, pointer.held));
}

void chooser_draw_scene(const Context *context, Scene *scene) {
  const Choice *choice = context->game->state;
  DisplayOptions options = display_options(context);
  Pointer pointer = context->pointer;
  g_auto(Position) position =
      pointer.is_holding ? position_with_hole(choice, pointer.held) : position_copy(&choice->full);
  position_scene(&position, options, scene);
  /* The hole is to look like any other, with the cursor on it at first. */
  scene->is_holding = false;
  if (!context->as_text)
    scene->lettered = box_of(choice->lettered);
  if (shows_crosses(context))
    add_crosses(choice, pointer, scene);
  else if (options.verdicts)
    add_finish_marks(choice->finishes, scene);
}

void chooser_draw_panel(const Context *context, const Camera *camera, Layout layout,
                        Canvas *canvas) {
  const Choice *choice = context->game->state;
  Pointer pointer = context->pointer;
  Area *area = &layout.panel;
  if (!area->width)
    return;
  char hole[SQUARE_NAME_SIZE];
  square_write_name(square_of(pointer.held), context->as_text ? RECT_EMPTY : choice->lettered,
                    hole);
  draw_heading(canvas, area, "Choose", NULL);
  if (pointer.is_holding) {
    canvas_write(canvas, area, INK_PLAIN, "  1. the hole: %s", hole);
    canvas_write(canvas, area, INK_MARK | BOLD, "▶ 2. the finish");
  } else {
    canvas_write(canvas, area, INK_MARK | BOLD, "▶ 1. the hole");
    canvas_write(canvas, area, INK_FAINT, "  2. the finish");
  }
  area_take_rows(area, 1);
  if (pointer.is_holding && display_options(context).verdicts) {
    draw_finish_tally(choice->finishes, camera, canvas, area);
    area_take_rows(area, 1);
  }
  if (shows_crosses(context) && board_count(choice->hopeless))
    canvas_write(canvas, area, INK_PLAIN,
                 "✗ From these %" PRId64 " holes the colours rule out every finish.",
                 board_count(choice->hopeless));
}

const KeyHint *chooser_keys(const Context *context) {
  static const KeyHint for_hole[] = {
      {NULL, "move", "←↑↓→"}, {"tap", "hole"}, {"cancel", "leave"}, {0}};
  static const KeyHint for_finish[] = {{NULL, "move", "←↑↓→"},
                                       {"tap", "choose"},
                                       {"anywhere", "anywhere"},
                                       {"cancel", "other hole"},
                                       {0}};
  return context->pointer.is_holding ? for_finish : for_hole;
}
