"""Guests for a room, to test and measure it. They only ever visit a server started here."""
