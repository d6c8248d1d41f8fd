"""Signals that tell higher packages about accounts."""

from django.dispatch import Signal

#: This is sent with `link`, inside the transaction that records it.
reset_link_made = Signal()
#: This is sent with `user`, inside the transaction. Receivers withdraw the secrets that they gave the user.
password_replaced = Signal()
