import pytest

pytest.register_assert_rewrite("tests.support.books", "tests.support.walk_moves", "tests.support.walks")
