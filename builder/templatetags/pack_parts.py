"""Writes a sum in gold, points or SPP."""

from django import template

from rulebook.tournament.purses import in_unit

register = template.Library()
register.filter(in_unit)
