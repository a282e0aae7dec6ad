"""The sandbox for Trickerion."""
