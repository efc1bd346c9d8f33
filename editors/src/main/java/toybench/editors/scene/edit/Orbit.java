package toybench.editors.scene.edit;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/** The camera, which circles a target. The target stays near the level, which so cannot be lost. */
public final class Orbit {
  private static final double DEGREES_A_PIXEL = 0.35;
  private static final double LOWEST_PITCH = -5;
  private static final double FILLED = 0.9;
  private static final double CLOSEST = 1.0 / 80;
  private static final double FURTHEST = 4;
  private static final int FITTING_ROUNDS = 8;

  private final Supplier<Placing> bounds;
  private final ObjectProperty<Sight> sight;
  private Sight lastFree;

  public Orbit(Supplier<Placing> bounds) {
    this.bounds = bounds;
    Sight.Side free = Sight.Side.FREE;
    lastFree =
        new Sight(
            Boxes.middle(bounds.get()),
            free.yaw,
            free.pitch,
            wholeSpan(),
            free,
            new Vec2(640, 480));
    sight = new SimpleObjectProperty<>(lastFree);
  }

  public ObservableValue<Sight> sight() {
    return sight;
  }

  public Sight now() {
    return sight.get();
  }

  /** About 1 with the whole level in view. */
  public double zoom() {
    return wholeSpan() / now().span();
  }

  public void resize(double width, double height) {
    Sight old = now();
    Vec2 screen = new Vec2(Math.max(1, width), Math.max(1, height));
    change(new Sight(old.target(), old.yaw(), old.pitch(), old.span(), old.side(), screen));
  }

  /** The free view comes back at the angle at which it was left. */
  public void lookFrom(Sight.Side side) {
    boolean free = side == Sight.Side.FREE;
    Sight old = now();
    change(
        new Sight(
            old.target(),
            free ? lastFree.yaw() : side.yaw,
            free ? lastFree.pitch() : side.pitch,
            old.span(),
            side,
            old.screen()));
  }

  /** As by dragging the level right and down, in pixels. */
  public void turn(double across, double down) {
    Sight old = now();
    double pitch =
        Math.clamp(old.pitch() + down * DEGREES_A_PIXEL, LOWEST_PITCH, Sight.Side.TOP.pitch);
    change(
        new Sight(
            old.target(),
            old.yaw() - across * DEGREES_A_PIXEL,
            pitch,
            old.span(),
            Sight.Side.FREE,
            old.screen()));
  }

  /** Moves the picture right and down, in pixels. */
  public void pan(double across, double down) {
    Vec2 middle = now().middle();
    aim(now().atTargetsDepth(new Vec2(middle.x() - across, middle.y() - down)), now().span());
  }

  /** Magnifies the picture about a point, which stays where it is on the screen. */
  public void zoomBy(double factor, Vec3 held) {
    double span = Math.clamp(now().span() / factor, CLOSEST * wholeSpan(), FURTHEST * wholeSpan());
    aim(held.plus(now().target().minus(held).times(span / now().span())), span);
  }

  /** Fills the view with a box, but shows no less than some height of the world. */
  public void frame(Placing box, double leastSpan) {
    Sight trial = now().on(Boxes.middle(box), Math.max(leastSpan, 2 * box.size().length()));
    Vec2 middle = trial.middle();
    // Perspective makes the near corners count for more, so this closes in on the answer.
    for (int round = 0; round < FITTING_ROUNDS; round++) {
      List<Vec2> corners =
          Boxes.corners(box).stream().map(trial::project).flatMap(Optional::stream).toList();
      DoubleSummaryStatistics across = corners.stream().mapToDouble(Vec2::x).summaryStatistics();
      DoubleSummaryStatistics down = corners.stream().mapToDouble(Vec2::y).summaryStatistics();
      double share =
          Math.max(
                  (across.getMax() - across.getMin()) / middle.x(),
                  (down.getMax() - down.getMin()) / middle.y())
              / 2;
      Vec2 centre =
          new Vec2((across.getMax() + across.getMin()) / 2, (down.getMax() + down.getMin()) / 2);
      trial =
          trial.on(
              trial.atTargetsDepth(centre),
              Math.max(leastSpan, trial.span() * Math.sqrt(share / FILLED)));
    }
    change(trial);
  }

  /** Goes to a point, unless it is in view. */
  public void reveal(Vec3 point) {
    Vec2 screen = now().screen();
    if (now()
        .project(point)
        .filter(at -> at.x() > 0 && at.y() > 0 && at.x() < screen.x() && at.y() < screen.y())
        .isEmpty()) {
      aim(point, now().span());
    }
  }

  private void aim(Vec3 target, double span) {
    Vec3 middle = Boxes.middle(bounds.get());
    Vec3 off = target.minus(middle);
    double leash = bounds.get().size().length();
    change(
        now()
            .on(
                off.length() > leash ? middle.plus(off.times(leash / off.length())) : target,
                span));
  }

  private void change(Sight next) {
    if (next.side() == Sight.Side.FREE) {
      lastFree = next;
    }
    sight.set(next);
  }

  private double wholeSpan() {
    return bounds.get().size().length();
  }
}
