"""The deal of the day: one round with the same tiles and opponents for everybody, and one try each."""
