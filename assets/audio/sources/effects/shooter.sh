# shellcheck shell=bash
# Damage and pickups, shared by the plane shooter and the thunder fighter.

effect_hit() {
  tick 0 0 1700
  strike 0 70 -1 triangle 560-260
  strike 0 50 -12 sine 1370
  mix frequent
}

effect_explode-small() {
  blast 0 380 0 240-70
  mix ordinary
}

effect_explode-medium() {
  blast 0 650 0 180-50
  blast 70 380 -7 230-70
  mix ordinary room
}

effect_explode-large() {
  blast 0 1300 0 140-35
  blast 110 500 -6 200-60
  blast 260 700 -9 160-45
  mix big hall
}

effect_pickup() {
  run chime 0 50 260 0 G5 C6 G6
  strike 0 70 -7 sine 400-900
  mix ordinary room
}

effect_shield-up() {
  hold 0 380 0 triangle 220-880 tremolo 24 45
  whoosh swell 0 320 -8 400-2600
  run chime 260 0 480 -3 A5 E6
  mix ordinary hall
}

effect_shield-hit() {
  strike 0 280 0 sine 760-620 tremolo 42 70
  strike 0 180 -7 sine 1710-1500
  thump 0 110 -4 260-130
  tick 0 -6 3000
  mix ordinary room
}

effect_shield-down() {
  chime 0 220 -3 E5
  hold 0 400 0 triangle 780-170 tremolo 17 70
  whoosh decay 0 500 -7 2400-400
  mix ordinary room
}

effect_hurt() {
  blast 0 320 0 200-55
  strike 0 420 0 sawtooth 420-110 lowpass 1700 tremolo 34 60
  strike 0 380 -5 square 445-120 lowpass 1300
  mix big room
}

effect_death() {
  blast 0 700 0 190-50
  hold 40 850 -10 sawtooth 720-60 lowpass 1500 tremolo 14 60
  blast 190 500 -5 220-70
  blast 420 1500 0 120-32
  mix big hall
}

effect_heal() {
  run chime 0 70 480 0 F5 A5 C6 F6
  swell 0 380 -8 triangle F4 tremolo 9 30
  mix ordinary hall
}

effect_power() {
  run neon 0 45 240 0 D4 A4 D5 A5 D6
  hold 0 240 -10 sawtooth 147-587 lowpass 1800
  mix ordinary room
}
