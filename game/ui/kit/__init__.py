"""What every screen is made of: pictures, text, panels and controls."""
