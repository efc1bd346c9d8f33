package toybench.games.oddarms.view.world;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Dice;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Hero;
import toybench.games.oddarms.rules.Warning;
import toybench.games.oddarms.rules.spec.Ammo;
import toybench.ui.three.Flashes;
import toybench.ui.three.Particle;
import toybench.ui.three.Particles;
import toybench.ui.three.Rgb;
import toybench.ui.three.StampParticles;

/** The bits, smoke, sparks and rings that a fight throws up, all pooled. */
final class Effects {
  private static final int[] PARTY = {
    Paint.CORAL, Paint.GOLD, Paint.MINT, Paint.SKY, Paint.VIOLET, Paint.CREAM
  };
  private static final double CONFETTI_SECONDS = 0.025;

  private final Dice dice = new Dice(1);
  private final Particles bits =
      new Particles(Shapes.box(1, 0.55, 0.8), 150, Particle.Physics.DEBRIS);
  private final Particles confetti =
      new Particles(Shapes.box(1, 0.06, 0.6), 130, new Particle.Physics(7, 2.6, 0, 0.05, 0.15));
  private final StampParticles puffs = new StampParticles(140, Particle.Physics.DUST);
  private final StampParticles sparks = new StampParticles(160, Particle.Physics.SPARK);
  private final Ripples splashes = new Ripples(10);
  private final Ripples shocks = new Ripples(6);
  private final Flashes flashes = new Flashes(Rgb.colour(Paint.GOLD), Color.WHITE);
  private final Vector3d point = new Vector3d();
  private boolean calm;
  private double confettiOwed;

  Effects() {
    bits.setFloor(0, Double.POSITIVE_INFINITY);
    bits.setGlow(Color.gray(0.08));
    confetti.setFloor(0, Double.POSITIVE_INFINITY);
  }

  List<Node> lit() {
    return List.of(bits.node(), confetti.node());
  }

  List<Node> glowing() {
    return flashes.nodes();
  }

  /** Drops all that flies about, and keeps the rings, which say what was hit. */
  void setCalm(boolean reduced) {
    calm = reduced;
  }

  void clear() {
    bits.clear();
    confetti.clear();
    puffs.clear();
    sparks.clear();
    splashes.clear();
    shocks.clear();
    flashes.clear();
  }

  void draw(Brushes brushes, Vector3dc toViewer, double seconds) {
    bits.advance(seconds);
    confetti.advance(seconds);
    splashes.draw(brushes, seconds);
    shocks.draw(brushes, seconds);
    puffs.draw(brushes.air(), seconds);
    sparks.draw(brushes.air(), seconds);
    flashes.draw(toViewer, seconds);
  }

  void hit(Enemy enemy, boolean critical) {
    scatter(sparks, Stamp.WHITE_SPARK, 2, enemy.x(), 1.2, enemy.z(), 0.42, 8, 0.28);
    if (critical) {
      flash(enemy.x(), 1.3, enemy.z(), 1.3);
    }
  }

  void burst(double x, double z, double radius, int[] colours) {
    scatter(puffs, Stamp.PUFF, 3, x, radius, z, 0.75 * radius, 6, 0.34);
    scatter(sparks, Stamp.GOLD_STAR, 1, x, radius, z, 0.36, 7, 0.5);
    for (int bit = 0; !calm && bit < Math.min(14, 11 * radius); bit++) {
      Particle particle =
          bits.emit(
              colours[dice.below(colours.length)],
              dice.between(0.28, 0.55) * Math.sqrt(radius),
              dice.between(0.6, 1));
      fling(particle.at(x, radius, z), 6, dice.between(6, 12)).spinning(dice.between(-14, 14));
    }
  }

  void land(double x, double z, double radius) {
    scatter(puffs, Stamp.PUFF, 2, x, 0.1, z, 0.5 * radius, 6, 0.35);
  }

  void muzzle(double x, double y, double z) {
    scatter(puffs, Stamp.LAMP_GLOW, 1, x, y, z, 1.3, 0, 0.12);
  }

  void trail(Ammo ammo, double x, double y, double z) {
    switch (ammo) {
      case ROCKET -> scatter(puffs, Stamp.PUFF, 1, x, y, z, 0.38, 0.8, 0.4);
      case TEA -> scatter(sparks, Stamp.DROP, 1, x, y, z, 0.16, 1, 0.35);
      case TOAST, BUBBLE -> {}
    }
  }

