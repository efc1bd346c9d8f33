package toybench.engine.balance;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;

/**
 * One side of a heat map: the values of one of a game's options, or its levels.
 *
 * @param name the option's, or {@link #LEVEL}
 */
public record Axis(String name, List<String> values) {
  public static final String LEVEL = "level";

  public Axis {
    values = List.copyOf(values);
  }

  /** All that a game offers: its options in order, then its levels. Some may have one value. */
  public static List<Axis> of(Game<?> game, Content content) {
    List<Axis> axes = new ArrayList<>();
    game.options(content).forEach(option -> axes.add(new Axis(option.name(), option.values())));
    axes.add(new Axis(LEVEL, game.levels(content)));
    return List.copyOf(axes);
  }

  RunSetup choose(RunSetup setup, String value) {
    return name.equals(LEVEL) ? setup.withLevel(value) : setup.withOption(name, value);
  }
}
