from tests.desk import answers, board, desk, flashed  # noqa: F401
