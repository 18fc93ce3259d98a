# shellcheck shell=sh disable=SC2034
# The programs that come from conda-forge, because Debian 12 has none of them. Their versions are
# exact, so that a new release cannot fail a check. This file is read by the other scripts, after
# packages.sh.

ACTIONLINT="actionlint==1.7.12"
SDL2_COMPAT="sdl2==2.32.56 sdl3==3.4.18"

# Takes the packages as one string, and prints the folder that they are installed in. The folder is
# named for them, so that another version is installed afresh. It needs micromamba.
conda_environment() {
    environment=$CACHE/conda/$(echo "$1" | sed 's/[ =]\{1,\}/-/g')
    if [ ! -e "$environment/installed" ]; then
        rm -rf "$environment"
        # shellcheck disable=SC2086
        micromamba create -q -y -p "$environment" --override-channels -c conda-forge $1 >&2 || return
        : >"$environment/installed"
    fi
    echo "$environment"
}
