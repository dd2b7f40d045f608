"""One class for each screen."""
