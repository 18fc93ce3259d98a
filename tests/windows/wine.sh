# shellcheck shell=sh
# Makes a Windows that lasts until the script ends, with the zip unpacked on its drive C:.
# The user's name and the game's folder have letters that no code page holds together.

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8 USER='Zoë 猫'
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # nothing is fetched, or put in menus
export SOURCE="$PWD" GAME="$WINEPREFIX/drive_c/Мои игры 🐈/hangtime"
unset DISPLAY WAYLAND_DISPLAY HANGTIME_ASSETS

wine_stop() {
    wineserver --kill || true # it fails if there is none
    wineserver --wait
}

# Wine keeps the display that it started with, and starts slowly unless it is kept running.
wine_restart() {
    wine_stop
    wineserver --persistent
    wine wineboot >/dev/null 2>&1
}

trap 'wine_stop; rm -rf "$WINEPREFIX"' EXIT
trap 'exit 130' INT TERM
wine_restart
unzip -q build/hangtime-windows.zip -d "$(dirname "$GAME")"
