"""The widgets of the course: examples, exercises, and the pages around them."""
