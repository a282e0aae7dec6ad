"""Faerie Trickery, drawn."""
