package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import toybench.engine.sim.Vec2;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;

/**
 * Where the monster idles on the title screen.
 *
 * @param y above the street, if it is on a roof
 */
record TitlePlace(double x, double y, double z) {
  private static final double ROOM = 3.2;

  /** The usual place in front or, in a city that has built there, the next that is in view. */
  static TitlePlace of(Round round) {
    Tuning.Start usual = round.tuning().start();
    Layout layout = round.city().layout();
    if (round.cityName().isEmpty()) {
      return new TitlePlace(usual.x(), 0, usual.titleZ());
    }
    List<Vec2> places = new ArrayList<>(List.of(new Vec2(usual.x(), usual.titleZ())));
    for (int step : new int[] {1, -1, 2, -2, 3, -3, 4, -4}) {
      places.add(new Vec2(step * layout.city().spacing() / 2, usual.titleZ()));
    }
    places.addAll(places.stream().map(front -> new Vec2(front.y(), front.x())).toList());
    return places.stream()
        .filter(place -> layout.roomAt(place.x(), place.y()) >= ROOM)
        .findFirst()
        .map(place -> new TitlePlace(place.x(), 0, place.y()))
        .orElseGet(() -> onARoof(layout));
  }

  /** With no room in the front streets it takes a roof, one that is both high and near. */
  private static TitlePlace onARoof(Layout layout) {
    Plot plot =
        layout.plots().stream()
            .max(
                Comparator.comparingDouble(
                    each -> 2 * each.height() + Math.min(each.x(), each.z())))
            .orElseThrow();
    return new TitlePlace(plot.x(), plot.height(), plot.z());
  }
}
