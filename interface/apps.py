from django.apps import AppConfig
from django.utils.translation import gettext

from rulebook.text import install_translator


class InterfaceConfig(AppConfig):
    name = "interface"

    def ready(self) -> None:
        install_translator(gettext)
