#!/bin/sh
# The commands of the unpacked zip, as someone at a Windows prompt uses them.
set -eu
. tests/windows/checks.sh

it_needs_only_the_dlls_of_windows_and_has_an_icon_and_a_version() {
    own='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
    for kind in exe:GUI com:CUI; do
        x86_64-w64-mingw32-objdump -p "$GAME/hangtime.${kind%:*}" >headers
        expect_in headers "(Windows ${kind#*:})"
        if grep 'DLL Name' headers | grep -viE " ($own)\.dll"; then
            fail "that DLL is not part of Windows"
        fi
    done
    x86_64-w64-mingw32-windres -J coff -i "$GAME/hangtime.exe" -O rc >resources
    expect_in resources RT_GROUP_ICON
    expect_in resources "\"ProductVersion\", \"$(on_linux --version | cut -d ' ' -f 2)\""
}

the_pinned_replays_verify() {
    find "$SOURCE/tests/fixtures" -name '*.replay' ! -name game.replay | sort >replays
    while read -r replay; do
        on_windows replay "Z:$replay" --headless </dev/null >out || fail "$replay differs"
        expect_in out verified
    done <replays
    echo "  $(wc -l <replays) replays"
}

replays_are_the_same_bytes_and_verify_on_the_other_system() {
    on_windows check rooms --save made-on-windows >/dev/null
    on_linux check rooms --save made-on-linux >/dev/null
    diff -r made-on-windows made-on-linux
    for replay in made-on-windows/*; do
        on_linux replay "$replay" --headless >/dev/null
        on_windows replay "made-on-linux\\${replay#*/}" --headless >/dev/null
    done
}

# Takes arguments for the program.
expect_same_output() {
    on_windows "$@" >windows.out <input
    on_linux "$@" >linux.out <input
    cmp windows.out linux.out
}

traces_json_and_pictures_are_the_same_bytes() {
    printf '30 right\r\n40 right jump\r\n600 right\r\n' >input
    cp "$SOURCE/assets/tuning.ini" .
    expect_same_output simulate campaign/05-the-old-lifts --input -
    expect_same_output measure --config tuning.ini --json --plot arc.svg
    expect_same_output config --config tuning.ini
    expect_same_output list
    on_windows measure --config tuning.ini --plot windows.svg >/dev/null
    cmp windows.svg arc.svg
}

paths_may_have_any_letters_backslashes_drives_and_wildcards() {
    mkdir 'уровни 1' 'タイル'
    cp "$SOURCE"/tests/fixtures/maps/sample.* 'タイル'
    sed 's|"sample\.t|"..\\タイル\\sample.t|' 'タイル/sample.tmx' >'уровни 1/🐈.tmx'
    on_windows render "$(windows_path 'уровни 1/🐈.tmx')" --out 'Żółw.png'
    [ -s 'Żółw.png' ]

    printf 'S.G\n###\n' | tee 'уровни 1/猫.txt' >'уровни 1/é.txt'
    on_windows check 'уровни 1\猫.txt' --save "$(windows_path 'новая/папка')" >out
    expect_in out 'уровни 1/猫.txt'
    on_linux replay 'новая/папка/猫.replay' --headless >/dev/null
    mv 'уровни 1' уровни
    on_windows check 'уровни\*.txt' >out
    expect_in out 'уровни/猫.txt'
    expect_in out 'уровни/é.txt'
}

cmd_finds_the_console_program_and_waits_for_its_status() {
    printf 'S#G\n###\n' | sed '1i.#.\n.#.\n.#.\n.#.\n.#.\n.#.\n.#.\n.#.' >walled.txt
    printf '%s\r\n' '@echo off' 'hangtime list >list.txt' 'echo list %errorlevel%' \
        'hangtime check walled.txt --set wall.jump_speed=0 >nul' 'echo check %errorlevel%' \
        'hangtime check gone.tmx 2>error.txt' 'echo gone %errorlevel%' 'exit 0' >run.bat
    WINEPATH="Z:$GAME" wine cmd /c run.bat >out
    expect_in out 'list 0'
    expect_in out 'check 1'
    expect_in out 'gone 2'
    expect_in list.txt starter
    expect_in error.txt 'gone.tmx: no such file'
}

a_console_shows_unicode() {
    # shellcheck disable=SC2016
    script -qc 'wine "$GAME/hangtime.com" check é-ж.tmx; wine "$GAME/hangtime.com" check уровни/é.txt' \
        /dev/null </dev/null >out
    expect_in out 'é-ж.tmx:'
    expect_in out 'уровни/é.txt'
}

run_checks it_needs_only_the_dlls_of_windows_and_has_an_icon_and_a_version \
    the_pinned_replays_verify \
    replays_are_the_same_bytes_and_verify_on_the_other_system \
    traces_json_and_pictures_are_the_same_bytes \
    paths_may_have_any_letters_backslashes_drives_and_wildcards \
    cmd_finds_the_console_program_and_waits_for_its_status \
    a_console_shows_unicode
