"""What runs the notebooks in a browser, on the site that `illusions site` builds."""
