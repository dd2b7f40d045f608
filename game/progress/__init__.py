"""What follows from a player's records: rankings, achievements and habits."""
