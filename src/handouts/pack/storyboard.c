#include "handouts/pack/storyboard.h"

#include "games/jump/print/map.h"
#include "games/jump/print/step.h"
#include "games/jump/view/plan/scene.h"
#include "handouts/pack/count_table.h"
#include "pegs/triples.h"

enum { MOST_FRAMES = 4, FRAMES_IN_ROW = 2 };

static const double GAP = 2, COUNTS_WIDTH = 24, LARGEST_CELL = 5, CAPTION_HEIGHT = 4;

typedef struct {
  Scene *scene;    /* or NULL */
  Drawing *counts; /* or NULL */
  int64_t depth;
  Move arrival; /* what led here, if the depth is one more than the last frame's */
} Frame;

struct Storyboard {
  Frame frames[MOST_FRAMES]; /* the first few moments, and the latest */
  int count;
};

Storyboard *storyboard_new(void) {
  return g_new0(Storyboard, 1);
}

static void clear_frame(Frame *frame) {
  g_clear_pointer(&frame->scene, scene_free);
  g_clear_pointer(&frame->counts, drawing_free);
}

void storyboard_free(Storyboard *storyboard) {
  for (int i = 0; i < storyboard->count; i++)
    clear_frame(&storyboard->frames[i]);
  g_free(storyboard);
}

static Scene *copy_of(const Scene *scene) {
  Scene *copy = g_memdup2(scene, sizeof *scene);
  copy->shapes = g_array_copy(scene->shapes);
  if (scene->density) {
    Point pixels = scene_pixels(scene);
    copy->density = g_memdup2(scene->density, pixels.x * pixels.y * sizeof *scene->density);
  }
  return copy;
}

static bool shows_pegs(const Context *context) {
  return context->game->kind == &JUMP_GAME && !plan_is_shown(context);
}

/* As under an open question: with no triple in hand, so that each is a bar with its arrow. */
static Scene *still_map(const Moment *moment) {
  Context context = *moment->context;
  context.has_open_question = true;
  Scene *scene = scene_for_paper(moment->scene->window);
  scene->lettered = moment->scene->lettered;
  plan_scene_as_allowed(&context, scene);
  move_star_off_bars(scene);
  const GArray *pointers = moment->speech->pointers;
  g_array_append_vals(scene->shapes, pointers->data, pointers->len);
  return scene;
}

/* So that their colours can be told on a black-and-white printer. */
static void letter_pegs(Scene *scene, Colouring colouring) {
  for (guint i = 0; i < scene->shapes->len; i++) {
    Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_DISC && !shape->glyph)
      shape->glyph = 'A' + square_colour(square_of(shape->at), colouring);
  }
}

void storyboard_add(Storyboard *storyboard, const Moment *moment) {
  if (storyboard->count == MOST_FRAMES && !moment->ends_step)
    return;
  if (storyboard->count == MOST_FRAMES)
    clear_frame(&storyboard->frames[--storyboard->count]);
  Frame *frame = &storyboard->frames[storyboard->count++];
  frame->depth = moment->context->game->place.depth;
  if (moment->move)
    frame->arrival = *moment->move;
  if (!moment->scene)
    return;
  bool is_close_map = moment->context->game->kind == &JUMP_GAME && plan_is_shown(moment->context) &&
                      !moment->scene->overview_scale;
  frame->scene = is_close_map ? still_map(moment) : copy_of(moment->scene);
  frame->counts = count_table_of(moment->context, COUNTS_WIDTH, false);
  DisplayOptions options = display_options(moment->context);
  if (shows_pegs(moment->context) && options.colours)
    letter_pegs(frame->scene, options.colouring);
}

int64_t storyboard_moves(const Storyboard *storyboard) {
  return storyboard->frames[storyboard->count - 1].depth - storyboard->frames[0].depth;
}

/* Those of the triples that are there, and of those that have gone. */
static void remove_numbers(Scene *scene) {
  for (guint i = 0; i < scene->shapes->len; i++) {
    Shape *shape = &g_array_index(scene->shapes, Shape, i);
    if (shape->kind == SHAPE_BAR || (shape->kind == SHAPE_LABEL && shape->hue == HUE_TRAIL))
      shape->text[0] = '\0';
  }
}

