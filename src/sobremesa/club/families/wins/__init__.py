"""Who has been winning: a family's results, from its tables and its pads, and what follows from them."""
