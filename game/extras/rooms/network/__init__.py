"""A room on the network. These libraries are loaded only when one is opened."""
