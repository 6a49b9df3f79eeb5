"""The database. It stores what it is given and knows no game."""
