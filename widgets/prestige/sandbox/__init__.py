"""What the sandbox needs for Illusions of Prestige, and the pages that go with it."""
