"""The sandbox for Faerie Trickery."""
