package toybench.games.oddarms.view.world;

import org.joml.Vector2d;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Hero;
import toybench.ui.three.Easing;
import toybench.ui.three.Wash;

/** The marks that go with the hero: its ring, the streak of a dash and the fire of a frenzy. */
final class Aura {
  private static final double RING = 1.45;
  private static final double STREAK_SECONDS = 0.3;
  private static final int FLAMES = 14;

  private final Vector2d dashFrom = new Vector2d();
  private final Vector2d dashTo = new Vector2d();
  private double sinceDash = STREAK_SECONDS;
  private double heat;
  private double time;

  void jumpTo(Fight fight) {
    sinceDash = STREAK_SECONDS;
    heat = fight.streak().frenzied() ? 1 : 0;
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
    brushes.ground().at(hero.x(), 0, hero.z()).light(0xFFD9A0).ring(0, 0.24, 4.6, 0);
    Wash over = brushes.over().at(hero.x(), 0, hero.z());
    over.paint(Paint.INK).ring(RING - 0.26, 0.5, RING + 0.08, 0.5);
    over.paint(fight.hero().reeling() ? Paint.DANGER : Paint.CREAM).ring(RING - 0.18, 1, RING, 1);
    over.ray(hero.heading(), RING - 0.05, 0.8, 1, RING + 0.55, 0, 1);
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
        .upright(Stamp.FIRE_GLOW.cell(), hero.x(), hero.height() / 2, hero.z(), 3.8 * heat, 0);
    Wash ground = brushes.ground().at(hero.x(), 0, hero.z());
    for (int flame = 0; flame < FLAMES; flame++) {
      double heading = 2 * time + 2 * Math.PI * flame / FLAMES;
      double length = heat * (1.2 + 0.4 * Math.sin(13 * time + 2.7 * flame));
      ground.paint(Paint.FLAME).ray(heading, RING - 0.1, 0.8, heat, RING + length, 0, heat);
      ground.paint(Paint.GOLD).ray(heading, RING - 0.1, 0.45, heat, RING + 0.6 * length, 0, heat);
    }
  }
}
