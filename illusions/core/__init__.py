"""What every game shares: the vocabulary, chance, errors, words and file reading."""
