"""The project: settings, addresses, the Celery app, the command line, the front page and the demo."""
