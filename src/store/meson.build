core_sources += files(
  'autosave.c',
  'recent_games.c',
  'saved_games.c',
)
