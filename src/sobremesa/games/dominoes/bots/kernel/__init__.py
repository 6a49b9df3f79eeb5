"""Dominoes in integers, compiled, to play rounds out by the thousand. docs/bots.md has the method."""