  void splash(Ammo ammo, double x, double z, double radius) {
    splashes.start(
        ammo == Ammo.BUBBLE ? Paint.SKY : ammo == Ammo.TEA ? Paint.TEA : Paint.GOLD,
        x,
        z,
        radius,
        0,
        0.38);
    switch (ammo) {
      case ROCKET, TOAST ->
          scatter(puffs, Stamp.FIREBALL, 4, x, 0.8, z, 0.28 * radius, 3 * radius, 0.3);
      case TEA -> scatter(sparks, Stamp.DROP, 9, x, 0.8, z, 0.36, 4.5 * radius, 0.6);
      case BUBBLE -> scatter(puffs, Stamp.BUBBLE, 6, x, 0.8, z, 0.35, 3 * radius, 0.5);
    }
  }

  void blast(Warning warning) {
    double radius = warning.radius();
    shocks.start(Paint.DANGER, warning.x(), warning.z(), radius, 3.5, 0.5);
    scatter(puffs, Stamp.PUFF, 8, warning.x(), 0.6, warning.z(), 0.3 * radius, 6 * radius, 0.8);
    scatter(
        puffs, Stamp.FIREBALL, 14, warning.x(), 0.8, warning.z(), 0.38 * radius, 5 * radius, 0.55);
    scatter(puffs, Stamp.FIRE_GLOW, 1, warning.x(), 1, warning.z(), 2 * radius, 0, 0.16);
    scatter(sparks, Stamp.WHITE_SPARK, 12, warning.x(), 1, warning.z(), 0.5, 16, 0.6);
  }

  void nova(double x, double z, double radius) {
    shocks.start(Paint.SKY, x, z, radius, 3, 0.62);
    shocks.start(Paint.VIOLET, x, z, 0.62 * radius, 0, 0.75);
    scatter(sparks, Stamp.WHITE_SPARK, 24, x, 1.5, z, 0.7, 4 * radius, 0.65);
    flash(x, 1.5, z, 4);
  }

  void wave(Hero hero, double radius) {
    shocks.start(Paint.DUSKY_GOLD, hero.x(), hero.z(), radius, 0, 0.8);
  }

  void hurt(Hero hero) {
    splashes.start(Paint.DANGER, hero.x(), hero.z(), 2.6, 0, 0.35);
    scatter(sparks, Stamp.GOLD_STAR, 5, hero.x(), 2.4, hero.z(), 0.42, 9, 0.55);
  }

  void dash(Hero hero) {
    scatter(puffs, Stamp.PUFF, 6, hero.x(0), 0.3, hero.z(0), 0.5, 5, 0.45);
  }

  void collect(Hero hero) {
    scatter(sparks, Stamp.MINT_SPARK, 2, hero.x(), 1.6, hero.z(), 0.45, 8, 0.35);
  }

  /** For a level, a card or a frenzy. */
  void fanfare(Hero hero, int rgb, double height) {
    shocks.start(rgb, hero.x(), hero.z(), 2.5, height, 0.65);
    scatter(sparks, Stamp.GOLD_STAR, 14, hero.x(), 2.5, hero.z(), 0.5, 13, 0.85);
  }

  /** Keeps confetti falling round a point, for a frame. */
  void celebrate(double x, double z, double seconds) {
    confettiOwed += calm ? 0 : Math.min(seconds, 0.25) / CONFETTI_SECONDS;
    while (confettiOwed >= 1) {
      confettiOwed--;
      Particle scrap =
          confetti.emit(PARTY[dice.below(PARTY.length)], dice.between(0.22, 0.36), 3.2);
      fling(scrap.at(x + dice.between(-6, 6), dice.between(4, 6.5), z + dice.between(-5, 2)), 4, 3)
          .spinning(dice.between(4, 9));
    }
  }

  private void flash(double x, double y, double z, double radius) {
    if (!calm) {
      flashes.start(point.set(x, y, z), radius);
    }
  }

  private void scatter(
      StampParticles pool,
      Stamp stamp,
      int count,
      double x,
      double y,
      double z,
      double size,
      double speed,
      double seconds) {
    for (int i = 0; !calm && i < count; i++) {
      Particle particle =
          pool.emit(stamp.cell(), size * dice.between(0.7, 1.2), seconds * dice.between(0.8, 1.2));
      fling(particle.at(x, y, z), speed, Math.min(speed, 12) * dice.between(0.1, 0.7));
      if (stamp == Stamp.GOLD_STAR || stamp == Stamp.PUFF) {
        particle.spinning(dice.between(-5, 5));
      }
    }
  }

  private Particle fling(Particle particle, double speed, double rise) {
    double heading = dice.between(0, 2 * Math.PI);
    double outward = speed * dice.between(0.4, 1);
    return particle.moving(outward * Math.sin(heading), rise, outward * Math.cos(heading));
  }
}
