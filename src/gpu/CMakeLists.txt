sumi_part(gpu PACKAGES epoxy LIBRARIES ${CMAKE_DL_LIBS})
