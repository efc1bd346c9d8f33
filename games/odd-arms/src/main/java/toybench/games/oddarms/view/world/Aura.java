package toybench.games.oddarms.view.world;

import org.joml.Vector2d;
import toybench.engine.model.kit.Timing;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Hero;
import toybench.ui.three.Easing;
import toybench.ui.three.Wash;

/**
 * The marks that go with the hero: its ring, its backing, the streak of a dash and the fire of a
 * frenzy.
 */
final class Aura {
  private static final double RING = 1.55;
  private static final double STREAK_SECONDS = 0.3;
  private static final int FLAMES = 14;
  private static final double CRUSH = 6;
  private static final double CRUSH_REACH = 4.5;

  private final Vector2d dashFrom = new Vector2d();
  private final Vector2d dashTo = new Vector2d();
  private double sinceDash = STREAK_SECONDS;
  private double heat;
  private double pressed;
  private double time;

  void jumpTo(Fight fight) {
    sinceDash = STREAK_SECONDS;
    heat = fight.streak().frenzied() ? 1 : 0;
    pressed = pressure(fight);
    dashFrom.set(fight.hero().x(), fight.hero().z());
  }

  void beginDash(Hero hero) {
    dashFrom.set(hero.x(0), hero.z(0));
  }

  void draw(Fight fight, HeroView hero, Brushes brushes, boolean still, double seconds) {
    time += still ? 0 : seconds;
    heat = Easing.toward(heat, fight.streak().frenzied() ? 1 : 0, seconds / 0.2);
    sinceDash += seconds;
    if (fight.hero().dashing()) {
      sinceDash = 0;
      dashTo.set(hero.x(), hero.z());
    }
    if (sinceDash < STREAK_SECONDS) {
      streak(brushes.over(), 1 - sinceDash / STREAK_SECONDS);
    }
    if (heat > 0) {
      blaze(hero, brushes);
    }
    // A dark backing parts the hero's outline from a crowd of the same colours.
    pressed += (pressure(fight) - pressed) * Easing.catchUp(seconds, 0.2);
    if (pressed > 0.1) {
      brushes
          .air()
          .upright(
              Stamp.SHADOW.cell(),
              hero.x(),
              0.55 * hero.height(),
              hero.z() - 0.4,
              hero.height() * pressed,
              0);
    }
    brushes.ground().at(hero.x(), 0, hero.z()).light(0xFFD9A0).ring(0, 0.3, 4.4, 0);
    Wash vital = brushes.vital().at(hero.x(), 0, hero.z());
    vital.paint(Paint.INK).ring(RING - 0.32, 0.75, RING + 0.12, 0.75);
    vital.paint(Paint.WHITE).ring(RING - 0.2, 1, RING, 1);
    vital.ray(hero.heading(), RING - 0.05, 0.8, 1, RING + 0.55, 0, 1);
    double pointer = Timing.ease(pressed, 0.6, 1);
    if (pointer > 0.1) {
      // Level, it points at the camera, and so down the screen.
      vital.at(
          hero.x(),
          hero.height() + 0.5 + 0.12 * Timing.wave(time, 0.7),
          hero.z() - 0.3 * hero.height());
      vital.paint(Paint.INK).ray(0, -1.4 * pointer, 1.6 * pointer, 1, 0.35 * pointer, 0, 1);
      vital.paint(Paint.WHITE).ray(0, -1.2 * pointer, 1.1 * pointer, 1, 0, 0, 1);
    }
  }

  /** From 0 with no enemy near the hero to 1 in a crush. */
  private static double pressure(Fight fight) {
    int near = 0;
    for (int i = 0; i < fight.enemies().size(); i++) {
      near += fight.enemies().get(i).distanceTo(fight.hero()) < CRUSH_REACH ? 1 : 0;
    }
    return Math.min(1, near / CRUSH);
  }

  private void streak(Wash over, double left) {
    double length = dashFrom.distance(dashTo) * left;
    double heading = Math.atan2(dashFrom.x - dashTo.x, dashFrom.y - dashTo.y);
    over.at(dashTo.x, 0.9, dashTo.y)
        .light(Paint.SKY)
        .ray(heading, 0, 2.4 * left, 0.8 * left, length, 0.6, 0);
    over.light(Paint.WHITE).ray(heading, 0, 0.8 * left, left, length, 0, 0.2 * left);
  }

  private void blaze(HeroView hero, Brushes brushes) {
    brushes
        .air()
        .upright(Stamp.FIRE_GLOW.cell(), hero.x(), hero.height() / 2, hero.z(), 3.2 * heat, 0);
    Wash ground = brushes.ground().at(hero.x(), 0, hero.z());
    for (int flame = 0; flame < FLAMES; flame++) {
      double heading = 2 * time + 2 * Math.PI * flame / FLAMES;
      double length = heat * (1.2 + 0.4 * Math.sin(13 * time + 2.7 * flame));
      ground.paint(Paint.FLAME).ray(heading, RING - 0.1, 0.8, heat, RING + length, 0, heat);
      ground.paint(Paint.GOLD).ray(heading, RING - 0.1, 0.45, heat, RING + 0.6 * length, 0, heat);
    }
  }
}
