"""The Editions page: a box's props, illusions and cards, entered without code."""
