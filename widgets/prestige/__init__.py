"""The widgets of Illusions of Prestige, and the parts that they are made of."""
