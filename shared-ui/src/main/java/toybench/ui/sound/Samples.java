package toybench.ui.sound;

/**
 * A decoded sound: 16-bit frames, left then right, at the mixer's rate.
 *
 * @param ready how many of the frames may be read yet
 */
record Samples(short[] stereo, int ready) {
  static final Samples NONE = new Samples(new short[0], 0);

  int frames() {
    return stereo.length / 2;
  }

  boolean isWhole() {
    return ready == frames();
  }

  /** Whether {@link #at} can be asked for every position up to this one. */
  boolean reaches(double position) {
    return isWhole() || position + 2 < ready;
  }

  /** The level between two frames, -1 to 1, on a Catmull-Rom curve through their neighbours. */
  float at(double position, int channel, boolean looped) {
    int frame = (int) position;
    float t = (float) (position - frame);
    float from = level(frame, channel, looped);
    if (t == 0) {
      return from;
    }
    float before = level(frame - 1, channel, looped);
    float to = level(frame + 1, channel, looped);
    float after = level(frame + 2, channel, looped);
    float cubic = 3 * (from - to) + after - before;
    float square = 2 * before - 5 * from + 4 * to - after;
    return from + 0.5f * t * (to - before + t * (square + t * cubic));
  }

  private float level(int frame, int channel, boolean looped) {
    int index = 2 * frame + channel;
    if (index < 0 || index >= stereo.length) {
      if (!looped) {
        return 0;
      }
      index = Math.floorMod(index, stereo.length);
    }
    return stereo[index] / 32768f;
  }
}
