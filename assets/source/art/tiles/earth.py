"""The meadow's turf and earth, shared by its tileset and the flat stage's ground."""

from art.canvas import sprite, sprites

TURF = sprite("""
    pppppppppppppppp
    llllllllllllllll
    lgglllgllggllllg
    gggggggggggggggg
    ggfggggggfgggggg
    gffggfggfffggfgg
    fuffffffuuffffff
    ussuffuussuffuuf
    ssssuussssssussu
    ..ss..ss.ss..ss.
""")

PEBBLE, PEBBLES, STONE, FISHBONE = sprites("""
    ...... ........ ..aad... ...........
    .dd... .d...... .aaddd.. .aa.a.a...a
    .ddd.. ........ .adddd.. aua.a.a.aa.
    ..uu.. .....dd. .ddddu.. aaaaaaaaaa.
    ...... .....uu. ..uuu... .aa.a.a...a
""")
