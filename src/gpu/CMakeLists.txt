file(GLOB sources CONFIGURE_DEPENDS *.c ../os/${SUMI_OS}/gl/*.c)
sumi_part(gpu SOURCES ${sources} PACKAGES epoxy LIBRARIES ${SUMI_GL_LIBRARIES})