double draw_small_scene(Drawing *drawing, const Scene *scene, PaperBox room, double largest_cell) {
  const double axis_room = 4.5, least_cell_for_numbers = 3.5;
  room = (PaperBox){room.x + axis_room, room.y, room.width - axis_room, room.height - axis_room};
  Figure figure = figure_fit(drawing, scene->window, room, largest_cell);
  if (!scene->hides_axes)
    figure_draw_axes(figure, scene->lettered);
  g_autoptr(Scene) legible = copy_of(scene);
  if (figure.cell < least_cell_for_numbers)
    remove_numbers(legible);
  paint_scene_on_paper(figure, legible);
  return figure_bounds(figure).height + axis_room;
}

/* A small board leaves room for counts even if there are none, so that it stays in line. */
static void draw_still(Drawing *picture, const Scene *scene, const Drawing *counts) {
  enum { MOST_COLUMNS_OF_SMALL = 8 };
  const double most_height = 52;
  bool is_small = scene->window.high.x - scene->window.low.x < MOST_COLUMNS_OF_SMALL;
  PaperBox room = {0, 0, picture->width - (counts || is_small ? COUNTS_WIDTH + GAP : 0),
                   most_height};
  picture->height = draw_small_scene(picture, scene, room, LARGEST_CELL);
  if (!counts)
    return;
  drawing_paste(picture, counts, (PaperPoint){room.width + GAP, 0});
  picture->height = MAX(picture->height, counts->height);
}

/* Returns how far down it reaches. */
static double draw_frame(Drawing *picture, const Frame *frame, PaperBox room, const char *caption) {
  const TextStyle style = {2.5, PAINT_GREY, ALIGN_CENTRE};
  drawing_text(picture, (PaperPoint){room.x + room.width / 2, room.y + style.size / 2},
               line_shrunk(room.width, style, caption), caption);
  Figure figure = figure_fit(picture, frame->scene->window, room, LARGEST_CELL);
  figure.corner.y += CAPTION_HEIGHT;
  paint_scene_on_paper(figure, frame->scene);
  double bottom = figure.corner.y + figure_bounds(figure).height + GAP / 2;
  if (!frame->counts)
    return bottom;
  drawing_paste(picture, frame->counts,
                (PaperPoint){room.x + (room.width - COUNTS_WIDTH) / 2, bottom});
  return bottom + frame->counts->height;
}

static PaperBox room_for_frame(int place, double top, double height) {
  double width = (STORYBOARD_WIDTH - GAP) / FRAMES_IN_ROW;
  return (PaperBox){place % FRAMES_IN_ROW * (width + GAP), top, width, height};
}

static void draw_each_jump(Drawing *picture, const Storyboard *storyboard) {
  const double height = 21;
  double top = 0;
  for (int i = 0; i < storyboard->count; i++) {
    const Frame *frame = &storyboard->frames[i];
    bool is_last = i == storyboard->count - 1;
    scene_remove_shapes(frame->scene, SHAPE_TRAIL);
    scene_remove_shapes(frame->scene, SHAPE_LANDING);
    if (!is_last) {
      Jump jump = jump_of(storyboard->frames[i + 1].arrival);
      show_jumps(frame->scene, &jump, 1, NO_TRIPLE);
    }
    if (i % FRAMES_IN_ROW == 0)
      top = picture->height;
    g_autofree char *caption = is_last ? g_strdup("End") : g_strdup_printf("Jump %d", i + 1);
    picture->height = draw_frame(picture, frame, room_for_frame(i, top, height), caption);
  }
}

static void draw_both_ends(Drawing *picture, const Storyboard *storyboard) {
  const double height = 40;
  draw_frame(picture, &storyboard->frames[0], room_for_frame(0, 0, height), "Start");
  picture->height = draw_frame(picture, &storyboard->frames[storyboard->count - 1],
                               room_for_frame(1, 0, height), "End");
}

Drawing *storyboard_draw(const Storyboard *storyboard, const Moment *last) {
  if (!last->scene)
    return NULL;
  Drawing *picture = drawing_new(STORYBOARD_WIDTH, 0);
  int64_t moves = storyboard_moves(storyboard);
  g_autoptr(Drawing) counts = count_table_of(last->context, COUNTS_WIDTH, true);
  /* A single move that comes with its step is seen in the trail that it leaves, and a map of
   * triples is itself a picture of the moves. */
  if (moves <= 1 && !last->speech->paced_moves)
    draw_still(picture, storyboard->frames[storyboard->count - 1].scene, counts);
  else if (last->context->game->kind == &JUMP_GAME && !shows_pegs(last->context))
    draw_still(picture, storyboard->frames[0].scene, storyboard->frames[0].counts);
  else if (shows_pegs(last->context) && moves < MOST_FRAMES)
    draw_each_jump(picture, storyboard);
  else
    draw_both_ends(picture, storyboard);
  return picture;
}
