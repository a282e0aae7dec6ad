"""What a notebook's widgets look like as its page opens, found without a kernel or a browser."""
