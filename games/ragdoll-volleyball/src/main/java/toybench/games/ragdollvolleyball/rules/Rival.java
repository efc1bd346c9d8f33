package toybench.games.ragdollvolleyball.rules;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.RunSetup;

/** Who plays on the right. The first is the default. */
public enum Rival {
  MIDDLE,
  EASY,
  HARD,
  /** A second person, on the {@code look} stick. */
  HUMAN;

  public static final String OPTION = "opponent";

  public static Rival of(RunSetup setup) {
    return valueOf(setup.option(OPTION).toUpperCase(Locale.ROOT));
  }

  /** Null for a person. */
  Tuning.@Nullable Skill skill(Tuning tuning) {
    return switch (this) {
      case EASY -> tuning.cpu().easy();
      case MIDDLE -> tuning.cpu().middle();
      case HARD -> tuning.cpu().hard();
      case HUMAN -> null;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
