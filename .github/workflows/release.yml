# Attaches the Windows zip and the .deb to a release, when it is published.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Build the zip, and test it under Wine
        run: scripts/test-windows
      - name: Build the .deb
        run: |
          . scripts/packages.sh
          install_packages "$GAME_PACKAGES dpkg-dev file"
          cmake -B build/deb -DHANGTIME_TESTS=OFF -DCMAKE_INSTALL_PREFIX=/usr
          cmake --build build/deb --parallel "$(cores)"
          cpack --config build/deb/CPackConfig.cmake -G DEB -B build
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            build/hangtime-windows.zip
            build/*.deb
          if-no-files-found: error

  # A job of its own, so that the build never holds the right to write.
  attach:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release upload "$TAG" hangtime-windows.zip ./*.deb --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
