# What `cmake --install` installs, and the .deb that `cpack` makes of it. The programs find their
# parts by relative paths, so the folders below the prefix are fixed.

install(TARGETS invar DESTINATION bin)
install(TARGETS invar-keeper DESTINATION lib/invar)
install(DIRECTORY ${INVAR_DATA_DIR} DESTINATION share)
install(FILES invar.1 DESTINATION share/man/man1)
install(FILES completion/invar.bash DESTINATION share/bash-completion/completions RENAME invar)
install(FILES completion/invar.zsh DESTINATION share/zsh/vendor-completions RENAME _invar)
install(FILES completion/git-invar.zsh DESTINATION share/zsh/vendor-completions RENAME _git-invar)
install(FILES copyright DESTINATION share/doc/invar)
install(DIRECTORY ../docs/ DESTINATION share/doc/invar)

# With these, `git invar` and `git help invar` work.
file(CREATE_LINK invar ${CMAKE_CURRENT_BINARY_DIR}/git-invar SYMBOLIC)
file(CREATE_LINK invar.1 ${CMAKE_CURRENT_BINARY_DIR}/git-invar.1 SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/git-invar DESTINATION bin)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/git-invar.1 DESTINATION share/man/man1)

if(INVAR_WORKBENCH)
    set_target_properties(invar-workbench PROPERTIES INSTALL_RPATH $ORIGIN/../lib/invar)
    install(TARGETS invar-workbench DESTINATION bin)
    install(FILES ${INVAR_HELPER_DIR}/libKSyntaxHighlighting.so.9 DESTINATION lib/invar OPTIONAL)
    install(FILES desktop/invar.desktop DESTINATION share/applications)
    install(FILES desktop/app.invar.Invar.metainfo.xml DESTINATION share/metainfo)
    install(FILES desktop/invar-mime.xml DESTINATION share/mime/packages RENAME invar.xml)
    install(FILES ../resources/icons/invar.png DESTINATION share/icons/hicolor/256x256/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME invar)
set(CPACK_PACKAGE_CONTACT "The Invar project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows what a commit changed in behaviour")
set(CPACK_PACKAGE_DESCRIPTION "Invar runs the tests of two commits, infers likely invariants from the
recorded values, and shows how they changed, beside the source diff.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${INVAR_HELPER_DIR})
# No scan of the programs finds Qt's plug-ins, or the programs that Invar runs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "bubblewrap, default-jdk-headless | java8-sdk-headless, libqt6sql6-sqlite, maven, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, git, python3, python3-venv, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS gradle)
include(CPack)
