"""Everything that draws: sprites, the font, backdrops and tiles."""
