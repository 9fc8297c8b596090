project('installed', 'c', 'cpp')

executable('ring', 'ring.c', c_args: '-I' + meson.current_source_dir() / '..', dependencies: dependency('mpi', language: 'c'))
executable('greeting', 'greeting.cpp', dependencies: dependency('mpi', language: 'cpp'))
