"""The tilesets: one layout, drawn in the style of each area."""
