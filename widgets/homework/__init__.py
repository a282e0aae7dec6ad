"""Homework: setting it, doing it and handing it in, and seeing what a class has handed in."""
