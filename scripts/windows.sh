# shellcheck shell=sh
# What building for Windows needs. This file is read by the other scripts, after packages.sh.
. scripts/debian.sh

# Each is linked into the program, so the zip has its licence.
WINDOWS_SOURCES="libsdl2 libsdl2-image libsdl2-mixer expat jansson zlib libzstd"

# Prints the folder that holds the libraries, having built them if their recipe has changed.
windows_libraries() {
    recipe=$PWD/tools/windows/libraries.mk
    libraries=$CACHE/windows/$(cksum <"$recipe" | cut -d ' ' -f 1)
    if [ ! -e "$libraries/built" ]; then
        for source in $WINDOWS_SOURCES cmocka; do
            debian_source "$source" bookworm >/dev/null || return
        done
        debian_source libinih trixie >/dev/null || return # bookworm's archive lacks its source
        echo "Building the libraries for Windows, once, in $libraries" >&2
        mkdir -p "$libraries"
        ln -sfn "$CACHE/sources" "$libraries/sources" # make cannot take a path with a space
        make -s -C "$libraries" -f "$recipe" -j "$(cores)" SOURCES=sources >&2 || return
        rm -r "$libraries/objects"
        : >"$libraries/built"
    fi
    echo "$libraries"
}

# Takes a folder to build in, and options for CMake.
windows_configure() {
    libraries=$(windows_libraries) || return
    # CMake remembers where it found the libraries, so it starts again when they are new.
    grep -qsF "$libraries/" "$1/CMakeCache.txt" || rm -f "$1/CMakeCache.txt"
    # With the assets where an installed copy has them, the game saves only in the user's folder.
    PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig PKG_CONFIG_PATH='' cmake -G Ninja \
        --toolchain "$PWD/tools/windows/toolchain.cmake" -DHANGTIME_WERROR=ON \
        -DCMAKE_INSTALL_BINDIR=. -DCMAKE_INSTALL_DATADIR=data -B "$@" >/dev/null
}
