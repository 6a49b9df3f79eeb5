"""What every game shares: options, matches, records, seals and tiles."""
