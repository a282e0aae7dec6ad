"""`illusions site`: the app as plain files, which run it in the browser."""
