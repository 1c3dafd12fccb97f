arcade_game(brick)
