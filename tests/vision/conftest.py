from tests.vision.drawing import REAL_PICTURES

# They belong to others and are not in the repository. Without them these tests are left out, since CI fails on a skip.
collect_ignore = [] if REAL_PICTURES.is_dir() else ["test_real_pictures.py"]
