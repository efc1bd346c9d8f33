package toybench.games.mousehouse.view.world;

import java.util.List;
import java.util.SplittableRandom;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.games.mousehouse.view.world.camera.Director;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;
import toybench.ui.three.Particle.Physics;
import toybench.ui.three.Particles;
import toybench.ui.three.Sketch;

/** Dust, crumbs, sparks, stars and confetti, each from a pool of its own. */
final class Effects {
  private static final List<Integer> PARTY =
      List.of(0xFF4D5E, 0xFFD83A, 0x35D072, 0x3D8BFF, 0xFF8FD0, 0xFFFFFF);

  private static final int DUST = 0xFFFBF2;
  private static final int CHEESE = 0xFFCF1F;
  private static final int BUTTER = 0xFFF08C;
  private static final int GOLD = 0xFFE14A;
  private static final double TRAIL_SECONDS = 0.085;
  private static final double RING_SECONDS = 0.35;
  private static final int RING_QUADS = 28;
  private static final int DIZZY_STARS = 3;

  private final Particles dust =
      new Particles(Shapes.sphere(0.5, 8), 40, new Physics(-1.2, 5, 0, 0.16, 0.7));
  private final Particles crumbs = new Particles(Shapes.box(1, 0.7, 0.8), 48, Physics.DEBRIS);
  private final Particles stars = new Particles(sparkle(), 40, new Physics(3, 3, 0, 0.1, 0.6));
  private final Particles confetti =
      new Particles(Shapes.box(1, 0.06, 0.6), 140, new Physics(5, 2.6, 0, 0, 0.15));
  private final List<Particles> pools = List.of(dust, crumbs, stars, confetti);
  private final Copies dizziness = new Copies();
  private final Sketch ring = new Sketch(RING_QUADS, Color.WHITE);
  private final Vector3d ringCentre = new Vector3d();
  private final Vector3d at = new Vector3d();

  /** Seeded, so that a screenshot comes out the same each time. */
  private final SplittableRandom random = new SplittableRandom(1);

  private double ringRadius;
  private double ringAge = RING_SECONDS;
  private double sinceTrail;
  private double clock;
  private boolean calm;

  Effects() {
    dust.setGlow(Color.gray(0.55));
    stars.setGlow(Color.color(0.45, 0.38, 0.1));
    dizziness.setModel(new ModelBuilder().add(GOLD, sparkle()).build());
  }

  /** A star of four points, 1 across, that faces +Z. */
  static Shape sparkle() {
    return Outline.from(0, 0.5)
        .to(0.15, 0.15)
        .to(0.5, 0)
        .to(0.15, -0.15)
        .to(0, -0.5)
        .to(-0.15, -0.15)
        .to(-0.5, 0)
        .to(-0.15, 0.15)
        .extruded(0.14);
  }

  List<Node> lit() {
    return List.of(dust.node(), crumbs.node(), stars.node(), confetti.node(), dizziness.node());
  }

  Node glowing() {
    return ring.node();
  }

  /** With reduced motion nothing flies about, and only the rings are left. */
  void setCalm(boolean reducedMotion) {
    calm = reducedMotion;
  }

  void clear() {
    pools.forEach(Particles::clear);
    ringAge = RING_SECONDS;
  }

  void react(Happening happening, Body body, Course course) {
    at.set(body.x(), body.y() + 0.1, body.z());
    crumbs.setFloor(course.furniture().groundBelow(at.x, at.y, at.z), Double.POSITIVE_INFINITY);
    switch (happening) {
      case Happening.Jumped _ -> burst(dust, DUST, 5, 0.24, 3, 0.3, 0.35);
      case Happening.Landed(double drop) -> land(drop);
      case Happening.Toasted _ -> {
        startRing(3);
        burst(dust, DUST, 9, 0.7, 8, 4, 0.6);
        burst(crumbs, 0xC9803A, 14, 0.2, 3.5, 15, 1.1);
        burst(stars, 0xFF9A2E, 10, 0.45, 5, 16, 0.6);
      }
      case Happening.Knocked _, Happening.Trapped _ -> {
        startRing(2);
        burst(dust, DUST, 7, 0.45, 6, 1, 0.45);
        burst(stars, GOLD, 8, 0.55, 7, 6, 0.6);
      }
      case Happening.Returned _ -> {
        clear();
        startRing(1.6);
        burst(dust, DUST, 10, 0.45, 5, 1.5, 0.5);
      }
      case Happening.Checked(int piece) -> {
        moveTo(course, piece, 0.1);
        startRing(3);
        at.y += 2.2;
        burst(stars, GOLD, 8, 0.5, 6, 3, 0.8);
        party(20, 6, 6);
      }
      case Happening.Ate(int piece) -> {
        moveTo(course, piece, 0.9);
        burst(crumbs, CHEESE, 10, 0.17, 2.8, 7, 0.8);
        burst(stars, GOLD, 5, 0.4, 5, 3, 0.45);
      }
      case Happening.Finished _ -> {
        startRing(5);
        at.y += 1.5;
        burst(stars, GOLD, 16, 0.6, 9, 5, 1);
        party(70, 8, 10);
      }
    }
  }

