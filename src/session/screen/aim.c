#include "session/screen/aim.h"

static bool has_frame(const LessonStep *step) {
  return step->pointers && !box_is_empty(step->frame);
}

static Box box_of_pointers(const LessonStep *step) {
  Box box = BOX_EMPTY;
  for (guint i = 0; step->pointers && i < step->pointers->len; i++) {
    const Shape *pointer = &g_array_index(step->pointers, Shape, i);
    box =
        box_union(box, box_union((Box){pointer->at, pointer->at}, (Box){pointer->to, pointer->to}));
  }
  return box;
}

static Framing framing_of(const Context *context, const LessonStep *step) {
  if (has_frame(step))
    return (Framing){step->frame, false};
  return context->game->kind->framing(context->game->state);
}

static Sight sight_of(const Context *context, const LessonStep *step) {
  const GameKind *kind = context->game->kind;
  Sight sight = kind->sight ? kind->sight(context) : (Sight){BOX_EMPTY, BOX_EMPTY};
  sight.all = has_frame(step) ? step->frame : box_union(sight.all, box_of_pointers(step));
  return sight;
}

void aim_camera(Camera *camera, const Context *context, const LessonStep *step, Layout layout) {
  Area area = layout.board;
  bool will_fit = camera_will_fit(camera, area);
  Framing framing = will_fit ? framing_of(context, step) : (Framing){0};
  Sight sight = {BOX_EMPTY, BOX_EMPTY};
  if (!context->as_text && (will_fit || camera->checks_sight || camera->follows_cursor))
    sight = sight_of(context, step);
  Point cursor = context->pointer.cursor;
  /* A cursor that nobody can see must not pull the picture out of its frame. */
  if (has_frame(step) && !context->pointer.is_shown) {
    cursor = box_clamp(step->frame, cursor);
    sight.closely = BOX_EMPTY;
  }
  camera_lay_out(camera, area, framing, sight, cursor);
}

Box box_to_show(const Context *context, const LessonStep *step) {
  Framing framing = framing_of(context, step);
  return box_union(box_grow(framing.content, framing.needs_margin), sight_of(context, step).all);
}

void add_pointers(const LessonStep *step, Scene *scene) {
  if (step->pointers)
    g_array_append_vals(scene->shapes, step->pointers->data, step->pointers->len);
}
