package toybench.ui.sound.cue;

/**
 * One play of an effect.
 *
 * @param gain 1 is the baked level
 * @param pitch 2 is an octave up
 * @param pan -1 (left) to 1 (right)
 */
public record Cue<E extends Enum<E>>(E effect, double gain, double pitch, double pan) {
  public Cue(E effect) {
    this(effect, 1, 1);
  }

  public Cue(E effect, double gain, double pitch) {
    this(effect, gain, pitch, 0);
  }
}
