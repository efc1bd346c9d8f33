package toybench.games.lightkeeper.view.scene;

import java.util.Arrays;
import java.util.Random;
import toybench.engine.sim.Vec2;

/** A fixed pool of short-lived specks. When it is full, the oldest makes room. */
final class Particles {
  private static final int POOL = 512;

  /** How one looks and moves: its gravity in pixels a second squared, and its drag a second. */
  enum Shape {
    PUFF(-24, 5),
    STAR(0, 4),
    CHIP(620, 0.6),
    SPARK(260, 1.5),
    MOTE(-36, 1.6),
    RING(0, 0);

    private final double gravity;
    private final double drag;

    Shape(double gravity, double drag) {
      this.gravity = gravity;
      this.drag = drag;
    }
  }

  private static final class Particle {
    private Shape shape = Shape.PUFF;
    private double atX;
    private double atY;
    private double speedX;
    private double speedY;
    private double size;
    private double life;
    private double left;
    private int colour;
  }

  private final Particle[] pool = new Particle[POOL];
  private final Random random = new Random(1);
  private int next;

  Particles() {
    Arrays.setAll(pool, _ -> new Particle());
  }

  void clear() {
    for (Particle particle : pool) {
      particle.left = 0;
    }
  }

  /** Up to some amount, either way. */
  double within(double amount) {
    return (random.nextDouble() * 2 - 1) * amount;
  }

  void add(Shape shape, Vec2 at, Vec2 speed, double size, int colour) {
    Particle particle = pool[next];
    next = (next + 1) % POOL;
    particle.shape = shape;
    particle.atX = at.x();
    particle.atY = at.y();
    particle.speedX = speed.x();
    particle.speedY = speed.y();
    particle.size = size;
    particle.colour = colour;
    particle.life =
        switch (shape) {
          case RING -> 0.2 + size / 260;
          case PUFF -> 0.26 + size * 0.035 + within(0.06);
          case STAR, SPARK -> 0.42 + within(0.12);
          case CHIP -> 0.65 + within(0.15);
          case MOTE -> 1.1 + within(0.4);
        };
    particle.left = particle.life;
  }

  void ring(Vec2 at, double radius, int colour) {
    add(Shape.RING, at, Vec2.ZERO, radius, colour);
  }

  /** All round. What falls is also tossed upward. */
  void burst(Shape shape, Vec2 at, int count, double speed, double size, int colour) {
    double turn = within(Math.PI);
    double toss = shape.gravity > 0 ? speed * 0.7 : 0;
    for (int i = 0; i < count; i++) {
      double angle = turn + 2 * Math.PI * i / count;
      double pace = speed * (0.8 + within(0.35));
      Vec2 from = new Vec2(at.x() + Math.cos(angle) * 4, at.y() + Math.sin(angle) * 4);
      add(
          shape,
          from,
          new Vec2(Math.cos(angle) * pace, Math.sin(angle) * pace - toss),
          size,
          colour);
    }
  }

  /** Along a floor, to both sides. */
  void dust(Vec2 at, int count, double speed, double size, int colour) {
    for (int i = 0; i < count; i++) {
      double side = i % 2 == 0 ? 1 : -1;
      Vec2 push = new Vec2(side * speed * (0.7 + within(0.5)), -8 + within(8));
      add(Shape.PUFF, new Vec2(at.x() + side * 3, at.y() - 1), push, size + within(0.7), colour);
    }
  }

  void advance(double seconds) {
    for (Particle particle : pool) {
      if (particle.left > 0) {
        double kept = Math.exp(-particle.shape.drag * seconds);
        particle.left -= seconds;
        particle.speedX *= kept;
        particle.speedY = particle.speedY * kept + particle.shape.gravity * seconds;
        particle.atX += particle.speedX * seconds;
        particle.atY += particle.speedY * seconds;
      }
    }
  }

  /** A ring is a burst of light too. */
  void shine(LightMap light, double strength) {
    for (Particle particle : pool) {
      if (particle.left > 0 && particle.shape == Shape.RING) {
        double radius = 24 + particle.size * 1.5;
        double left = particle.left / particle.life;
        light.lamp(
            (int) particle.atX, (int) particle.atY, radius, particle.colour, strength * left);
      }
    }
  }

  void draw(Brush brush) {
    for (Particle particle : pool) {
      if (particle.left > 0) {
        draw(brush, particle, particle.left / particle.life);
      }
    }
  }

  private static void draw(Brush brush, Particle particle, double left) {
    int x = (int) Math.round(particle.atX);
    int y = (int) Math.round(particle.atY);
    int colour = particle.colour;
    switch (particle.shape) {
      case PUFF ->
          brush.disc(x, y, particle.size * Math.min(1, left * 1.5), Colours.faded(colour, 0.85));
      case STAR -> brush.star(x, y, (int) Math.round(particle.size * left), colour);
      case CHIP -> {
        int size = (int) Math.ceil(particle.size * Math.min(1, left * 2.5));
        brush.fill(x, y, size, size, Colours.mixed(colour, Colours.INK, 0.35));
        brush.fill(x, y, size - 1, size - 1, colour);
      }
      case SPARK -> {
        int tailX = x - (int) (particle.speedX * 0.025);
        brush.line(tailX, y - (int) (particle.speedY * 0.025), x, y, colour);
        brush.dot(x, y, Colours.WHITE);
      }
      case MOTE ->
          brush.star(x, y, left > 0.5 ? (int) particle.size : 0, Colours.faded(colour, left * 3));
      case RING -> {
        double radius = particle.size * (1 - left * left * 0.85);
        brush.ring(x, y, radius, 1 + left * particle.size / 14, Colours.faded(colour, left * 2.2));
      }
    }
  }
}