  void draw(Mouse mouse, Vector3dc feet, boolean resting, double seconds) {
    clock += calm ? 0 : seconds;
    sinceTrail += seconds;
    if (sinceTrail >= TRAIL_SECONDS) {
      sinceTrail = 0;
      trail(mouse, feet, resting);
    }
    for (int index = 0; index < pools.size(); index++) {
      pools.get(index).advance(seconds);
    }
    if (mouse.state() == Mouse.State.DAZED || mouse.state() == Mouse.State.TRAPPED) {
      for (int star = 0; star < DIZZY_STARS; star++) {
        double round = 6 * clock + 2 * Math.PI * star / DIZZY_STARS;
        dizziness
            .place(
                feet.x() + 0.5 * Math.sin(round),
                feet.y() + 1.3,
                feet.z() + 0.5 * Math.cos(round),
                round)
            .scale(0.34f);
      }
    }
    dizziness.finish();
    ringAge += seconds;
    if (ringAge < RING_SECONDS) {
      double share = ringAge / RING_SECONDS;
      ring.ring(ringCentre, ringRadius * Easing.out(share), 0.3 * (1 - share), RING_QUADS);
    }
    ring.finish();
  }

  private void land(double drop) {
    if (drop >= Director.LONG_FALL) {
      startRing(2.4);
      burst(dust, DUST, 12, 0.55, 8, 0.6, 0.6);
    } else if (drop > 0.3) {
      burst(dust, DUST, 6, 0.28, 4, 0.3, 0.35);
    }
  }

  private void trail(Mouse mouse, Vector3dc feet, boolean resting) {
    Body body = mouse.body();
    at.set(feet).add(0, 0.1, 0);
    if (mouse.state() == Mouse.State.FINISHED) {
      at.y += 3.5;
      party(3, 7, 1);
    } else if (!resting && body.grounded() && body.pace() > 4) {
      if (mouse.onButter()) {
        burst(crumbs, BUTTER, 3, 0.13, 2, 4.5, 0.4);
      } else {
        burst(dust, DUST, 1, 0.2, 0.7, 0.5, 0.3);
      }
    }
  }

  private void moveTo(Course course, int piece, double above) {
    Piece.Point place = course.spec().pieces().get(piece).at();
    at.set(place.x(), place.y() + above, place.z());
  }

  private void startRing(double radius) {
    ringCentre.set(at);
    ringRadius = radius;
    ringAge = 0;
  }

  private void party(int count, double outward, double upward) {
    for (int scrap = 0; scrap < count; scrap++) {
      int colour = PARTY.get(random.nextInt(PARTY.size()));
      burst(confetti, colour, 1, 0.15, outward * random.nextDouble(0.2, 1), upward, 2.6);
    }
  }

  private void burst(
      Particles pool, int rgb, int count, double size, double outward, double upward, double life) {
    double first = random.nextDouble(2 * Math.PI);
    for (int index = 0; !calm && index < count; index++) {
      double round = first + 2 * Math.PI * index / count;
      double speed = outward * roughly();
      pool.emit(rgb, size * roughly(), life * roughly())
          .at(at.x, at.y, at.z)
          .moving(speed * Math.sin(round), upward * roughly(), speed * Math.cos(round))
          .spinning(random.nextDouble(-9, 9));
    }
  }

  private double roughly() {
    return random.nextDouble(0.7, 1.25);
  }
}
