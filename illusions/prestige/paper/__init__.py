"""Sheets, cards, a summary and worksheets, as one HTML page that is ready to print."""
