core_sources += files(
  'facts.c',
  'game.c',
  'record.c',
  'snapshot.c',
  'tree.c',
)
