arcade_game(shooter)
