package toybench.games.oddarms.rules;

import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.games.oddarms.rules.spec.Tuning;

/** Kills since the hero was last hit, and the frenzy that they earn. */
public final class Streak {
  private final Specs specs;
  private final Stopwatch sinceFrenzy = new Stopwatch();
  private int length;
  private int best;

  /** The kills of this streak that no frenzy has been given for. */
  private int unrewarded;

  Streak(Specs specs) {
    this.specs = specs;
  }

  public int length() {
    return length;
  }

  public int best() {
    return best;
  }

  public boolean frenzied() {
    return sinceFrenzy.within(specs.tuning().frenzy().seconds());
  }

  /** In a frenzy, the share of it that is left; otherwise how near the next one is. */
  public double meter() {
    Tuning.FrenzyRules frenzy = specs.tuning().frenzy();
    return frenzied()
        ? 1 - sinceFrenzy.share(frenzy.seconds())
        : Math.min((double) unrewarded / frenzy.streak(), sinceFrenzy.share(frenzy.cooldown()));
  }

  double attackSpeed() {
    return frenzied() ? specs.tuning().frenzy().speed() : 1;
  }

  void addKill() {
    length++;
    unrewarded++;
    best = Math.max(best, length);
  }

  void reset() {
    length = 0;
    unrewarded = 0;
  }

  void step(List<Happening> happenings) {
    Tuning.FrenzyRules frenzy = specs.tuning().frenzy();
    sinceFrenzy.tick();
    if (unrewarded >= frenzy.streak() && !sinceFrenzy.within(frenzy.cooldown())) {
      unrewarded = 0;
      sinceFrenzy.restart();
      happenings.add(new Happening.FrenzyBegan());
    }
  }

  void hash(StateHash hash) {
    hash.add((long) length).add((long) best).add((long) unrewarded);
    sinceFrenzy.hash(hash);
  }
}
