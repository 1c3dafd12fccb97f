arcade_game(snake USES assets)
