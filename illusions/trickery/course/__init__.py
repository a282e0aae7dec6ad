"""The lessons of Faerie Trickery."""
