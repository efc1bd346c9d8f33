package toybench.games.monsterblock.view;

import java.util.stream.Stream;
import toybench.games.monsterblock.rules.Combo;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.text.Words;

/** A playful title for a score. */
enum Rank {
  SIGHTSEER(0),
  NUISANCE(1),
  MENACE(5_000),
  WRECKING_BALL(12_000),
  DISASTER(22_000),
  LEGEND(32_000);

  private final long from;

  Rank(long from) {
    this.from = from;
  }

  /** The steps suit a numbered block, so a smaller city's points count for more. */
  static Rank of(Round round) {
    if (round.cityName().isEmpty()) {
      return of(round.score());
    }
    Tuning tuning = round.tuning();
    Layout city = round.city().layout();
    double weight =
        Math.max(1, worth(Layout.of(city.block(), tuning), tuning) / worth(city, tuning));
    return of(Math.round(weight * (round.score() - round.timeBonus())) + round.timeBonus());
  }

  /** About what it scores to claw everything down in one combo. */
  private static double worth(Layout layout, Tuning tuning) {
    Tuning.ScoreRules rules = tuning.score();
    double points = 0;
    double multipliers = 0;
    for (Plot plot : layout.plots()) {
      points +=
          rules.demolition() + plot.height() * rules.perHeight() + plot.hitPoints() * rules.hit();
      multipliers += Combo.multiplier(plot.index() + 1, tuning.combo());
    }
    return Math.max(1, multipliers * points / layout.plots().size());
  }

  static Rank of(long score) {
    return Stream.of(values()).filter(rank -> score >= rank.from).toList().getLast();
  }

  String key() {
    return "rank." + Words.keyOf(this);
  }
}
