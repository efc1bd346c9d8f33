package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;

/**
 * How a building is decorated. It is part of a layout, but changes nothing in play.
 *
 * @param sign what stands along the back of its roof, if anything
 * @param workshop whether its front has the Tripo workshop's window
 */
public record Look(Colour colour, @Nullable Sign sign, boolean workshop) {
  /** The paint of the walls. */
  public enum Colour {
    TERRACOTTA,
    MUSTARD,
    TEAL,
    ROSE,
    SLATE,
    CREAM,
    SAGE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What a roof can carry. */
  public enum Sign {
    HOTEL,
    NOODS,
    TRIPO,
    SCULPTURE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Deals out the colours and signs of a numbered block, so that every block has them all. */
  static List<Look> dealt(List<Plot> plots) {
    Dice dice = new Dice(plots.getFirst().style());
    List<Colour> colours = new ArrayList<>(List.of(Colour.values()));
    dice.shuffle(colours);
    List<Plot> byHeight = new ArrayList<>(plots);
    dice.shuffle(byHeight);
    byHeight.sort(Comparator.comparingInt(Plot::floors));
    Map<Plot, Sign> signs =
        Map.of(
            byHeight.getFirst(), Sign.NOODS,
            byHeight.get(5), Sign.TRIPO,
            byHeight.get(9), Sign.TRIPO,
            byHeight.get(13), Sign.SCULPTURE,
            byHeight.getLast(), Sign.HOTEL);
    // The workshop goes on the front row, where nothing stands before it.
    Plot workshop =
        plots.reversed().stream()
            .filter(plot -> plot.awning() != Plot.Awning.PLUS_Z)
            .findFirst()
            .orElse(plots.getLast());
    return plots.stream()
        .map(plot ->
            new Look(
                // Seven colours over rows of four never put a colour beside itself.
                colours.get(plot.index() % colours.size()), signs.get(plot), plot.equals(workshop)))
        .toList();
  }
}
