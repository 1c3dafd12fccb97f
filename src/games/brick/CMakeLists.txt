arcade_game(brick USES assets LIBRARIES utf8)
