package toybench.ui.sound.cue;

/** Watches a clock run down, to tick off its last seconds. */
public final class LastSeconds {
  private final int howMany;
  private int second;

  public LastSeconds(int howMany) {
    this.howMany = howMany;
  }

  /** Whether one of them began since the last call. */
  public boolean began(double secondsLeft) {
    int before = second;
    second = (int) Math.ceil(secondsLeft);
    return second != before && second > 0 && second <= howMany;
  }
}
