package toybench.ui.three;

/** Something rubbery: it gives way under a weight, and wobbles back when let go. */
public final class Spring {
  private static final double STIFFNESS = 260;
  private static final double DAMPING = 9;
  private static final double LONGEST_STEP = 1.0 / 120;
  private static final double AT_REST = 0.002;

  private double give;
  private double speed;

  /** 0 at rest and 1 when pressed flat; below 0 as it overshoots. */
  public double give() {
    return give;
  }

  public void kick(double strength) {
    speed += strength;
  }

  public void settle() {
    give = 0;
    speed = 0;
  }

  public void advance(double pressed, double seconds) {
    if (pressed == 0 && Math.abs(give) < AT_REST && Math.abs(speed) < 10 * AT_REST) {
      give = 0;
      speed = 0;
      return;
    }
    for (double left = seconds; left > 0; left -= LONGEST_STEP) {
      double step = Math.min(left, LONGEST_STEP);
      speed += (-STIFFNESS * give - DAMPING * speed) * step;
      give = Math.clamp(give + speed * step, -1, 1);
    }
    // A foot does not wait for the spring.
    if (pressed > 0 && give < pressed) {
      give = pressed;
      speed = 0;
    }
  }
}
