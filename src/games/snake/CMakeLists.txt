arcade_game(snake)
