"""A study that is open in the sandbox, and how it is saved. A game subclasses its tools."""
