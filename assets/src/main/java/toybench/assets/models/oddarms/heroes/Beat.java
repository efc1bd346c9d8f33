package toybench.assets.models.oddarms.heroes;

import toybench.engine.model.kit.Timing;

/**
 * A moment of a looping clip.
 *
 * @param phase how far through the loop it is, from 0 to 1
 */
record Beat(double phase, boolean running) {
  /** Swings between -1 and 1 this many times a loop, late by a fraction of a swing. */
  double wave(int times, double lag) {
    return Timing.wave(phase * times - lag, 1);
  }

  /** How hard loose things swing: fully in a run, and less at rest. */
  double effort() {
    return running ? 1 : 0.5;
  }
}
