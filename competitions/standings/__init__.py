"""Tables, ladders and podiums, worked out from the matches when they are asked for."""
