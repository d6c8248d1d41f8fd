from django.apps import AppConfig
from django.utils.translation import gettext, ngettext

from interface.dates import spoken_date
from rulebook.text import install_translator


class InterfaceConfig(AppConfig):
    name = "interface"

    def ready(self) -> None:
        install_translator(gettext, ngettext, spoken_date)
