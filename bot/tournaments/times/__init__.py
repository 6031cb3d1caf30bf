"""A starting time, as people type one in English or Chinese. ``moments`` is the way in."""
