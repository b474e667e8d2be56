#include "games/jump/editor/view.h"

#include "draw/heading.h"
#include "formats/goals.h"
#include "formats/notation.h"
#include "games/jump/editor/tools.h"
#include "games/jump/view/board_scene.h"
#include "games/jump/view/goal.h"
#include "games/jump/view/panel/large_counts.h"

static bool is_drawing_board(const Draft *draft) {
  return draft->tool == TOOL_SQUARES && !draft->position.squares;
}

static void narrate_corner(const Context *context, GString *out) {
  const char *deed = held_corner_clears(context) ? "clear the rectangle" : "fill the rectangle";
  if (is_drawing_board(context->game->state))
    deed = "make that the board";
  g_string_append_printf(
      out, "One corner is " POINT_FORMAT ". Go to the opposite corner and press %s to %s.",
      POINT_PARTS(context->pointer.held), context_key_for(context, "tap"), deed);
}

static void narrate_tool(const Context *context, GString *out) {
  const Draft *draft = context->game->state;
  const char *tap = context_key_for(context, "tap");
  if (out->len)
    g_string_append_c(out, ' ');
  if (is_drawing_board(draft)) {
    g_string_append_printf(out,
                           "The board is infinite. %s or a click gives it edges around the pegs; "
                           "or press %s and draw it as a rectangle.",
                           tap, context_key_for(context, "corner"));
    return;
  }
  g_string_append_printf(out, "%s or a click %s.", tap, TOOL_FACTS[draft->tool].effect);
  if (draft->tool == TOOL_PATTERN && draft->position.goal.kind == GOAL_FINISH)
    g_string_append(out, " A pattern of one is a finish.");
  else if (tool_has_rectangles(draft->tool))
    g_string_append_printf(out, " For a rectangle, drag, or press %s at one corner.",
                           context_key_for(context, "corner"));
  else
    g_string_append(out, " Once more takes it away.");
}

/* What the last edit did to the goal, where the board does not make that plain. */
static void narrate_goal(const Context *context, GString *out) {
  const Draft *draft = context->game->state;
  Move last;
  if (!game_last_move(context->game, &last))
    return;
  bool was_cut = last.kind == EDIT_CUT && draft_cut_took_goal(draft);
  if (!was_cut && last.kind != EDIT_REACH_ROW)
    return;
  g_autofree char *aim = goal_in_words(&draft->position);
  if (was_cut)
    g_string_append_printf(out, "The cut took squares of the goal, which is now to %s.", aim);
  else
    g_string_append_printf(out, "The goal is to %s.", aim);
}

void editor_narrate(const Context *context, GString *out) {
  const Draft *draft = context->game->state;
  if (context->pointer.is_holding && tool_has_rectangles(draft->tool)) {
    narrate_corner(context, out);
    return;
  }
  narrate_goal(context, out);
  if (draft->tool != TOOL_PEGS)
    narrate_tool(context, out);
  /* A lesson has the key bar and the title for itself. */
  else if (!out->len && context->in_lesson && context->on_screen)
    g_string_append_printf(out, "This is the editor: %s plays the position.",
                           context_key_for(context, "play"));
}

static DisplayOptions options_for(const Context *context) {
  DisplayOptions options = display_options(context);
  options.has_last_peg = goal_leaves_one_peg(((const Draft *)context->game->state)->position.goal);
  return options;
}

void editor_arrange(const Context *context, Layout *layout) {
  arrange_counts(&((const Draft *)context->game->state)->position, options_for(context), layout);
}

/* Even a bounded board gets a margin, in which to add squares. */
Framing editor_framing(const void *state) {
  const Draft *draft = state;
  return (Framing){position_framing(&draft->position, draft->survey).content, true};
}

/* The board and the goal may have been typed, far from the cursor. */
Sight editor_sight(const Context *context) {
  const Draft *draft = context->game->state;
  Move last;
  if (context->pointer.has_moved || !game_last_move(context->game, &last) ||
      last.kind == EDIT_PUT || last.kind == EDIT_ERASE)
    return (Sight){BOX_EMPTY, BOX_EMPTY};
  Rect cursor = rect_of_square(square_of(context->pointer.cursor));
  Rect all = rect_union(draft->lettered, goal_bounds(draft->position.goal, cursor));
  return (Sight){box_of(rect_union(all, cursor)), BOX_EMPTY};
}

static void add_rectangle_in_hand(Pointer pointer, Scene *scene) {
  Box box = box_union((Box){pointer.held, pointer.held}, (Box){pointer.cursor, pointer.cursor});
  scene_add_shape(scene, (Shape){SHAPE_AREA, .hue = HUE_GOLD, .at = box.low, .to = box.high});
  if (scene->has_hues || !scene->size)
    return;
  box = box_intersect(box, scene->window);
  for (int64_t y = box.low.y; y <= box.high.y; y++)
    for (int64_t x = box.low.x; x <= box.high.x; x++)
      scene_add(scene, SHAPE_FLAG, (Point){x, y}, '+', INK_MARK | BOLD);
}

