# Builds the libraries for Windows from Debian's sources, as static archives with their headers
# and pkg-config files, in the folder that make runs in. scripts/windows.sh calls it.
#
# The libraries' own builds spend most of their time probing the compiler, and there is only one
# compiler here, so this names the files and the answers.

CC = x86_64-w64-mingw32-gcc-win32
AR = x86_64-w64-mingw32-ar
# No library uses AVX, and reading its header would be most of the work of compiling each file.
CFLAGS = -O1 -w -Iinclude -Iinclude/SDL2 -D__USE_MINGW_ANSI_STDIO \
    -D_IMMINTRIN_H_INCLUDED -D_FMA4INTRIN_H_INCLUDED -D_XOPMMINTRIN_H_INCLUDED

all:

# Takes a name for pkg-config, a source package, its C files, and the libraries that it needs.
define library
all: lib/lib$1.a lib/pkgconfig/$1.pc
lib/lib$1.a: $(patsubst $(SOURCES)/%.c,objects/%.o,$(wildcard $(addprefix $(SOURCES)/$2/,$3)))
	@$(AR) rcs $$@ $$^
lib/pkgconfig/$1.pc: | include
	@printf '%s\n' 'prefix=$$$${pcfiledir}/../..' 'Name: $1' 'Description: $1' \
	    "Version: $$$$(dpkg-parsechangelog -l '$(SOURCES)/$2/debian/changelog' -S Version | sed 's/.*://')" \
	    'Cflags: -I$$$${prefix}/include -I$$$${prefix}/include/SDL2 -DXML_STATIC' \
	    'Libs: -L$$$${prefix}/lib -l$1 $4' >$$@
endef

objects/%.o: $(SOURCES)/%.c | include
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) -c $< -o $@

SDL_FOLDERS = . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm \
    core/windows cpuinfo dynapi events file filesystem/windows haptic haptic/windows hidapi \
    joystick joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale \
    locale/windows misc misc/windows power power/windows render render/direct3d render/direct3d11 \
    render/direct3d12 render/opengl render/software sensor sensor/windows stdlib thread \
    thread/windows timer timer/windows video video/dummy video/windows video/yuv2rgb
SDL_LEFT_OUT = HAVE_WINDOWS_GAMING_INPUT_H|HAVE_D3D12_H|SDL_VIDEO_VULKAN
SDL_LEFT_OUT := $(SDL_LEFT_OUT)|SDL_VIDEO_(RENDER_OGL_ES2|OPENGL_ES2|OPENGL_EGL)
SDL_NEEDS = -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm
$(eval $(call library,sdl2,libsdl2,$(SDL_FOLDERS:%=src/%/*.c) src/thread/generic/SDL_syscond.c,\
    $(SDL_NEEDS)))
objects/libsdl2/%: CFLAGS += -DHAVE_LIBC

$(eval $(call library,SDL2_image,libsdl2-image,IMG*.c,-lsdl2 $(SDL_NEEDS)))
objects/libsdl2-image/%: CFLAGS += -DUSE_STBIMAGE -DLOAD_BMP -DLOAD_GIF -DLOAD_JPG -DLOAD_PNG \
    -DLOAD_TGA

$(eval $(call library,SDL2_mixer,libsdl2-mixer,src/*.c \
    $(addprefix src/codecs/,load_*.c mp3utils.c music_ogg_stb.c music_wav.c),-lsdl2 $(SDL_NEEDS)))
objects/libsdl2-mixer/%: CFLAGS += -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB \
    -I$(SOURCES)/libsdl2-mixer/src -I$(SOURCES)/libsdl2-mixer/src/codecs

$(eval $(call library,expat,expat,$(addprefix expat/lib/,xmlparse.c xmlrole.c xmltok.c)))
objects/expat/%: CFLAGS += -DXML_STATIC -DBYTEORDER=1234 -DXML_DTD -DXML_GE=1 -DXML_NS \
    -DXML_CONTEXT_BYTES=1024

$(eval $(call library,jansson,jansson,src/*.c))
objects/jansson/%: CFLAGS += -DHAVE_STDINT_H -DHAVE_ATOMIC_BUILTINS -DUSE_WINDOWS_CRYPTOAPI

$(eval $(call library,zlib,zlib,adler32.c compress.c crc32.c deflate.c inf*.c trees.c zutil.c))

$(eval $(call library,libzstd,libzstd,lib/common/*.c lib/compress/*.c lib/decompress/*.c))
objects/libzstd/%: CFLAGS += -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0 -DZSTD_NO_INLINE -DZSTD_TRACE=0
objects/libzstd/lib/compress/%: CFLAGS += -O0 # only the tests compress

$(eval $(call library,inih,libinih,ini.c))

$(eval $(call library,cmocka,cmocka,src/cmocka.c))
objects/cmocka/%: CFLAGS += -I$(SOURCES)/cmocka/include -DHAVE_SIGNAL_H -DHAVE_INTTYPES_H \
    -DHAVE_MALLOC_H -DHAVE_SNPRINTF -DHAVE_VSNPRINTF -DHAVE_GCC_THREAD_LOCAL_STORAGE

include:
	@mkdir -p include/SDL2 lib/pkgconfig
	@cd $(SOURCES) && cp libsdl2/include/*.h libsdl2-image/SDL_image.h \
	    libsdl2-mixer/include/SDL_mixer.h "$(CURDIR)/include/SDL2"
	@cd $(SOURCES) && cp expat/expat/lib/expat*.h jansson/src/jansson.h zlib/zlib.h zlib/zconf.h \
	    libzstd/lib/zstd.h libzstd/lib/zstd_errors.h libinih/ini.h cmocka/include/cmocka.h \
	    "$(CURDIR)/include"
	@sed -i -E '/define ($(SDL_LEFT_OUT))\b/d' include/SDL2/SDL_config_windows.h
	@sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' \
	    $(SOURCES)/jansson/src/jansson_config.h.in >include/jansson_config.h
	@touch include/expat_config.h include/jansson_private_config.h
