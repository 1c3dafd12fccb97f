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
void parting_shot(const Gun& gun);

void broadside(const Gun& gun);
void missile_salvo(const Gun& gun);
void depth_charges(const Gun& gun);
void crosswind(const Gun& gun);
void hailstorm(const Gun& gun);
void cyclone(const Gun& gun);
void static_discharge(const Gun& gun);
void eye_of_the_storm(const Gun& gun);

}  // namespace attacks

}  // namespace arcade::thunder
