"""The real table: score pads and their sheets, club nights, and ratings."""
