"""Dominoes in compiled code, for search."""
