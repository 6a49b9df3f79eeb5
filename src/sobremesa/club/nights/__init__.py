"""Club nights: seating, standings, and what an organiser does. docs/club-nights.md has the rules."""
