"""Playouts in batches, with NumPy. The engine stays the authority: tests replay these through it."""
