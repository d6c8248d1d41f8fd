from django.apps import AppConfig


class ImportExportConfig(AppConfig):
    name = "import_export"
    #: The app's tables and migrations go by its first name.
    label = "transfer"

    def ready(self) -> None:
        from import_export import tasks  # noqa: F401  (importing the tasks registers them)
