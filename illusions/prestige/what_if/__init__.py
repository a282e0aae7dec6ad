"""Laying out, comparing and scoring positions."""
