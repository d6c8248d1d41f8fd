from django.apps import AppConfig


class ImportExportConfig(AppConfig):
    name = "import_export"
    #: Its tables and migrations go by this.
    label = "transfer"

    def ready(self) -> None:
        from import_export import tasks  # noqa: F401  (importing the tasks registers them)
