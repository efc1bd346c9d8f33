package toybench.games.bisonlaunch.rules;

/** Something that happened in a tick, for the view to turn into motion, sound and rumble. */
public sealed interface Happening {
  /** The needle was stopped. Power is 1 in the green. */
  record Launched(double power) implements Happening {}

  /** The rocket was lit. */
  record Dived() implements Happening {}

  /** The button was pressed with too little fuel, or the fuel ran out. */
  record Sputtered() implements Happening {}

  /** He met a thing, which is now gone. */
  record Hit(Thing thing, boolean slammed) implements Happening {}

  /** The shock of a slam onto the ground flattened an enemy. */
  record Squashed(Thing thing) implements Happening {}

  /** He hit the ground at a downward speed. */
  record Bumped(double x, double speed, boolean slammed) implements Happening {}

  /** He has come to rest. */
  record Stopped() implements Happening {}
}
