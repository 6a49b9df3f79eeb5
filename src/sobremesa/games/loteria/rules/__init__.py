"""The referee: `round.py` plays a round."""
