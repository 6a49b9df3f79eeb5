"""What every game's bots and coach share."""
