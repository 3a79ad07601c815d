# Black lines alone, which survive being copied.
version: 1
black_only: true
