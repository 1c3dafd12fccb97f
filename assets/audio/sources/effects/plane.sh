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
