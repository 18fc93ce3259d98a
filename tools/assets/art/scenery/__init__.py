"""Decoration for each area. It has no ink outline, which is kept for things the cat can touch.

It is seldom orange, which is kept for the cat, and what has a level top fades towards the backdrop.
"""
