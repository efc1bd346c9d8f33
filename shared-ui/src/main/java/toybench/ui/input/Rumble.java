package toybench.ui.input;

/** Something that can shake in the player's hands. */
@FunctionalInterface
public interface Rumble {
  /** The strength is from 0 to 1. */
  void rumble(double strength, double seconds);
}