/* Places beside the board that could become squares. */
static void add_missing_squares(const Position *position, Scene *scene) {
  Rect area = scene_area(scene);
  for (int32_t y = area.top; y >= area.bottom; y--)
    for (int32_t x = area.left; x <= area.right; x++)
      if (!position_has_square(position, (Square){x, y}))
        scene_add(scene, SHAPE_LABEL, (Point){x, y}, '+', INK_FAINT);
}

void editor_draw_scene(const Context *context, Scene *scene) {
  const Draft *draft = context->game->state;
  surveyed_position_scene(&draft->position, draft->survey, options_for(context), scene);
  if (!context->as_text && has_lettered_names(draft->lettered))
    scene->lettered = box_of(draft->lettered);
  if (draft->tool == TOOL_SQUARES && scene->size && !context->as_text)
    add_missing_squares(&draft->position, scene);
  if (context->pointer.is_holding && tool_has_rectangles(draft->tool))
    add_rectangle_in_hand(context->pointer, scene);
}

/* A row with the key that runs `command`, which a click on it runs too. */
static void draw_choice(const Context *context, const char *command, const char *words,
                        bool is_chosen, Canvas *canvas, Area *area) {
  Area row = area_take_rows(area, 1);
  if (!row.height)
    return;
  const char *key = keymap_key(context->keymap, context->modes, command);
  int x = canvas_text(canvas, row.x, row.y, INK_MARK | BOLD, is_chosen ? "▶ " : "  ");
  x = canvas_print(canvas, x, row.y, BOLD, "%s ", key ? key : " ");
  canvas_text(canvas, x, row.y, is_chosen ? INK_MARK | BOLD : INK_PLAIN, words);
  canvas_button(canvas, row, "%s", command);
}

static void draw_tool(const Context *context, Tool tool, Canvas *canvas, Area *area) {
  const Draft *draft = context->game->state;
  g_autofree char *command = g_strconcat("tool ", TOOL_FACTS[tool].name, NULL);
  g_autofree char *words = g_strjoin(" ", TOOL_FACTS[tool].sign, TOOL_FACTS[tool].label, NULL);
  draw_choice(context, command, words, tool == draft->tool, canvas, area);
}

static void draw_tools(const Context *context, Canvas *canvas, Area *area) {
  const Draft *draft = context->game->state;
  bool is_bounded = draft->position.squares;
  draw_heading(canvas, area, "Board", is_bounded ? "bounded" : "infinite");
  draw_tool(context, TOOL_PEGS, canvas, area);
  draw_tool(context, TOOL_SQUARES, canvas, area);
  draw_choice(context, "edges", is_bounded ? "make it infinite" : "give it edges", false, canvas,
              area);
  draw_heading(canvas, area, "Goal", NULL);
  for (Tool tool = TOOL_FINISH; tool < TOOLS; tool++)
    draw_tool(context, tool, canvas, area);
  draw_choice(context, "goal none", "one peg anywhere", false, canvas, area);
  if (draft->position.goal.kind == GOAL_ONE_PEG)
    canvas_write(canvas, area, INK_MARK, "Leave one peg.");
}

void editor_draw_panel(const Context *context, const Camera *camera, Layout layout,
                       Canvas *canvas) {
  const Draft *draft = context->game->state;
  const Position *position = &draft->position;
  DisplayOptions options = options_for(context);
  if (counts_replace_panel(options, layout)) {
    CountHistory history = count_history_of_position(position, options.colouring);
    draw_counts_in_place_of_panel(&history, options, layout, canvas);
    return;
  }
  Area *area = &layout.panel;
  if (context->as_text) {
    if (options.counts)
      draw_counts_as_text(position, options, NULL, canvas, area);
    draw_colour_verdict(position, options, canvas, area);
    draw_goal(position->goal, lettering_of_goal(context, position->goal, draft->lettered), canvas,
              area);
    return;
  }
  /* A lesson leaves few rows, and is about the counts. */
  if (!context->in_lesson)
    draw_tools(context, canvas, area);
  draw_goal(position->goal, draft->lettered, canvas, area);
  if (options.counts)
    draw_counts(position, options, NULL, canvas, area);
  draw_cursor_colour(context, position, draft->lettered, canvas, area);
  draw_colour_verdict(position, options, canvas, area);
}

const KeyHint *editor_keys(const Context *context) {
  static const KeyHint with_rectangles[] = {
      {"tap", "place"},       {"tool", "tool"},        {"play", "play"},
      {"cancel", "leave"},    {"corner", "rectangle"}, {"undo", "undo"},
      {NULL, "move", "←↑↓→"}, {"edges", "edges"},      {0}};
  static const KeyHint without[] = {
      {"tap", "place"}, {"tool", "tool"},       {"play", "play"},   {"cancel", "leave"},
      {"undo", "undo"}, {NULL, "move", "←↑↓→"}, {"edges", "edges"}, {0}};
  return tool_has_rectangles(((const Draft *)context->game->state)->tool) ? with_rectangles
                                                                          : without;
}
