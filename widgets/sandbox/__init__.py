"""The sandbox, for any game: a study, its moves and lines, and the ways to keep and share it."""
