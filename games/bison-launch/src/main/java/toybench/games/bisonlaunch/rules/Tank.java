package toybench.games.bisonlaunch.rules;

import toybench.engine.sim.StateHash;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/** The rocket's fuel, from 0 to 1. It starts full. */
public final class Tank {
  private double fuel = 1;

  Tank() {}

  Tank(Tank other) {
    fuel = other.fuel;
  }

  public double fuel() {
    return fuel;
  }

  public boolean canLight(Tuning.TankRules rules) {
    return fuel > rules.ignition() || fuel == 1;
  }

  void add(double amount) {
    fuel = Math.clamp(fuel + amount, 0, 1);
  }

  void hash(StateHash hash) {
    hash.add(fuel);
  }
}
