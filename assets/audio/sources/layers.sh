# shellcheck shell=bash
# The building blocks of the effect recipes. A recipe adds layers, then calls `mix`.
#
# AT and LENGTH are milliseconds. DB is the layer's peak, relative to the other layers.
# PITCH is hertz, a note (C5) or a sweep (900-300). Further arguments are sox effects.
# Avoid sox's other sweep, 900/300: downward, it works only for sine waves.

: "${scratch:?}" "${sources:?}" "${rate:?}"

# Square and sawtooth waves alias audibly unless they are made at a higher rate.
readonly layer_rate=$((rate * 4))
declare -rA peak_db=([frequent]=-18 [ordinary]=-12 [big]=-6)
layers=()

samples() { echo "$(($1 * layer_rate / 1000))s"; }

# layer AT DB INPUT [EFFECT...]
layer() {
  local at=$1 db=$2 input=$3 file="$scratch/layer-${#layers[@]}.wav"
  shift 3
  # The 24 dB of headroom lets the layers add up without clipping.
  sox -R -r "$layer_rate" -c 1 "$input" -b 32 "$file" "$@" \
    gain -n $((db - 24)) pad "$(samples "$at")"
  layers+=(-v 1 "$file")
}

# shaped ENVELOPE AT LENGTH DB WAVE [PITCH] [EFFECT...]
shaped() {
  local envelope=$1 at=$2 ms=$3 db=$4 wave=$5 length shape pitch=()
  shift 5
  length=$(samples "$ms")
  if [[ $wave != *noise ]]; then
    pitch=("$1")
    shift
  fi
  case $envelope in
    # sox's logarithmic fade falls 100 dB; the first third of one is a natural decay.
    decay) shape=(fade l 0 "$(samples $((ms * 3)))" "$(samples $((ms * 3)))"
      trim 0 "$length" fade h 0.002 -0 "$(samples $((ms / 3)))") ;;
    hold) shape=(fade h 0.008 -0 "$(samples $((ms / 3)))") ;;
    swell) shape=(fade t "$(samples $((ms * 3 / 4)))" fade h 0 -0 "$(samples $((ms / 4)))") ;;
  esac
  layer "$at" "$db" -n synth "$length" "$wave" "${pitch[@]}" gain -12 "$@" "${shape[@]}"
}

# Each takes AT LENGTH DB WAVE [PITCH] [EFFECT...]; noise has no pitch.
strike() { shaped decay "$@"; }
hold() { shaped hold "$@"; }
swell() { shaped swell "$@"; }

# tick AT DB HERTZ: the moment of contact.
tick() { strike "$1" 24 "$2" whitenoise bandpass "$3" 1.2q lowpass 7000; }

# thump AT LENGTH DB SWEEP: weight, with overtones so that small speakers carry it.
thump() { strike "$1" "$2" "$3" sine "$4" overdrive 18 0 lowpass 900; }

# whoosh ENVELOPE AT LENGTH DB SWEEP: a band of noise whose centre follows the sweep.
whoosh() {
  shaped "$1" "$2" "$3" "$4" whitenoise lowpass 350 lowpass 350 synth "$(samples "$3")" sine fmod "$5"
}

# overtone AT LENGTH DB NOTE RATIO
overtone() {
  local pitch_class=${4%[0-9]} octave=${4: -1} hertz
  local -A semitone=([C]=0 [Db]=1 [D]=2 [Eb]=3 [E]=4 [F]=5 [Gb]=6 [G]=7 [Ab]=8 [A]=9 [Bb]=10 [B]=11)
  hertz=$(awk "BEGIN { print $5 * 440 * 2 ^ ($octave - 4 + (${semitone[$pitch_class]} - 9) / 12) }")
  strike "$1" "$2" "$3" sine "$hertz"
}

# Instruments, each AT LENGTH DB NOTE. Higher overtones die sooner, as in struck things.
mallet() {
  strike "$1" "$2" "$3" sine "$4"
  overtone "$1" $(($2 / 2)) $(($3 - 14)) "$4" 2
  overtone "$1" $(($2 / 4)) $(($3 - 13)) "$4" 4
}

chime() {
  strike "$1" "$2" "$3" sine "$4"
  overtone "$1" $(($2 * 3 / 4)) $(($3 - 10)) "$4" 2.005
  overtone "$1" $(($2 / 2)) $(($3 - 17)) "$4" 3
  overtone "$1" $(($2 / 5)) $(($3 - 22)) "$4" 5.4
}

neon() {
  strike "$1" "$2" "$3" triangle "$4"
  overtone "$1" "$2" $(($3 - 12)) "$4" 1.006
  strike "$1" $(($2 / 2)) $(($3 - 5)) sawtooth "$4" lowpass 3000
}

# run INSTRUMENT AT STEP LENGTH DB NOTE...: notes STEP milliseconds apart.
run() {
  local instrument=$1 at=$2 step=$3 ms=$4 db=$5 note
  shift 5
  for note; do
    "$instrument" "$at" "$ms" "$db" "$note"
    at=$((at + step))
  done
}

# blast AT LENGTH DB SWEEP: an explosion, which darkens as its bright layers die first.
blast() {
  strike "$1" $(($2 / 4)) $(($3 - 5)) whitenoise highpass 900 lowpass 4000 lowpass 6000
  strike "$1" $(($2 * 2 / 3)) "$3" pinknoise highpass 150 lowpass 1600 overdrive 20 0 tremolo 31 40
  strike "$1" "$2" $(($3 - 2)) pinknoise highpass 60 lowpass 420 tremolo 13 35
  thump "$1" $(($2 * 2 / 3)) $(($3 - 3)) "$4"
}

# jingle AT DB NAME: jingles/NAME.abc, played by the sound font.
jingle() {
  play_score "$sources/jingles/$3.abc" "$scratch/jingle.wav"
  sox -R "$scratch/jingle.wav" -r "$layer_rate" -c 1 "$scratch/jingle-mono.wav"
  layer "$1" "$2" "$scratch/jingle-mono.wav" gain -n -6 silence 1 1s -50d
}

# mix frequent|ordinary|big [dry|room|hall]: sums the layers into effect.wav.
mix() {
  local peak=${peak_db[$1]} space=() combine=()
  case ${2:-dry} in
    room) space=(pad 0 0.4 reverb 25 60 40 0 4 -7) ;;
    hall) space=(pad 0 1.2 reverb 55 55 85 0 12 -5) ;;
  esac
  # sox refuses to mix a single file.
  if ((${#layers[@]} > 3)); then combine=(-m); fi
  sox -R "${combine[@]}" "${layers[@]}" -b 24 -t wavpcm "$scratch/effect.wav" \
    rate "$rate" highpass 45 "${space[@]}" gain -n -1 \
    silence 1 1s -50d reverse silence 1 1s -48d fade h 0.012 reverse fade h 0.001 gain -n "$peak"
  layers=()
}
