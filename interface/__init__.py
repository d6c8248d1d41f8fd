"""What every app's pages and API share: forms, errors, the look. It knows nothing of leagues."""
