package toybench.games.ragdollvolleyball.view.parts;

import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.text.Words;

/** What the two sides are called. */
public final class Names {
  private Names() {}

  public static String of(Side side, Rival rival, Words words) {
    if (rival == Rival.HUMAN) {
      return words.get("name." + Words.keyOf(side));
    }
    return words.get(side == Side.LEFT ? "name.you" : "name.cpu");
  }

  /** Whether a side is the only person playing, and so is spoken to. */
  public static boolean isYou(Side side, Rival rival) {
    return side == Side.LEFT && rival != Rival.HUMAN;
  }

  /** The style class that gives a node, and all in it, a side's colour. */
  public static String team(Side side) {
    return "team-" + Words.keyOf(side);
  }
}
