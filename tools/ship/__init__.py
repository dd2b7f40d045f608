"""Build the game in each form that is shipped, and run what was built."""
