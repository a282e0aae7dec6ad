"""The course: what each lesson shows, its exercises, and the mistakes that they diagnose."""
