package toybench.games.ragdollvolleyball.rules;

/** The parts of the hall that things run into. */
public enum Surface {
  FLOOR,
  WALL,
  NET
}
