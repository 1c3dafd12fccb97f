# shellcheck shell=bash
# Plane shooter: toy-like guns, low enough to hear six times a second.

# gun AT DB SWEEP
gun() {
  strike "$1" 95 "$2" triangle "$3"
  strike "$1" 60 $(($2 - 4)) pinknoise highpass 500 lowpass 2600
  thump "$1" 60 $(($2 - 8)) 220-110
}

effect_shot() {
  gun 0 0 760-210
  mix frequent
}

effect_double-shot() {
  gun 0 0 860-240
  gun 38 -1 680-190
  mix frequent
}

effect_level-up() {
  jingle 0 0 level-up
  mix ordinary
}

effect_laser() {
  hold 0 130 0 sawtooth 330-322 lowpass 1500 tremolo 40 40
  hold 0 130 -5 sine 990-970
  mix frequent
}

effect_missile() {
  thump 0 90 0 200-90
  whoosh decay 0 260 -1 700-2000
  mix frequent
}

# The raiders' guns rise in pitch, where the player's fall.
effect_flak() {
  strike 0 110 0 triangle 190-380
  strike 0 70 -5 pinknoise highpass 250 lowpass 1200
  mix frequent
}

effect_power-up() {
  run mallet 0 55 260 0 C5 E5 G5 C6 E6
  whoosh decay 0 320 -10 500-2600
  mix ordinary room
}

effect_wipe() {
  run chime 0 70 380 0 G5 C6 G6
  mix ordinary room
}

effect_chain() {
  run mallet 0 60 240 0 G5 D6
  mix ordinary room
}

effect_chain-lost() {
  run mallet 0 90 200 0 E4 Bb3
  mix frequent
}

effect_bomb() {
  blast 0 1700 0 120-28
  blast 160 600 -6 220-60
  whoosh decay 0 1200 -7 2400-220
  mix big hall
}

effect_siren() {
  local at
  for at in 0 1000; do
    hold "$at" 620 0 sawtooth 260-620 lowpass 1500 tremolo 28 30
    hold $((at + 450)) 560 -2 sawtooth 600-330 lowpass 1500 tremolo 28 30
  done
  mix big hall
}

effect_wind-up() {
  tick 0 -4 1200
  strike 0 160 -5 triangle 262
  swell 0 800 0 sawtooth 110-520 lowpass 1400 tremolo 24 70
  mix ordinary room
}
