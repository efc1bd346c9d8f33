package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.StateHash;

/** Damage to the city and the points it earns: every attack goes through here. */
final class Rampage {
  private final City city;
  private final Combo combo;
  private final List<Happening> happenings = new ArrayList<>();
  private long score;
  private int damageDealt;

  Rampage(Layout layout) {
    city = new City(layout);
    combo = new Combo();
  }

  Rampage(Rampage other) {
    city = new City(other.city);
    combo = new Combo(other.combo);
    score = other.score;
    damageDealt = other.damageDealt;
  }

  City city() {
    return city;
  }

  Combo combo() {
    return combo;
  }

  long score() {
    return score;
  }

  int damageDealt() {
    return damageDealt;
  }

  List<Happening> happenings() {
    return happenings;
  }

  void report(Happening happening) {
    happenings.add(happening);
  }

  /** Scores base points times the multiplier, and returns what that came to. */
  int award(long basePoints, Tuning tuning) {
    int points = Math.toIntExact(basePoints * combo.multiplier(tuning.combo()));
    score += points;
    return points;
  }

  void addBonus(int points) {
    score += points;
  }

  /** Every blow scores as a hit, the last one included; a demolition scores on top of that. */
  void hit(Building building, Happening.Cause cause, double fromX, double fromZ, Tuning tuning) {
    int damage =
        switch (cause) {
          case CLAW -> tuning.claw().damage();
          case STOMP -> tuning.stomp().damage();
          case CAR -> tuning.car().damage();
        };
    damageDealt += Math.min(damage, building.hitPoints());
    building.damage(damage);
    Plot plot = building.plot();
    Tuning.ScoreRules rules = tuning.score();
    report(new Happening.BuildingHit(plot, cause, fromX, fromZ, award(rules.hit(), tuning)));
    if (!building.standing()) {
      combo.extend();
      int points =
          award(Math.round(rules.demolition() + plot.height() * rules.perHeight()), tuning);
      report(
          new Happening.BuildingFell(
              plot, points, combo.length(), combo.multiplier(tuning.combo())));
    }
  }

  void hash(StateHash hash) {
    hash.add(score).add(damageDealt);
    city.hash(hash);
    combo.hash(hash);
  }
}
