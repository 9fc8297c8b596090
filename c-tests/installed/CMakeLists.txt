cmake_minimum_required(VERSION 3.16)
project(installed C CXX Fortran)
find_package(MPI REQUIRED)

add_executable(ring ring.c)
target_include_directories(ring PRIVATE ..)
target_link_libraries(ring MPI::MPI_C)

add_executable(greeting greeting.cpp)
target_link_libraries(greeting MPI::MPI_CXX)

add_executable(count count.f90)
target_link_libraries(count MPI::MPI_Fortran)
