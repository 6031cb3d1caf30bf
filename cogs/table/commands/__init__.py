"""The parts of ``/table``, each with its presses."""
