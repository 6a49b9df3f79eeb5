"""People who meet again: score pads, club nights, clubs, families, the deal of the day and ratings."""
