"""Scenario files, and the positions that come with the game."""
