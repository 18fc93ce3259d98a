#!/bin/sh
# The pygame example is beatable, and each of its coins can be reached. Takes the program.
set -eu
hook=$(dirname "$0")/../../docs/example/pygame/hook.py
python=/usr/bin/python3 # the one that Debian's pygame is for
"$python" -c 'import pygame' 2>/dev/null || python=python3
exec "$1" check --coins --game -- "$python" -B "$hook"
