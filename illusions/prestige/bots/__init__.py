"""The bots that are particular to this game."""
