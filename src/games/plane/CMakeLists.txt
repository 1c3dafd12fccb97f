arcade_game(plane USES shooter)
