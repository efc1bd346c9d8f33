package toybench.games.monsterblock.view;

import java.util.stream.Stream;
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

  static Rank of(long score) {
    return Stream.of(values()).filter(rank -> score >= rank.from).toList().getLast();
  }

  String key() {
    return "rank." + Words.keyOf(this);
  }
}
