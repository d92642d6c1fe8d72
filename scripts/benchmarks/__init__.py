"""The measurements that scripts/bench.py prints."""
