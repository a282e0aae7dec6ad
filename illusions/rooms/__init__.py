"""Workshops: a room of learners, its polls and its shared tables, all kept in the store."""
