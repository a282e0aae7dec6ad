"""Playouts in batches, with NumPy. The engine is the authority: tests replay these through it."""
