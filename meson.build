project('lastpeg', 'c',
  version: '1.0.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3', 'b_lto=true'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DLASTPEG_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wundef', '-Wformat=2',
    '-Wwrite-strings', '-Wimplicit-fallthrough',
    # Hooks and command handlers share signatures, and rows of tables leave fields out.
    '-Wno-unused-parameter', '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

base_libraries = [dependency('glib-2.0', version: '>= 2.72', include_type: 'system'),
                  dependency('threads'), cc.find_library('m')]
terminal_libraries = [dependency('ncursesw'), dependency('libedit', include_type: 'system')]

subdir('data')
subdir('src')

lastpeg = executable('lastpeg', 'src/cli/main.c', dependencies: front_ends, install: true)

subdir('tests')

install_man('man/lastpeg.6', 'man/lastpeg-files.5', 'man/lastpeg-internals.7')
