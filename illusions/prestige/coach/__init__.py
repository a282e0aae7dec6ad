"""What each move is worth. Only the modules under `fast` load NumPy, and only when asked to."""
