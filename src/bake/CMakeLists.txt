file(GLOB sources CONFIGURE_DEPENDS *.c glb/*.c)
sumi_part(bake SOURCES ${sources} PACKAGES jansson)
