"""What teachers bring: a folder of lessons, and courses made without code."""
