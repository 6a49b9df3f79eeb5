"""Conquián in integers, for search. A test plays it beside the referee, move for move."""
