import pytest

pytest.register_assert_rewrite("tests.offline.worker.twins")
