cmake_minimum_required(VERSION 3.16)
project(installed C CXX Fortran)
find_package(MPI REQUIRED)

add_executable(ring ring.c)
target_include_directories(ring PRIVATE ..)
target_link_libraries(ring MPI::MPI_C)

add_executable(greeting greeting.cpp)
target_link_libraries(greeting MPI::MPI_CXX)

if(NOT (MPI_Fortran_HAVE_F77_HEADER AND MPI_Fortran_HAVE_F90_MODULE AND MPI_Fortran_HAVE_F08_MODULE))
    message(FATAL_ERROR "FindMPI lacks one of the three Fortran interfaces")
endif()
add_executable(bindings bindings.f90)
target_link_libraries(bindings MPI::MPI_Fortran)
