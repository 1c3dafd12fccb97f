# shellcheck shell=bash
# Brick breaker: synthesisers and glass, in A minor like its music.

effect_launch() {
  strike 0 260 0 sawtooth 220-1320 lowpass 2200
  whoosh decay 0 260 -7 700-3200
  thump 0 90 -5 200-110
  mix ordinary room
}

effect_paddle() {
  neon 0 170 0 A3
  strike 0 100 -4 sine A4
  tick 0 -10 1400
  mix ordinary
}

effect_wall() {
  neon 0 80 0 E4
  tick 0 -11 1800
  mix frequent
}

effect_break() {
  neon 0 220 0 A4
  chime 0 200 -4 A5
  tick 0 -7 3200
  strike 15 150 -16 whitenoise bandpass 4200 2q lowpass 7000 tremolo 48 90
  mix ordinary room
}

effect_lose-ball() {
  run neon 0 110 300 0 E5 C5 A4 E4
  hold 0 620 -6 sawtooth 330-55 lowpass 1100
  thump 400 380 -2 130-45
  mix ordinary hall
}

effect_cleared() {
  run neon 0 70 320 -1 F4 A4 C5 F5 G4 B4 D5 G5
  whoosh swell 0 580 -12 500-3600
  run neon 580 0 1300 -3 A4 Db5 E5 A5
  run chime 640 70 600 -10 Db6 E6 A6
  thump 580 380 -2 160-55
  mix big hall
}

effect_rebuild() {
  run neon 0 65 130 0 A3 C4 E4 G4 A4 C5 E5 A5
  whoosh swell 0 520 -13 300-2200
  mix ordinary room
}

effect_dent() {
  neon 0 110 0 E4
  tick 0 -3 2400
  mix ordinary
}

effect_clank() {
  chime 0 130 0 B5
  overtone 0 90 -4 B5 1.41
  tick 0 -5 4200
  mix frequent
}

effect_explode() {
  blast 0 520 0 170-50
  mix ordinary room
}

effect_grow() {
  strike 0 150 0 triangle 260-620
  mallet 70 140 -5 E5
  mix frequent room
}

effect_shot() {
  strike 0 90 0 square 1300-420 lowpass 3200
  mix frequent
}

effect_coin() {
  run chime 0 55 220 0 E6 A6
  mix frequent room
}

effect_bonus() {
  run neon 0 50 200 0 A4 C5 E5 A5
  chime 150 300 -8 E6
  mix ordinary room
}

effect_curse() {
  run neon 0 80 220 0 Eb4 A3
  hold 0 300 -7 sawtooth 180-90 lowpass 900
  mix ordinary room
}
