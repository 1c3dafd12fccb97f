#pragma once

namespace arcade::thunder {

struct Gun;

/// Called for each muzzle on each tick. An attack keeps no state: it follows from the gun's clock.
using Attack = void (*)(const Gun&);

namespace attacks {

void pot_shot(const Gun& gun);
void needle_burst(const Gun& gun);
void rocket_fan(const Gun& gun);
void twin_burst(const Gun& gun);
void shell(const Gun& gun);
void flak_ring(const Gun& gun);
void carpet(const Gun& gun);
void pinwheel(const Gun& gun);
void parting_shot(const Gun& gun);
void mine_burst(const Gun& gun);
void shrapnel(const Gun& gun);

// The bosses of the coast.
void broadside(const Gun& gun);
void missile_salvo(const Gun& gun);
void depth_charges(const Gun& gun);
void crosswind(const Gun& gun);
void hailstorm(const Gun& gun);
void cyclone(const Gun& gun);
void static_discharge(const Gun& gun);
void eye_of_the_storm(const Gun& gun);

// The canyon.
void pincers(const Gun& gun);
void sting(const Gun& gun);
void venom(const Gun& gun);
void mortars(const Gun& gun);
void sawblades(const Gun& gun);
void quake(const Gun& gun);
void sandstorm(const Gun& gun);
void crossfire(const Gun& gun);

// The city.
void afterimage(const Gun& gun);
void scissors(const Gun& gun);
void neon_rain(const Gun& gun);
void web(const Gun& gun);
void fireworks(const Gun& gun);
void silk(const Gun& gun);
void brood(const Gun& gun);

// Orbit.
void orbitals(const Gun& gun);
void lattice(const Gun& gun);
void solar_wind(const Gun& gun);
void starfall(const Gun& gun);
void corona(const Gun& gun);
void event_horizon(const Gun& gun);
void galaxy(const Gun& gun);
void supernova(const Gun& gun);

}  // namespace attacks

}  // namespace arcade::thunder
