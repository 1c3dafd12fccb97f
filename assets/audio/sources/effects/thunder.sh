# shellcheck shell=bash
# Thunder fighter. The player's shots fall in pitch and the enemy's rise, to tell them apart.

effect_shot() {
  strike 0 85 0 triangle 1250-330
  strike 0 55 -10 sawtooth 930-260 lowpass 2600
  tick 0 -13 2400
  mix frequent
}

effect_power-shot() {
  strike 0 130 0 sawtooth 900-170 lowpass 2200
  strike 0 110 -5 triangle 1400-280
  thump 0 100 -4 230-90
  mix frequent
}

effect_enemy-shot() {
  strike 0 130 0 square 270-520 lowpass 1200 tremolo 55 50
  tick 0 -12 900
  mix frequent
}

effect_enemy-missile() {
  thump 0 130 0 190-80
  whoosh hold 0 420 -3 450-1700
  strike 0 520 -6 pinknoise highpass 300 lowpass 2800 tremolo 45 50
  mix ordinary
}

effect_charge() {
  strike 0 200 -6 triangle 330
  swell 0 700 0 sawtooth 165-990 lowpass 2000 tremolo 19 65
  swell 0 700 -5 sine 247-1485
  whoosh swell 0 700 -9 400-2800
  mix ordinary room
}

effect_laser() {
  strike 0 200 0 sawtooth 2000-220 lowpass 3200
  hold 0 700 -2 sawtooth 112-104 lowpass 2200 tremolo 38 40
  hold 0 700 -4 sawtooth 169-153 lowpass 2200
  whoosh hold 0 700 -9 2200-1300
  mix ordinary room
}

effect_graze() {
  whoosh decay 0 130 0 3000-1500
  strike 0 80 -7 sine 1500-2000
  mix frequent
}

effect_upgrade() {
  run neon 0 60 300 -2 E4 B4 E5 Ab5 B5
  whoosh swell 0 320 -9 400-3200
  run neon 320 0 900 -3 E5 B5 E6
  thump 320 320 -2 170-70
  mix big hall
}

effect_wingman() {
  whoosh hold 0 340 -5 400-2000
  run neon 0 80 200 0 B4 E5
  run neon 200 80 300 0 Gb5 B5
  mix ordinary room
}

effect_warning() {
  local at
  for at in 0 680 1360; do
    hold "$at" 560 0 sawtooth 330-494 lowpass 1700
    hold "$at" 560 -5 square 233-349 lowpass 1200
    thump "$at" 420 -1 110-60
  done
  mix big hall
}

effect_boss-phase() {
  blast 0 800 0 150-40
  strike 0 700 -9 square 311 lowpass 1800 tremolo 47 80
  swell 120 780 -5 sawtooth 62-185 lowpass 1100 tremolo 22 60
  thump 860 380 -2 150-50
  mix big hall
}

effect_boss-death() {
  blast 0 700 -3 180-50
  blast 240 450 -7 250-70
  blast 450 550 -5 200-60
  blast 700 400 -7 270-80
  blast 860 500 -4 210-60
  swell 300 950 -13 sawtooth 110-880 lowpass 2000 tremolo 21 60
  blast 1250 2400 2 110-26
  whoosh decay 1250 1900 -9 2600-200
  mix big hall
}

effect_select() {
  run neon 0 30 80 0 E5 B5
  mix frequent
}

effect_empty() {
  strike 0 110 0 square 196-175 lowpass 900
  strike 90 150 0 square 165-147 lowpass 800
  mix frequent
}

effect_tally() {
  neon 0 75 0 E5
  mix frequent
}

effect_stage-clear() {
  jingle 0 0 stage-clear
  mix big
}

effect_checkpoint() {
  run chime 0 90 520 0 B4 Gb5 B5
  neon 0 380 -6 B3
  mix ordinary hall
}
