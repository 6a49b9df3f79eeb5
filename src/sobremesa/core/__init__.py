"""What every game's rules share: the `Game` interface, options, matches, records, seals and tiles."""
