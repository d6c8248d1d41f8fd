"""The replies that TourPlay's pages load, as a user saved them."""
