"""Turns levels drawn as text into Tiled maps. `builder` describes the text format."""
