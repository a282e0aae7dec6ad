"""For teachers: making exercises, courses and quizzes without code."""
