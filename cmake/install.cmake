# What `cmake --install` copies, and the Debian package that `cpack` makes of it.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(data "${CMAKE_INSTALL_DATADIR}")
set(cmake_folder "${CMAKE_INSTALL_LIBDIR}/cmake/sumi")

install(TARGETS sumi_shared sumi_static EXPORT sumi
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

install(EXPORT sumi NAMESPACE sumi:: DESTINATION "${cmake_folder}" FILE sumi-config.cmake)
write_basic_package_version_file(sumi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/sumi-config-version.cmake" DESTINATION "${cmake_folder}")

# Its paths start from the file itself, so they hold under any prefix.
file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH pc_include "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN link_flags " " pc_private)
configure_file(cmake/sumi.pc.in sumi.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/sumi.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(SUMI_CORE_ONLY)
  return()
endif()

set_target_properties(sumi_command PROPERTIES EXPORT_NAME command)
install(TARGETS sumi_command EXPORT sumi)
# Side by side, as the manual's links expect.
install(DIRECTORY docs examples DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES README.md TYPE DOC OPTIONAL)

# Installs what `sumi --generate KIND` prints.
function(install_generated kind folder name)
  set(file "${PROJECT_BINARY_DIR}/${name}")
  add_custom_command(OUTPUT "${file}"
    COMMAND sumi_command --generate ${kind} > "${file}" DEPENDS sumi_command VERBATIM)
  add_custom_target(sumi_generate_${kind} ALL DEPENDS "${file}")
  install(FILES "${file}" DESTINATION "${folder}" ${ARGN})
endfunction()
if(NOT SUMI_SANITIZE AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
  install_generated(man "${CMAKE_INSTALL_MANDIR}/man1" sumi.1)
  install_generated(bash "${data}/bash-completion/completions" sumi.bash RENAME sumi)
  install_generated(fish "${data}/fish/vendor_completions.d" sumi.fish)
  install_generated(zsh "${data}/zsh/vendor-completions" _sumi)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The sumi authors" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "The command, the C library and its headers, the manual and the examples.")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# The linked libraries are found by dpkg-shlibdeps. These are run, opened or read later.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-dejavu-core, fonts-noto-cjk, libegl1")
include(CPack)
