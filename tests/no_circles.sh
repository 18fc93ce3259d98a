#!/bin/sh
# Fails if some of these object files call each other in a circle; tsort then names them.
set -eu
symbols=$(nm -A -g -P "$@")
printf '%s\n' "$symbols" | awk '
    $3 == "U" { used[$1 " " $2] }
    $3 != "U" { home[$2] = $1 }
    END { for (use in used) { split(use, part); if (part[2] in home) print part[1], home[part[2]] } }
' | tsort >/dev/null
