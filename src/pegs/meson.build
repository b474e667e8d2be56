core_sources += files(
  'board.c',
  'board_queries.c',
  'board_runs.c',
  'colour_counts.c',
  'construction.c',
  'generate.c',
  'goal.c',
  'line.c',
  'move_count.c',
  'position.c',
  'survey.c',
  'triples.c',
)
