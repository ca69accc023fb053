# How all of the project's own C is compiled.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Assertions guard our own mistakes, cost nothing measurable, and so stay on.
set(CMAKE_C_FLAGS_RELEASE "-O2")
# A parent project that sets no kind of build still wants a fast renderer.
add_compile_options($<$<CONFIG:>:-O2>)

add_compile_definitions(_XOPEN_SOURCE=700)
include("${CMAKE_CURRENT_LIST_DIR}/system.cmake")
add_compile_options(
  -Wall -Wextra -Wshadow -Wvla "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
  -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
if(SUMI_WERROR)
  add_compile_options(-Werror)
endif()
if(SUMI_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=${SUMI_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SUMI_SANITIZE})
endif()
if(SUMI_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Threads REQUIRED)
if(NOT SUMI_CORE_ONLY)
  find_package(PkgConfig REQUIRED)
endif()
