"""What rebuilds each model and generated table. Never imported at run time."""
