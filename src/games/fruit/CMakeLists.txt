arcade_game(fruit LIBRARIES utf8)
