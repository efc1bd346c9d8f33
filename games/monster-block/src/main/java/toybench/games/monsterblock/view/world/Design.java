package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plot;
import toybench.ui.three.Rgb;

/**
 * How a building is decorated.
 *
 * @param wall its colour, as 0xRRGGBB
 * @param sign what stands along the back of its roof, if anything
 * @param workshop whether its front has the Tripo workshop's window
 */
record Design(Plot plot, int wall, @Nullable Prop sign, boolean workshop) {
  /** Deals out the colours and signs, so that every block has them all. */
  static List<Design> of(Layout layout) {
    List<Plot> plots = layout.plots();
    Dice dice = new Dice(plots.getFirst().style());
    List<Integer> walls = new ArrayList<>(Paint.WALLS);
    dice.shuffle(walls);
    List<Plot> byHeight = new ArrayList<>(plots);
    dice.shuffle(byHeight);
    byHeight.sort(Comparator.comparingInt(Plot::floors));
    Map<Plot, Prop> signs =
        Map.of(
            byHeight.getFirst(), Prop.SIGN_NOODS,
            byHeight.get(5), Prop.SIGN_TRIPO,
            byHeight.get(9), Prop.SIGN_TRIPO,
            byHeight.get(13), Prop.SCULPTURE_TRIPO,
            byHeight.getLast(), Prop.SIGN_HOTEL);
    // The workshop goes on the front row, where nothing stands before it.
    Plot workshop =
        plots.reversed().stream()
            .filter(plot -> plot.awning() != Plot.Awning.PLUS_Z)
            .findFirst()
            .orElse(plots.getLast());
    return plots.stream()
        .map(plot ->
            new Design(
                plot,
                // Seven colours over rows of four never put a colour beside itself.
                walls.get(plot.index() % walls.size()),
                signs.get(plot),
                plot.equals(workshop)))
        .toList();
  }

  boolean sponsored() {
    return workshop || sign == Prop.SIGN_TRIPO || sign == Prop.SCULPTURE_TRIPO;
  }

  /** Dice that fall the same way each time for one detail, whatever else has been rolled. */
  Dice dice(int detail) {
    return new Dice(new Dice(plot.style() + detail).nextLong());
  }

  /** The colour of broken masonry. */
  int broken() {
    return Rgb.mix(wall, Paint.SOOT, 0.38);
  }
}
