"""The models, their count table, the one scorer, and saving."""
