"""Before the kick-off: the crowd and the weather, the line-ups, petty cash and inducements."""
