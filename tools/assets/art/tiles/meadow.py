"""The meadow's turf and earth, shared by its tileset and the flat stage's ground."""

from art.canvas import sprite, sprites
from art.palette import CLAY, CREAM, ICE, MIST, SAND, SOIL, UMBER, mix
from art.tiles.style import Style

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

BANK, UNDERSIDE = sprites("""
    uuuuuuuuuuuuuuuu ................
    daaadddsdaaadddd ...........dd...
    dddddddsddddddds .ddd.....ddddd..
    .ddddd...ddddd.. ddddds..udddddu.
    ..ddd......dd... udddduuuuuddduuu
    ................ uuuuuuuuuuuuuuuu
""")

DAISIES, LONG_GRASS, ROOT = sprites("""
    ............ ............ ............
    ..c......... ............ ............
    .cyc.....b.. ............ ............
    ..c.....bcb. ..g....g.... ............
    .........b.. ..gg..ggg... ............
    ............ .fgg..ggf... ............
    ............ .ufgffggf... ......d.....
    ............ ..ufuufgf... ......d.....
    ............ ...u..ufu... .....dd.....
    ............ .......u.... ....d..d....
    ............ ............ ....d...d...
    ............ ............ ...d........
""")

EARTH = sprite("""
    ssssssssssssssss
    ssuuusssssssssss
    suuuuussssssssss
    sssssssssssuusss
    ssssssssssuuuuss
    ssssssssssssssss
    ssssssssssssssss
    sssssssuusssssss
    ssssssssssssssss
    usssssssssssssuu
    uusssssssssssuuu
    ssssssssssssssss
    sssssuuussssssss
    ssssuuuuuussssss
    ssssssssssssssss
    ssssssssssssssss
""").recoloured({UMBER: mix(SOIL, UMBER, 0.22)})

_WALL = sprite("""
    ddddddsddddddddd
    ddddddsddddddddd
    ddddddsddddddddd
    dddddssddddddddd
    ssssssssssssssss
    dsdddddddddsdddd
    dsdddddddddsdddd
    dsdddddddddsdddd
    dsdddddddddsdddd
    ssddddddddssdddd
    ssssssssssssssss
    ddddsdddddddddsd
    ddddsdddddddddsd
    ddddsdddddddddsd
    dddssddddddddssd
    ssssssssssssssss
""")
_STONE = mix(mix(ICE, MIST, 0.48), CREAM, 0.2)  # warmer than the sky, or a pit would look full of water

STYLE = Style(
    fill=EARTH, top=TURF, left=BANK.turned().mirrored(), bottom=UNDERSIDE, outline=UMBER,
    buried=(PEBBLE, PEBBLES, STONE.faded(SOIL, 0.3), FISHBONE.recoloured({SAND: CLAY})),
    trims=(DAISIES, LONG_GRASS, ROOT),
    wall=_WALL.recoloured({CLAY: _STONE, SOIL: mix(_STONE, MIST, 0.3)}), wall_edge=mix(_STONE, ICE, 0.3),
    ledge_colours={})
