"""The coach on screen: hints, advice in the sandbox, the review and the rule lab."""
