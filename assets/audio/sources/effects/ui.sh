# shellcheck shell=bash
# Menus and results: wood and glass in C major. Rising means yes, falling means no.

effect_move() {
  mallet 0 80 0 G5
  tick 0 -16 2200
  mix frequent
}

effect_press() {
  run mallet 0 55 190 0 G5 C6
  thump 0 70 -9 320-180
  mix ordinary room
}

effect_back() {
  run mallet 0 60 170 0 E5 A4
  tick 0 -16 1200
  mix ordinary room
}

effect_start() {
  run chime 0 55 420 0 C5 G5 C6 E6
  thump 0 160 -5 200-100
  whoosh swell 0 220 -13 600-3500
  mix ordinary hall
}

effect_pause() {
  run mallet 0 75 240 0 G5 D5 G4
  mix ordinary room
}

effect_count() {
  mallet 0 260 0 G4
  hold 0 110 -5 triangle G5
  mix ordinary room
}

effect_go() {
  run chime 0 0 600 -4 C5 G5 E6
  hold 0 280 0 triangle C6
  mix ordinary hall
}

effect_record() {
  jingle 0 0 record
  run chime 1000 60 500 -17 C6 E6 G6 C7
  mix big
}

effect_win() {
  jingle 0 0 win
  mix big
}

effect_lose() {
  jingle 0 0 lose
  mix ordinary
}

effect_type() {
  tick 0 0 1800
  strike 0 45 -2 sine 620-440
  mix frequent
}

effect_notice() {
  run chime 0 110 420 0 E5 A5
  mix ordinary room
}
