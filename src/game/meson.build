core_sources += files(
  'facts.c',
  'game.c',
  'header.c',
  'record.c',
  'snapshot.c',
  'tree.c',
)
