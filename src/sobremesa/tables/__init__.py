"""Live tables: who sits where, what they may ask for, and the bots' turns. It knows nothing of HTTP."""
