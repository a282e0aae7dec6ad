"""The Dark Alley: its location, and the moves that its cards and abilities add."""
