package toybench.games.oddarms.view.hud;

import javafx.scene.Node;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Happening;
import toybench.games.oddarms.rules.Hero;
import toybench.ui.hud.PopUps;

/** The figures that rise from whatever is hurt. */
public final class DamageNumbers {
  /** Plain hits are shown no faster than this, so that they leave room for the critical ones. */
  private static final int TICKS_BETWEEN_PLAIN = 4;

  private static final int MOST_OF_A_KIND_IN_A_TICK = 5;

  private final PopUps popUps;
  private int sincePlain;

  public DamageNumbers(PopUps.Projection projection) {
    popUps = new PopUps(projection);
  }

  public Node node() {
    return popUps.node();
  }

  public void clear() {
    popUps.clear();
  }

  public void onTick(Fight fight) {
    sincePlain++;
    int heavy = 0;
    for (Happening happening : fight.happenings()) {
      switch (happening) {
        case Happening.EnemyHit hit when isHeavy(hit) -> {
          if (heavy++ < MOST_OF_A_KIND_IN_A_TICK) {
            add(hit, hit.critical() ? "!" : "", hit.critical() ? "critical" : "heavy");
          }
        }
        case Happening.EnemyHit hit when sincePlain >= TICKS_BETWEEN_PLAIN -> {
          sincePlain = 0;
          add(hit, "", "plain");
        }
        case Happening.HeroHurt(double damage) -> {
          Hero hero = fight.hero();
          popUps.add(
              "-" + Math.round(damage), "hurt", hero.x(), hero.spec().look().height(), hero.z());
        }
        default -> {}
      }
    }
  }

  public void advance(double seconds, boolean still) {
    popUps.advance(seconds, still);
  }

  private static boolean isHeavy(Happening.EnemyHit hit) {
    return hit.critical()
        || hit.cause() == Happening.Cause.DASH
        || hit.cause() == Happening.Cause.NOVA;
  }

  private void add(Happening.EnemyHit hit, String mark, String style) {
    Enemy enemy = hit.enemy();
    popUps.add(
        Math.round(hit.damage()) + mark, style, enemy.x(), enemy.spec().look().height(), enemy.z());
  }
}
