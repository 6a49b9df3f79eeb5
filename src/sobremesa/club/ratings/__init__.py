"""Ratings: the arithmetic, the bots' fixed numbers, and each player's history."""
