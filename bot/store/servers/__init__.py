"""What each server has chosen: its settings, its calendar and its title roles."""
