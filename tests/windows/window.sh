#!/bin/sh
# Real keys to the window of the unpacked zip. It waits for what it expects, never for a time.
set -eu
. tests/windows/checks.sh

# Takes a command, and fails if it has not succeeded after some minutes.
wait_until() {
    tries=0
    until "$@" >/dev/null 2>&1; do
        [ $((tries += 1)) -lt 2000 ] || fail "gave up waiting for: $* $(cat errors)"
        sleep 0.1
    done
}

# Wine keeps the display that it started with.
wineserver --kill
wineserver --wait
Xvfb -displayfd 3 -screen 0 1280x800x24 -noreset -nolisten tcp 3>display 2>/dev/null &
server=$!
trap 'wineserver --kill; wineserver --wait; kill $server' EXIT
wait_until test -s display
DISPLAY=:$(cat display)
export DISPLAY
wineserver --persistent
openbox >/dev/null 2>&1 & # it ends with the X server
wait_until xdotool get_num_desktops

# Takes the title of a window.
has_focus() {
    [ "$(xdotool getactivewindow getwindowname)" = "$1" ]
}

# Takes arguments for the game, and waits until it is ticking.
play() {
    rm -f trace.csv
    wine "$GAME/hangtime.exe" "$@" --trace trace.csv 2>>errors &
    game=$!
    wait_until grep -q '^10,' trace.csv
    wait_until has_focus Hangtime
}

quit() {
    xdotool keyup Right key ctrl+q
    wait "$game"
}

a_room_is_finished_and_progress_is_saved_in_appdata() {
    cat >"$GAME/data/hangtime/levels/rooms/1-0-flat.tmx" <<END
<map width="40" height="22" tilewidth="16" tileheight="16"><objectgroup>
<object type="solid" x="0" y="320" width="640" height="32"/>
<object type="spawn" x="16" y="304" width="16" height="16"/>
<object type="goal" x="160" y="0" width="16" height="320"/>
</objectgroup></map>
END
    progress="$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/hangtime/progress.ini"
    play rooms/1-0-flat
    xdotool keydown Right
    wait_until grep -qF '[rooms/1-0-flat]' "$progress"
    quit
    if grep -q "$(printf '\r')" "$progress" trace.csv; then
        fail "a line ends in a carriage return"
    fi
}

# Explorer gives a dropped file's full path as the only operand.
a_dropped_map_plays_reloads_its_tuning_and_its_replay_verifies_on_linux() {
    printf '%s\n' '#.S..#' '######' >'мой уровень.txt'
    printf '[jump]\nspeed=200\n' >'猫.ini'
    play "$(windows_path 'мой уровень.txt')" --config '猫.ini' --record run.replay
    printf '[run]\nspeed=77.25\n' >'猫.ini'
    wait_until run_both_ways_at 77.25
    quit
    expect_in run.replay 'set run.speed=77.25'
    on_linux replay run.replay --headless >/dev/null
}

run_both_ways_at() {
    xdotool keydown Left sleep 0.2 keyup Left keydown Right sleep 0.2 keyup Right
    cut -d , -f 5 trace.csv | grep -qF "$1"
}

# `start` gives it no streams, as Explorer does.
an_error_at_the_start_is_shown_in_a_box() {
    wine start /wait /unix "$GAME/hangtime.exe" gone.tmx &
    game=$!
    wait_until has_focus 'Hangtime cannot go on'
    xdotool key Return
    status=0
    wait "$game" || status=$?
    [ $status = 2 ] || fail "exit status $status, not 2"
}

run_checks a_room_is_finished_and_progress_is_saved_in_appdata \
    a_dropped_map_plays_reloads_its_tuning_and_its_replay_verifies_on_linux \
    an_error_at_the_start_is_shown_in_a_box
