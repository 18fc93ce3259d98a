# What `cmake --install` puts where, and the .deb and tarball that CPack makes of it.
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/hangtime")

install(TARGETS hangtime)
install(DIRECTORY assets/ DESTINATION "${CMAKE_INSTALL_DATADIR}/hangtime"
        REGEX "/assets/packaging$" EXCLUDE)
install(FILES docs/hangtime.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}" PATTERN "*.6" EXCLUDE)
if(HANGTIME_APP)
  install(FILES assets/packaging/hangtime.desktop
          DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES assets/icon.png DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps"
          RENAME hangtime.png)
endif()

install(TARGETS hangtime_library EXPORT hangtime)
if(TARGET hangtime_static)
  install(TARGETS hangtime_static EXPORT hangtime)
endif()
install(FILES "${PROJECT_BINARY_DIR}/hangtime.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(DIRECTORY src/library/include/ TYPE INCLUDE)
install(EXPORT hangtime NAMESPACE hangtime:: FILE hangtime-config.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(hangtime-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/hangtime-config-version.cmake" DESTINATION "${package_dir}")

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "The Hangtime contributors")
set(CPACK_PACKAGE_DESCRIPTION "Play a cat who bends the laws of physics, tune its jump while it runs,
and learn which levels the change broke. The simulation is also a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
