package toybench.games.oddarms.bot;

import java.util.List;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Body;
import toybench.games.oddarms.rules.Card;
import toybench.games.oddarms.rules.Crystal;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Hero;
import toybench.games.oddarms.rules.Warning;

/** Backs away from what is near, and otherwise goes for the nearest crystal. It plans nothing. */
public final class CasualBot implements Bot<Fight> {
  private static final double WARY_WITHIN = 4.5;
  private static final double PANIC_WITHIN = 1.8;
  private static final double SEES_CRYSTALS_WITHIN = 12;
  private static final double GREED = 0.5;
  private static final double WALL_MARGIN = 4;

  /** The chance in each tick of noticing that a button could be pressed. */
  private static final double ALERTNESS = 0.03;

  private final Dice dice;
  private double pullX;
  private double pullZ;
  private int sincePress;

  public CasualBot(Dice dice) {
    this.dice = dice;
  }

  @Override
  public InputFrame next(Fight fight) {
    Hero hero = fight.hero();
    pullX = 0;
    pullZ = 0;
    double nearest = avoidEnemies(fight);
    for (Warning warning : fight.warnings()) {
      if (hero.distanceTo(warning) < warning.radius() + 1) {
        pullX += hero.facingX() * GREED;
        pullZ += hero.facingZ() * GREED;
        pull(hero, warning, -1);
      }
    }
    seekCrystal(fight);
    double inner = fight.tuning().run().bound() - WALL_MARGIN;
    pullX -= (hero.x() - Math.clamp(hero.x(), -inner, inner)) / WALL_MARGIN;
    pullZ -= (hero.z() - Math.clamp(hero.z(), -inner, inner)) / WALL_MARGIN;
    // Like a player on keys, it goes at full speed or not at all.
    return pressNowAndThen(InputFrame.moving(pullX * 100, pullZ * 100), fight, nearest);
  }

  /** Returns the gap to the nearest enemy. */
  private double avoidEnemies(Fight fight) {
    double nearest = Double.POSITIVE_INFINITY;
    List<Enemy> enemies = fight.enemies();
    for (int i = 0; i < enemies.size(); i++) {
      Enemy enemy = enemies.get(i);
      double gap = fight.hero().distanceTo(enemy) - enemy.radius();
      nearest = Math.min(nearest, gap);
      if (gap < WARY_WITHIN) {
        pull(fight.hero(), enemy, -2 * (1 - gap / WARY_WITHIN));
      }
    }
    return nearest;
  }

  private void seekCrystal(Fight fight) {
    Crystal wanted = null;
    double least = SEES_CRYSTALS_WITHIN;
    List<Crystal> crystals = fight.crystals();
    for (int i = 0; i < crystals.size(); i++) {
      double distance = fight.hero().distanceTo(crystals.get(i));
      if (!crystals.get(i).pulled() && distance < least) {
        wanted = crystals.get(i);
        least = distance;
      }
    }
    if (wanted != null) {
      pull(fight.hero(), wanted, GREED);
    }
  }

  /** After a press it waits to see what that did. */
  private InputFrame pressNowAndThen(InputFrame moving, Fight fight, double nearest) {
    sincePress++;
    InputFrame input =
        sincePress > Ticks.of(BotSkill.CASUAL_DELAY_SECONDS)
            ? press(moving, fight, nearest)
            : moving;
    if (input.buttons() != 0) {
      sincePress = 0;
    }
    return input;
  }

  private InputFrame press(InputFrame moving, Fight fight, double nearest) {
    List<Card> offer = fight.levels().offer();
    if (nearest < PANIC_WITHIN && dice.chance(ALERTNESS)) {
      return moving.pressing(Action.DASH);
    }
    if (fight.novaCharge() == 1 && dice.chance(ALERTNESS)) {
      return moving.pressing(Action.NOVA);
    }
    if (!offer.isEmpty() && dice.chance(ALERTNESS)) {
      return moving.pressing(Action.PICKS.get(dice.below(offer.size())));
    }
    return moving;
  }

  private void pull(Hero hero, Body toward, double strength) {
    double distance = hero.distanceTo(toward);
    if (distance > 0) {
      pullX += (toward.x() - hero.x()) / distance * strength;
      pullZ += (toward.z() - hero.z()) / distance * strength;
    }
  }
}
