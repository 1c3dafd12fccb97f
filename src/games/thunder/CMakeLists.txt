arcade_game(thunder USES shooter)
