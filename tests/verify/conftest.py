from tests.runner.conftest import dummy_keys, empty_folder_and_short_waits  # noqa: F401
