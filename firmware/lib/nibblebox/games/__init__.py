"""A folder for each game, which describes itself. It may use ui, hal and core: see docs/games.md."""
