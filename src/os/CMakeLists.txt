# Each header is one job. What differs between systems is in a file of that name, in the folder
# that SUMI_OS names.
file(GLOB sources CONFIGURE_DEPENDS *.c ${SUMI_OS}/*.c)
list(APPEND sources ${SUMI_OS_BORROWED})
if(SUMI_CORE_ONLY)
  list(FILTER sources EXCLUDE REGEX "/(encoding|listener)\\.c$")
else()
  set(libraries ${SUMI_OS_LIBRARIES})
endif()
sumi_part(os SOURCES ${sources} LIBRARIES ${libraries})
set_property(GLOBAL APPEND PROPERTY SUMI_LIBRARIES ${SUMI_OS_WRAPS})
