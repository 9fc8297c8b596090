cmake_minimum_required(VERSION 3.16)
project(installed C CXX)
find_package(MPI REQUIRED)

add_executable(ring ring.c)
target_include_directories(ring PRIVATE ..)
target_link_libraries(ring MPI::MPI_C)

add_executable(greeting greeting.cpp)
target_link_libraries(greeting MPI::MPI_CXX)
