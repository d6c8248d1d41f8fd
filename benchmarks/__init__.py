"""Speed measurements. None of them is part of the tests."""
