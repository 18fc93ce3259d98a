# shellcheck shell=sh
# What commands.sh and window.sh share. They run in a fresh folder on drive C:, after wine.sh.

cd "$(mktemp -d "$WINEPREFIX/drive_c/Ελληνικά XXXX")" || exit
export XDG_CONFIG_HOME="$PWD/linux-user"

on_linux() {
    "$SOURCE/build/hangtime" "$@"
}

on_windows() {
    wine "$GAME/hangtime.com" "$@"
}

# Takes a file or folder on drive C:, and prints its full path as Explorer would give it.
windows_path() {
    printf 'C:%s\n' "${PWD#"$WINEPREFIX/drive_c"}/$1" | sed 's|/|\\|g'
}

fail() {
    echo "$*" >&2
    exit 1
}

# Takes a file and some text.
expect_in() {
    grep -qF -- "$2" "$1" || fail "expected \"$2\" in $1: $(cat "$1")"
}

# Takes the names of functions. The first that fails ends the script.
run_checks() {
    for check; do
        echo "$check" | tr _ ' '
        "$check"
    done
}
