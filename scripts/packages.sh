# shellcheck shell=sh disable=SC2034
# The Debian and Ubuntu packages that each script needs, and how to install the missing ones.
# This file is read by the other scripts.

# Downloads, and what is built from them. It can be deleted at any time.
CACHE=${HANGTIME_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hangtime}

GAME_PACKAGES="gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev
    libinih-dev libexpat1-dev zlib1g-dev libzstd-dev libjansson-dev"
TEST_PACKAGES="$GAME_PACKAGES libcmocka-dev libchipmunk-dev xvfb xauth xdotool x11-xkb-utils
    openbox tiled python3-pygame"
WEB_PACKAGES="emscripten make cmake pkg-config dpkg-dev"
WEB_TEST_PACKAGES="$GAME_PACKAGES chromium chromium-driver python3-selenium"
WINDOWS_PACKAGES="gcc-mingw-w64-x86-64-win32 make cmake ninja-build pkg-config dpkg-dev zip"
WINE_PACKAGES="wine wine64 unzip"
LINT_PACKAGES="clang clang-format clang-tidy shellcheck flake8 mypy python3-typeshed eslint
    node-typescript"

package_is_installed() {
    # Newer releases have pkgconf in the place of pkg-config.
    [ "$1" = pkg-config ] && command -v pkg-config >/dev/null && return
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Takes the packages as one string.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        command -v cmake >/dev/null && pkg-config --exists sdl2 SDL2_image SDL2_mixer inih expat \
            zlib libzstd jansson 2>/dev/null && return
        cat >&2 <<END
Install a C compiler, CMake and pkg-config, and the development packages of SDL2, SDL2_image,
SDL2_mixer, inih, expat, zlib, zstd and jansson. Then run this again.
The tests also need cmocka, Xvfb, xdotool, Openbox, Tiled and pygame.
END
        exit 2
    fi

    missing=
    for package in $1; do
        package_is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    as_root=
    if [ "$(id -u)" != 0 ]; then
        as_root=sudo
        command -v sudo >/dev/null || {
            echo "As root, run: apt-get install$missing" >&2
            exit 2
        }
    fi
    echo "Installing${as_root:+ with sudo}:$missing" >&2
    $as_root apt-get update -qq >&2
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}
