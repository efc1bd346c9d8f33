package toybench.games.ragdollvolleyball.rules;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import toybench.engine.sim.StateHash;

/** A chain of segments that stands on the floor, each sprung toward the middle of the court. */
public final class Net {
  private static final int SEGMENTS = 5;
  private static final double THICKNESS = 0.12;
  private static final double SEGMENT_KILOGRAMS = 1.3;
  private static final double BEND_RADIANS = 0.05;

  private final List<Piece> segments;
  private final double height;
  private final Vec2 force = new Vec2();

  Net(Hall hall, double height) {
    this.height = height;
    double pitch = height / SEGMENTS;
    List<Piece> chain = new ArrayList<>();
    Body below = hall.floor();
    for (int i = 0; i < SEGMENTS; i++) {
      Body body =
          hall.add(
              Layer.NET, Hall.capsule(THICKNESS, pitch), SEGMENT_KILOGRAMS, 0, (i + 0.5) * pitch);
      body.setUserData(Surface.NET);
      body.setGravityScale(0);
      hall.pin(below, body, new Vec2(0, (float) (i * pitch)), -BEND_RADIANS, BEND_RADIANS);
      chain.add(new Piece(body, THICKNESS, pitch));
      below = body;
    }
    segments = List.copyOf(chain);
  }

  /** From the floor up, end to end. */
  public List<Piece> segments() {
    return segments;
  }

  public double height() {
    return height;
  }

  void straighten(Tuning.NetRules rules) {
    for (int i = 0; i < SEGMENTS; i++) {
      Piece segment = segments.get(i);
      segment.remember();
      double pull = -rules.stiffness() * segment.x() - rules.damping() * segment.speedX();
      segment.body().applyForceToCenter(force.set((float) (pull * SEGMENT_KILOGRAMS), 0));
    }
  }

  /**
   * Puts back a ball that the last step forced through. Pinched between a limb, the floor and the
   * net, it can be squeezed out on the far side however well it is swept.
   */
  void keepOut(Piece ball) {
    double y = Math.max(ball.y(0), ball.y());
    if (y >= height) {
      return;
    }
    Piece segment = segments.get(Math.clamp((int) (y / height * SEGMENTS), 0, SEGMENTS - 1));
    if ((ball.x(0) - segment.x(0)) * (ball.x() - segment.x()) < 0) {
      ball.body()
          .setTransform(new Vec2((float) ball.x(0), (float) ball.y(0)), (float) ball.angle());
      ball.setSpeed(0, ball.speedY());
    }
  }

  void hash(StateHash hash) {
    segments.forEach(segment -> segment.hash(hash));
  }
}
