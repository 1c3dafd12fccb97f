arcade_game(fruit LIBRARIES box2d::box2d utf8)
