"""The command line and the launchers. They stand on top of the engine."""
