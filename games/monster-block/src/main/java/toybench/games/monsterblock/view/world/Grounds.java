package toybench.games.monsterblock.view.world;

import java.util.List;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.sim.Vec2;
import toybench.games.monsterblock.rules.Box;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plot;
import toybench.ui.three.Rgb;

/**
 * The paint that fits the streets to a city: a lawn on each empty lot, and a pavement under each
 * building that stands in the road. A numbered block needs neither.
 */
record Grounds(double halfLot, List<Vec2> parks, List<Box> aprons) {
  private static final double APRON = 0.7;
  private static final double APRON_CORNER = 0.6;

  static Grounds of(Layout layout) {
    double half = Streets.halfPlot(layout.city());
    double edge = layout.walkable();
    List<Box> aprons =
        layout.plots().stream()
            .filter(plot -> layout.lots().stream().noneMatch(lot -> keepsTo(plot, lot, half)))
            .map(Plot::solid)
            .map(solid ->
                new Box(
                    Math.max(-edge, solid.minX() - APRON),
                    Math.max(-edge, solid.minZ() - APRON),
                    Math.min(edge, solid.maxX() + APRON),
                    Math.min(edge, solid.maxZ() + APRON)))
            .filter(apron -> apron.maxX() - apron.minX() > 2 && apron.maxZ() - apron.minZ() > 2)
            .toList();
    return new Grounds(half, parks(layout), aprons);
  }

  /** The middles of the lots that no building stands on. */
  static List<Vec2> parks(Layout layout) {
    double half = Streets.halfPlot(layout.city());
    return layout.lots().stream()
        .filter(lot -> {
          Box ground = new Box(lot.x() - half, lot.y() - half, lot.x() + half, lot.y() + half);
          return layout.plots().stream().allMatch(plot -> plot.solid().overlap(ground) <= 0);
        })
        .toList();
  }

  boolean isEmpty() {
    return parks.isEmpty() && aprons.isEmpty();
  }

  /** Paints it over the streets, each coat this much above the last. */
  Model model(double coat) {
    ModelBuilder paint = new ModelBuilder();
    int hedge = Rgb.mix(Paint.GRASS, Paint.DARK_GREEN, 0.14);
    for (Vec2 park : parks) {
      paint.add(hedge, Flats.rounded(halfLot - 0.7, 0.6).at(park.x(), coat, park.y()));
      paint.add(Paint.GRASS, Flats.rounded(halfLot - 0.82, 0.5).at(park.x(), 2 * coat, park.y()));
    }
    // Coat by coat, so that the pavements of a terrace join up.
    aprons.forEach(box -> paint.add(Paint.KERB, slab(box, 0).at(0.08, coat, 0.08)));
    aprons.forEach(box -> paint.add(Paint.TRIM, slab(box, 0).at(0, 2 * coat, 0)));
    aprons.forEach(box -> paint.add(Paint.PAVEMENT, slab(box, 0.15).at(0, 3 * coat, 0)));
    return paint.build();
  }

  private static boolean keepsTo(Plot plot, Vec2 lot, double half) {
    return Math.abs(plot.x() - lot.x()) + plot.width() / 2 <= half
        && Math.abs(plot.z() - lot.y()) + plot.depth() / 2 <= half;
  }

  private static Shape slab(Box box, double inset) {
    double radius = APRON_CORNER - inset;
    double halfX = (box.maxX() - box.minX()) / 2 - APRON_CORNER;
    double halfZ = (box.maxZ() - box.minZ()) / 2 - APRON_CORNER;
    // A rounded square whose quarters are drawn apart.
    return Flats.rounded(radius + 0.01, radius)
        .warped(point -> point.add(Math.signum(point.x) * halfX, 0, Math.signum(point.z) * halfZ))
        .at((box.minX() + box.maxX()) / 2, 0, (box.minZ() + box.maxZ()) / 2);
  }
}
