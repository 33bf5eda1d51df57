"""Makes generated calls of one function, with stand-ins for what it lacks."""
