package toybench.assets.sound.synth;

/** A stretch of time in a room, where sounds are placed from left to right. */
public final class Stage {
  private final float[] left;
  private final float[] right;
  private final float[] send;
  private final double ring;

  /**
   * An empty stage.
   *
   * @param seconds when the last sound placed on it will have ended
   * @param ring how long the room echoes
   */
  public Stage(double seconds, double ring) {
    int length = Wave.lengthOf(seconds + ring);
    left = new float[length];
    right = new float[length];
    send = new float[length];
    this.ring = ring;
  }

  /**
   * Adds a sound.
   *
   * @param pan -1 (left) to 1 (right)
   * @param wet how much of it the room echoes, 0 to 1
   */
  public Stage place(Wave wave, double seconds, double gain, double pan, double wet) {
    int start = Wave.lengthOf(seconds);
    wave.addTo(left, start, gain * Math.sqrt(1 - pan));
    wave.addTo(right, start, gain * Math.sqrt(1 + pan));
    wave.addTo(send, start, gain * wet);
    return this;
  }

  /** What is heard: the sounds and their echoes, less any DC and rumble too low to hear. */
  public Stereo record() {
    float[] heardLeft = left.clone();
    float[] heardRight = right.clone();
    Reverb.addTo(heardLeft, heardRight, new Wave(send), ring);
    return new Stereo(new Wave(heardLeft).highPass(28), new Wave(heardRight).highPass(28), false);
  }
}
