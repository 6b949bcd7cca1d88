"""A module's forward, its members and its state."""
