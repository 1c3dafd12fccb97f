# shellcheck shell=bash
# Fruit merge: bubbles, juice and wood, in F major like its music.

# splash AT LENGTH DB
splash() {
  whoosh decay "$1" "$2" "$3" 2400-700
  strike "$1" 60 $(($3 + 6)) sine 240-760
  strike $(($1 + 45)) 45 $(($3 - 2)) sine 700-1500
}

effect_drop() {
  hold 0 100 0 sine 640-330
  whoosh decay 0 150 -9 1500-600
  mix frequent
}

effect_land() {
  thump 0 110 0 290-150
  tick 0 -11 800
  mix frequent
}

effect_land-heavy() {
  thump 0 240 0 190-70
  strike 0 130 -6 pinknoise highpass 150 lowpass 800
  thump 110 110 -14 200-110
  mix ordinary
}

effect_merge() {
  splash 0 130 -11
  mallet 15 340 0 C5
  mix ordinary room
}

effect_merge-big() {
  splash 0 340 -5
  thump 0 300 -1 200-75
  run mallet 20 50 520 0 F4 C5 F5 A5
  mix big room
}

effect_ready() {
  strike 0 70 0 sine 480-1050
  mix frequent
}

effect_danger() {
  run mallet 0 160 240 0 Bb4 Bb4
  run mallet 0 160 240 -4 E4 E4
  mix ordinary room
}

effect_overflow() {
  splash 0 520 -4
  run mallet 0 90 340 0 C5 Ab4 F4 Db4 C4
  thump 460 480 0 160-55
  splash 460 380 -9
  mix big room
}

effect_watermelon() {
  splash 0 420 -10
  thump 0 380 -6 180-60
  jingle 0 0 watermelon
  mix big
}
