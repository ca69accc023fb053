wrap_allocations(mesh_memory_test)

# The painting example is a C program: run it, and compare its picture with the one beside it.
set(paint_example "${PROJECT_SOURCE_DIR}/examples/meshes/paint")
add_executable(paint_example "${paint_example}.c")
target_link_libraries(paint_example PRIVATE sumi_internal)
add_test(NAME mesh/paint_example
  COMMAND sh -c [["$0" paint.png && compare -metric AE -fuzz 1% paint.png "$1" null:]]
    $<TARGET_FILE:paint_example> "${paint_example}.png")
