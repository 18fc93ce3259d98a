"""Decoration for each area. It has no ink outline, which is kept for things the cat can touch."""
