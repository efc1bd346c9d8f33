package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Bursts of sparks from a fixed pool, in which the newest take the place of the oldest. */
final class Sparks {
  private static final int POOL = 320;
  private static final int BURST = 22;
  private static final double DRAG = 4.5;
  private static final double GRAVITY = 2.2;
  private static final double TAIL_SECONDS = 0.05;

  /** Where it is follows from its age, which is negative until it is due. */
  private static final class Spark {
    Vec2 start = Vec2.ZERO;
    Color colour = Inks.LIVE;
    double angle;
    double speed;
    double age;
    double life;

    Vec2 at(double seconds) {
      double flown = speed * (1 - Math.exp(-DRAG * seconds)) / DRAG;
      return Figures.moved(Figures.around(start, flown, angle), 0, GRAVITY * seconds * seconds / 2);
    }
  }

  private final List<Spark> pool = Stream.generate(Spark::new).limit(POOL).toList();
  private final SplittableRandom random = new SplittableRandom();
  private int next;

  void burst(Vec2 at, Color colour, double delay) {
    flash(at, colour, delay);
    for (int count = BURST + random.nextInt(-4, 5); count > 0; count--) {
      emit(at, colour, delay, random.nextDouble(2, 9));
    }
  }

  /** A light that does not fly. */
  void flash(Vec2 at, Color colour, double delay) {
    emit(at, colour, delay, 0);
  }

  /** A shimmer that sweeps along live wires from left to right. */
  void sweep(List<Spot> nodes, double nodesASecond) {
    for (int count = Math.min(POOL / 2, 3 * nodes.size()); count > 0; count--) {
      Spot node = nodes.get(random.nextInt(nodes.size()));
      emit(node.point(), Inks.LIVE, node.x() / nodesASecond, random.nextDouble(2, 6));
    }
  }

  void advance(double seconds) {
    for (Spark spark : pool) {
      spark.age += seconds;
    }
  }

  void clear() {
    pool.forEach(spark -> spark.life = 0);
  }

  void draw(Pen pen) {
    for (Spark spark : pool) {
      if (spark.age >= 0 && spark.age < spark.life) {
        draw(pen, spark, 1 - spark.age / spark.life);
      }
    }
  }

  private static void draw(Pen pen, Spark spark, double left) {
    if (spark.speed == 0) {
      pen.bloom(spark.start, 1.5, Inks.faded(spark.colour, left * left));
      pen.ring(
          spark.start, 1.1 - 0.9 * left * left * left, Inks.faded(spark.colour, left * left), 0.05);
    } else {
      Color colour = Inks.faded(spark.colour.interpolate(Color.WHITE, left * left), 2 * left);
      pen.line(
          List.of(spark.at(Math.max(0, spark.age - TAIL_SECONDS)), spark.at(spark.age)),
          colour,
          0.03 + 0.05 * left);
    }
  }

  private void emit(Vec2 at, Color colour, double delay, double speed) {
    Spark spark = pool.get(next);
    next = (next + 1) % POOL;
    spark.start = at;
    spark.colour = colour;
    spark.angle = random.nextDouble(2 * Math.PI);
    spark.speed = speed;
    spark.age = -delay;
    spark.life = speed == 0 ? 0.45 : random.nextDouble(0.35, 0.8);
  }
}
