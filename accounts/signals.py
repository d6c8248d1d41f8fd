"""News for the packages above."""

from django.dispatch import Signal

#: link. Sent inside the transaction that records it.
reset_link_made = Signal()
#: user. Sent inside the transaction that sets it. Receivers withdraw the secrets that they gave the user.
password_replaced = Signal()
