"""One score for each area. Each has eight bars of an A tune and eight of a B tune."""
