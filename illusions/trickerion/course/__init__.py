"""The lessons of Trickerion."""
