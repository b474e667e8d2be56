core_sources += files(
  'autosave.c',
  'best_results.c',
  'preferences.c',
  'recent_games.c',
  'saved_games.c',
  'state_folder.c',
)
