package toybench.games.ragdollvolleyball.view.menu;

import java.util.OptionalLong;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.ui.game.GameFlow;

/** A challenge link names no opponent, so its dare is always against the same one. */
public final class Dare {
  public static final Rival RIVAL = Rival.MIDDLE;

  private Dare() {}

  static OptionalLong scoreToBeat(GameFlow flow, Match match) {
    return match.rival() == RIVAL ? flow.scoreToBeat() : OptionalLong.empty();
  }
}
