# shellcheck shell=bash
# Snake: grass, crunches and wood, in G major like its music.

effect_turn() {
  strike 0 45 0 sine 360-470
  strike 0 55 -7 pinknoise highpass 900 lowpass 2800
  mix frequent
}

effect_eat() {
  tick 0 -5 1900
  tick 28 -9 1300
  strike 0 60 -6 sine 260-587
  mallet 25 240 0 D5
  mix ordinary room
}

effect_crash() {
  thump 0 280 0 230-60
  strike 0 190 -2 pinknoise highpass 250 lowpass 2200
  strike 50 800 -4 triangle 440-110 tremolo 13 80
  mix big room
}

effect_start() {
  run mallet 0 65 240 0 G4 B4 D5 G5
  whoosh swell 0 260 -14 1500-4000
  mix ordinary room
}

effect_milestone() {
  run mallet 0 70 240 0 D5 G5 A5
  run chime 210 45 560 -1 B5 D6 G6
  mix ordinary hall
}

effect_portal() {
  strike 0 220 0 sine 300-1200 tremolo 28 70
  chime 90 260 -7 D6
  mix ordinary hall
}

effect_offer() {
  run chime 0 80 300 0 D6 B6
  mix frequent room
}

effect_bonus() {
  run mallet 0 45 200 0 G5 B5 D6
  chime 135 420 -2 G6
  mix ordinary hall
}

effect_poison() {
  thump 0 160 -3 200-80
  strike 0 520 0 triangle 520-150 tremolo 18 90
  mix ordinary room
}

effect_bump() {
  thump 0 110 0 240-110
  tick 0 -10 900
  mix frequent
}

effect_clear() {
  run mallet 0 85 260 0 G4 B4 D5 G5 D5
  run chime 425 30 700 -1 G5 B5 D6
  mix big hall
}
