"""The game drawn as SVG and HTML, once, for notebook output and for the widgets."""
