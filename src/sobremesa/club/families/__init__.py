"""Families: people who come back to one place, with their own links, standings and notifications."""
