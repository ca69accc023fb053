# A project that uses sumi: an installed one, or with -DSUMI_GIT=URL one that it fetches.
cmake_minimum_required(VERSION 3.20)
project(consumer C CXX)

if(SUMI_GIT)
  include(FetchContent)
  FetchContent_Declare(sumi GIT_REPOSITORY "${SUMI_GIT}" GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(sumi)
else()
  find_package(sumi 0.1 REQUIRED)
endif()

add_executable(with_shared film.c)
target_link_libraries(with_shared PRIVATE sumi::sumi)
add_executable(with_static film.c)
target_link_libraries(with_static PRIVATE sumi::static)
add_executable(from_cpp dot.cpp)
target_link_libraries(from_cpp PRIVATE sumi::sumi)
target_compile_options(from_cpp PRIVATE -Wall -Wextra -Wpedantic -Werror)
