core_sources += files(
  'catalogue.c',
)
subdir('jump')
subdir('side')
