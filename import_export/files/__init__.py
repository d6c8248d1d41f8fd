"""From bytes to text, rows and trees, within the limits that every reader shares."""
