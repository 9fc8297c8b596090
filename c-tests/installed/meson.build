project('installed', 'c', 'cpp', 'fortran')

executable('ring', 'ring.c', c_args: '-I' + meson.current_source_dir() / '..', dependencies: dependency('mpi', language: 'c'))
executable('greeting', 'greeting.cpp', dependencies: dependency('mpi', language: 'cpp'))
executable('bindings', 'bindings.f90', dependencies: dependency('mpi', language: 'fortran'))
