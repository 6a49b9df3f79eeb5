"""One folder a game. Games never import each other."""
