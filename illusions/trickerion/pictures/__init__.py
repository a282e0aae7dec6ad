"""Trickerion, drawn."""
