package toybench.games.ragdollvolleyball.view.world;

import java.util.List;
import java.util.SplittableRandom;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import toybench.engine.model.kit.Shapes;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Flashes;
import toybench.ui.three.Particle;
import toybench.ui.three.Particles;
import toybench.ui.three.Rgb;

/** Flashes, sparks, dust and confetti. */
final class Effects {
  private static final Particle.Physics FLUTTER = new Particle.Physics(5, 2.2, 0, 0, 0.12);
  private static final double CONFETTI_SECONDS = 3;
  private static final double CONFETTI_A_SECOND = 80;

  private final Flashes flashes = new Flashes(Rgb.colour(Paint.YELLOW), Color.WHITE);
  private final Particles sparks = new Particles(Shapes.box(1, 1, 1), 48, Particle.Physics.SPARK);
  private final Particles dust = new Particles(Shapes.sphere(0.5, 8), 32, Particle.Physics.DUST);
  private final Particles confetti = new Particles(Shapes.box(1, 0.6, 0.06), 240, FLUTTER);
  private final List<Particles> pools = List.of(sparks, dust, confetti);
  private final SplittableRandom chance = new SplittableRandom(1);
  private final Vector3d point = new Vector3d();
  private boolean calm;
  private Side champion = Side.LEFT;
  private double confettiLeft;

  Effects(Layers layers) {
    layers.signals.getChildren().addAll(flashes.nodes());
    pools.forEach(pool -> layers.solids.getChildren().add(pool.node()));
    sparks.setGlow(Color.gray(0.15));
    dust.setGlow(Color.gray(0.55));
    sparks.setFloor(0, Double.MAX_VALUE);
    confetti.setFloor(0, Double.MAX_VALUE);
  }

  /** While it is calm, nothing new flashes or flies. */
  void setCalm(boolean wanted) {
    calm = wanted;
  }

  void clear() {
    flashes.clear();
    pools.forEach(Particles::clear);
    confettiLeft = 0;
  }

  void hit(Side side, double x, double y, double strength) {
    if (calm) {
      return;
    }
    flashes.start(point.set(x, y, 0), 0.35 + 0.35 * strength);
    for (int i = 0; i < 6 + 8 * strength; i++) {
      double angle = chance.nextDouble(2 * Math.PI);
      double speed = chance.nextDouble(2.5, 5 + 3 * strength);
      sparks
          .emit(festive(side, i), chance.nextDouble(0.06, 0.11), chance.nextDouble(0.3, 0.55))
          .at(x, y, 0.3)
          .moving(speed * Math.cos(angle), 1.5 + speed * Math.sin(angle), 0)
          .spinning(spread(12));
    }
  }

  void puff(double x, double y, double strength) {
    for (int i = 0; i < 2 + 6 * strength && !calm; i++) {
      dust.emit(
              0xFFF6E0,
              chance.nextDouble(0.12, 0.2 + 0.15 * strength),
              chance.nextDouble(0.3, 0.55))
          .at(x + spread(0.15), Math.max(0.08, y), spread(0.3))
          .moving(spread(1.5 + 2.5 * strength), chance.nextDouble(0.7), spread(1));
    }
  }

  void celebrate(Side winner) {
    champion = winner;
    confettiLeft = CONFETTI_SECONDS * CONFETTI_A_SECOND;
  }

  void draw(double halfWidth, double seconds) {
    double left = Math.max(0, confettiLeft - CONFETTI_A_SECOND * seconds);
    for (int i = (int) left; i < (int) confettiLeft && !calm; i++) {
      int way = 1 - i % 2 * 2;
      confetti
          .emit(i % 5 == 0 ? 0xFF5FB4 : festive(champion, i), 0.24, 4.5)
          .at(way * halfWidth, 2.2, spread(1.5))
          .moving(-way * chance.nextDouble(2, 15), chance.nextDouble(6, 15), 0)
          .spinning(spread(9));
    }
    confettiLeft = left;
    flashes.draw(Sight.TO_VIEWER, seconds);
    for (int i = 0; i < pools.size(); i++) {
      pools.get(i).advance(seconds);
    }
  }

  private static int festive(Side side, int index) {
    return switch (index % 3) {
      case 0 -> Teams.rgb(side);
      case 1 -> Paint.YELLOW;
      default -> Paint.WHITE;
    };
  }

  private double spread(double most) {
    return chance.nextDouble(-most, most);
  }
}
