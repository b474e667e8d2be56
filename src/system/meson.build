core_sources += files(
  'data.c',
  'files.c',
  'memory.c',
  'output.c',
  'progress.c',
  'reader.c',
  'thread.c',
  'wake.c',
  'worker.c',
)
