"""Reading the tiles in a photo."""
