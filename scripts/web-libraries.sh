# shellcheck shell=sh
# Compiles the libraries for the browser, from Debian's source packages. Their own build systems
# take many minutes to probe the compiler under Emscripten, so the files are listed here.
# This file is read by scripts/build-web, after debian.sh.

# Named for this recipe and the compiler, so that a change to either builds them again.
WEB_LIBRARIES=$CACHE/web/$({ cat scripts/web-libraries.sh && emcc -dumpversion; } | sha256sum | cut -c1-16)

# Takes the library's name for pkg-config, its licence, and its sources and options for emcc.
web_library() (
    name=$1
    cp "$2" "$prefix/licences/$name.txt"
    shift 2
    mkdir "$prefix/objects/$name"
    cd "$prefix/objects/$name" || exit
    emcc -c -O2 -w -DNDEBUG "-I$prefix/include" "$@"
    emar rcs "$prefix/lib/lib$name.a" ./*.o
    cat >"$prefix/lib/pkgconfig/$name.pc" <<END
Name: $name
Description: $name for the browser
Version: $(sed -n '1s/.*(\(.*:\)\{0,1\}\([0-9.]*[0-9]\).*/\2/p' "$from/debian/changelog")
Cflags: -I$WEB_LIBRARIES/include
Libs: -L$WEB_LIBRARIES/lib -l$name
END
)

web_sdl() {
    from=$(debian_source libsdl2 bookworm)
    cp "$from"/include/*.h "$prefix/include"
    set -- "$from"/src/*.c
    for part in atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file \
        filesystem/emscripten haptic joystick joystick/emscripten libm loadso/dlopen power \
        power/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib \
        thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb; do
        set -- "$@" "$from/src/$part"/*.c
    done
    web_library sdl2 "$from/LICENSE.txt" "$@"

    from=$(debian_source libsdl2-image bookworm)
    cp "$from/SDL_image.h" "$prefix/include"
    web_library SDL2_image "$from/LICENSE.txt" "$from"/IMG*.c -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG \
        -DLOAD_BMP -DLOAD_GIF -DSDL_IMAGE_SAVE_JPG=0

    from=$(debian_source libsdl2-mixer bookworm)
    cp "$from/include/SDL_mixer.h" "$prefix/include"
    web_library SDL2_mixer "$from/LICENSE.txt" "$from"/src/*.c "$from"/src/codecs/load_*.c \
        "$from/src/codecs/music_wav.c" "$from/src/codecs/music_ogg_stb.c" \
        "$from/src/codecs/mp3utils.c" "-I$from/src" "-I$from/src/codecs" -DMUSIC_WAV -DMUSIC_OGG \
        -DOGG_USE_STB
}

web_file_readers() {
    from=$(debian_source expat bookworm)
    cp "$from"/expat/lib/expat*.h "$prefix/include"
    printf '#define %s\n' 'BYTEORDER 1234' 'XML_DTD 1' 'XML_NS 1' 'XML_GE 1' \
        'XML_CONTEXT_BYTES 1024' 'XML_DEV_URANDOM 1' >"$prefix/include/expat_config.h"
    web_library expat "$from/expat/COPYING" "$from/expat/lib/xmlparse.c" \
        "$from/expat/lib/xmlrole.c" "$from/expat/lib/xmltok.c"

    from=$(debian_source jansson bookworm)
    cp "$from/src/jansson.h" "$from/android/jansson_config.h" "$prefix/include"
    printf '#define %s\n' 'HAVE_STDINT_H 1' 'HAVE_UNISTD_H 1' 'INITIAL_HASHTABLE_ORDER 3' \
        >"$prefix/include/jansson_private_config.h"
    web_library jansson "$from/LICENSE" "$from"/src/*.c -DHAVE_CONFIG_H

    from=$(debian_source zlib bookworm)
    cp "$from/zlib.h" "$from/zconf.h" "$prefix/include"
    web_library zlib "$from/LICENSE" "$from"/inf*.c "$from/adler32.c" "$from/crc32.c" "$from/zutil.c"

    from=$(debian_source libzstd bookworm)
    cp "$from/lib/zstd.h" "$from/lib/zstd_errors.h" "$prefix/include"
    web_library libzstd "$from/LICENSE" "$from"/lib/common/*.c "$from"/lib/decompress/*.c -Os

    from=$(debian_source libinih trixie) # bookworm's archive has no source of it
    cp "$from/ini.h" "$prefix/include"
    web_library inih "$from/LICENSE.txt" "$from/ini.c"
}

build_web_libraries() {
    [ ! -d "$WEB_LIBRARIES" ] || return 0
    echo "Compiling the libraries for the browser, once, in $WEB_LIBRARIES" >&2
    mkdir -p "$CACHE/web"
    prefix=$(mktemp -d "$WEB_LIBRARIES.XXXXXX")
    trap 'rm -rf "$prefix"' EXIT
    mkdir -p "$prefix/include" "$prefix/lib/pkgconfig" "$prefix/licences" "$prefix/objects"
    web_sdl
    web_file_readers
    rm -r "$prefix/objects"
    mv -T "$prefix" "$WEB_LIBRARIES"
}
