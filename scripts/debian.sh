# shellcheck shell=sh
# Fetches from Debian's archive what is not to be installed: source packages, and programs of
# another release. It keeps lists of its own, and changes nothing of the system's.
# This file is read by the other scripts, after packages.sh.

# The address from which this machine gets its own release.
debian_archive() {
    # shellcheck disable=SC2016
    archive=${HANGTIME_DEBIAN_ARCHIVE:-$(apt-get indextargets --format '$(REPO_URI)' \
        'Origin: Debian' 'Label: Debian' | head -n 1)}
    if [ -z "$archive" ]; then
        echo "This needs Debian, after apt-get update; or set HANGTIME_DEBIAN_ARCHIVE to a mirror." >&2
        return 2
    fi
    echo "$archive"
}

# Takes deb or deb-src, a release, and arguments for apt-get. Run `update` first.
private_apt() {
    lists=$CACHE/apt/$1-$2
    mkdir -p "$lists/lists/partial" "$lists/archives/partial"
    archive=$(debian_archive) || return
    echo "$1 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $archive $2 main" \
        >"$lists/sources.list"
    : >"$lists/status"
    shift 2
    apt-get -qq -o "Dir::Etc::SourceList=$lists/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$lists/lists" -o "Dir::State::Status=$lists/status" \
        -o "Dir::Cache=$lists" -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)" "$@"
}

# Takes a source package and a release, and prints the folder that it is unpacked in.
# It needs dpkg-dev. The lock is for the builds for Windows and the browser, which share sources.
debian_source() (
    mkdir -p "$CACHE/sources"
    exec 9>"$CACHE/sources.lock"
    flock 9
    folder=$CACHE/sources/$1
    if [ ! -d "$folder" ]; then
        private_apt deb-src "$2" update >&2 || return
        download=$(mktemp -d "$CACHE/download.XXXXXX")
        (cd "$download" && private_apt deb-src "$2" source "$1") >&2 || return
        mv "$download"/*/ "$folder"
        rm -r "$download"
    fi
    echo "$folder"
)
