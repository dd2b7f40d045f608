"""What the player is told: hints, the outlook and the review."""
