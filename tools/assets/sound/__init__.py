"""Everything that makes a noise: a small synthesiser, the effects and the music."""
