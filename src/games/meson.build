core_sources += files(
  'all_games.c',
)
subdir('jump')
subdir('side')
